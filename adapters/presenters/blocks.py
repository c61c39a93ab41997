"""The parts of a report. The wording package fills them with text, and a format lays them out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Tone(StrEnum):
    """What a figure means, for formats that can mark it."""

    PLAIN = "plain"
    WELL_UNDER = "well-under"
    UNDER = "under"
    OVER = "over"
    WELL_OVER = "well-over"
    SHAVED = "shaved"


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


Row = Sequence[Span]


class Title(NamedTuple):
    text: str


class Heading(NamedTuple):
    text: str


class Lines(NamedTuple):
    lines: Sequence[str]


class Entries(NamedTuple):
    """A list under a heading, with a label before each item."""

    heading: str
    items: Sequence[tuple[str, Row]]

    def item_texts(self) -> list[str]:
        return [f"{label}: " + "".join(span.text for span in row) for label, row in self.items]


class Table(NamedTuple):
    """Parts that stand one above the other and share their columns. Each has a header row."""

    parts: Sequence[Sequence[Row]]
    aligns: str  # "<" or ">" for each column


class Sheet(NamedTuple):
    """A bowling sheet: frame numbers, marks and running totals."""

    labels: tuple[str, str, str]
    rows: tuple[Sequence[str], Sequence[str], Sequence[str]]

    def as_table(self) -> Table:
        rows = [row_of(label, *row) for label, row in zip(self.labels, self.rows, strict=True)]
        return Table([rows], "<" + ">" * len(self.rows[0]))


class Bar(NamedTuple):
    length: float  # from 0 to 1
    figure: str


class Histogram(NamedTuple):
    headings: tuple[str, str, str]
    rows: Sequence[tuple[str, Sequence[Bar]]]

    def as_table(self, longest_bar: int = 20) -> Table:
        def drawn(bar: Bar) -> str:
            return f"{bar.figure:>6} {'█' * round(longest_bar * bar.length)}".rstrip()

        rows = [row_of(label, *map(drawn, bars)) for label, bars in self.rows]
        return Table([[row_of(*self.headings), *rows]], "<<<")


Block = Title | Heading | Lines | Entries | Table | Sheet | Histogram


def row_of(*cells: object) -> list[Span]:
    return [Span(str(cell)) for cell in cells]
