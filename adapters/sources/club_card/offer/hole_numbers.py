"""Finds the column that numbers a table's holes, if any does."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from adapters.sources.club_card.cells.hole_labels import (
    HOLE_NUMBERS,
    labels_in_step,
    names_a_sum,
    number_in_label,
)
from adapters.sources.club_card.cells.par_headings import is_index_or_par
from adapters.sources.club_card.cells.units import says_only_length
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.schemas import MOST_HOLES, as_whole

_NUMBER_HEADINGS = ("no", "nr", "#")
_SCORES = range(2, 10)


@dataclass(frozen=True)
class Numbering:
    column: Column | None  # None if the holes have no numbers
    has_only_labels: bool = False  # as "Hole 1" and "Hole 2", with no plain number
    labels_in_step: frozenset[str] = frozenset()

    def label(self, y: int) -> str:
        """The row's hole number as it is typed, or what stands there instead."""
        return self.column.cells[y] if self.column else ""

    def number_of(self, y: int) -> int | None:
        return self.number_in(self.label(y))

    def number_in(self, label: str) -> int | None:
        """Among plain numbers, a label that is out of step may be a note, such as "3 ball"."""
        if self.has_only_labels or label in self.labels_in_step:
            return number_in_label(label)
        return as_whole(label)


def numbering_of(table: Table, positions: list[int]) -> Numbering:
    """`positions` are those of the rows that have a par and a length."""
    column = _headed_hole(table, positions) or _leading_count(table, positions)
    if column is None:
        return Numbering(None)
    labels = [column.cells[y] for y in positions]
    has_only_labels = all(as_whole(label) is None for label in labels)
    return Numbering(column, has_only_labels, frozenset(labels_in_step(labels)))


def _headed_hole(table: Table, positions: list[int]) -> Column | None:
    """The Hole column, unless most of its holes have no number, as when it holds their names.

    #,Hole,Par,m
    1,Burn,4,320
    """
    for column in table:
        if column.is_headed_hole:
            labels = _labels(column, positions).values()
            numbered = [label for label in labels if number_in_label(label) is not None]
            if len(numbered) >= len(labels) / 2:
                return column
    return None


def _leading_count(table: Table, positions: list[int]) -> Column | None:
    """A column before the par and the lengths that counts up, under a heading in any language.

    Hål,Par,m
    10,4,320
    11,3,140
    """
    for column in _leading_columns(table):
        labels = _labels(column, positions)
        # Plain numbers are tried alone too, as a mistyped "1O" would read as a label for hole 1.
        for read in (as_whole, number_in_label):
            if _are_hole_numbers(column, {y: read(text) for y, text in labels.items()}):
                return column
    return None


def _leading_columns(table: Table) -> list[Column]:
    """The likeliest first. An id counts the rows, which beside a Tee column are not the holes."""
    leading = takewhile(
        lambda column: not (column.par_count or says_only_length(column.heading)), table
    )
    columns = [column for column in leading if not is_index_or_par(column.heading)]
    numbers = [each for word in _NUMBER_HEADINGS for each in columns if _folded(each) == word]
    others = [column for column in columns if not column.is_headed_id]
    if any(column.is_headed_just_tee or _folded(column) in _NUMBER_HEADINGS for column in table):
        return numbers + others
    return others + [column for column in columns if column.is_headed_id]


def _folded(column: Column) -> str:
    return column.heading.lower().strip(".:")


def _labels(column: Column, positions: list[int]) -> dict[int, str]:
    """By row. The sum of a single hole has a par and a length too, and is left out."""
    return {y: column.cells[y] for y in positions if not names_a_sum(column.cells[y])}


def _are_hole_numbers(column: Column, numbers: dict[int, int | None]) -> bool:
    """At least half must be within 1 to 18. A mistyped one is passed over, and refused later."""
    sound = {y: number for y, number in numbers.items() if number and number in HOLE_NUMBERS}
    is_from_0 = list(numbers.values())[:2] == [0, 1]  # as a data frame counts its rows
    if not sound or len(sound) < len(numbers) / 2 or is_from_0:
        return False
    return _folded(column) in _NUMBER_HEADINGS or _count_up(sound)


def _count_up(numbers: dict[int, int]) -> bool:
    """Mostly by one for each row. Here Hål does, as 1 follows 18, but Ann holds her scores.

    Ann,Hål,Par,m
    4,17,4,320
    5,18,3,140
    6,1,5,455
    4,2,4,350
    """
    steps = len(numbers) - 1
    steps_by_one = 0
    for (y, number), (next_y, next_number) in pairwise(numbers.items()):
        if 0 < (next_number - number) % MOST_HOLES <= next_y - y:
            steps_by_one += 1
    if all(number < next_number for number, next_number in pairwise(numbers.values())):
        return steps_by_one >= steps / 2
    may_be_scores = all(number in _SCORES for number in numbers.values())
    return steps_by_one > steps / 2 and not may_be_scores
