"""The rows of a card that has been read: its holes, and the rows that were skipped."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from adapters.sources.card_reading import Reading
from adapters.sources.schemas import as_whole
from adapters.text import quoted

_THOUSANDS = re.compile(r"(?<=^\d)[\s,.'](?=\d{3}$)")  # as in a sum of 3,100 or 3 100


class Row(NamedTuple):
    """Its par and its length are 0 if it gives none."""

    nine: Reading
    y: int
    place: int  # how many holes come before it
    label: str  # its hole number, or what stands there instead
    par: int
    length: int  # in the card's own unit

    @property
    def cells(self) -> list[str]:
        return self.nine.row(self.y)

    @property
    def number(self) -> int:
        return as_whole(self.label) or self.place + 1


def holes_and_skipped_rows(nines: list[Reading]) -> tuple[list[Row], list[Row]]:
    holes: list[Row] = []
    skipped: list[Row] = []
    for nine in nines:
        [par], [(tee, _)] = nine.pars, nine.tees
        for y, cells in enumerate(zip(par.cells, tee.cells, strict=True)):
            label = nine.numbers.cells[y] if nine.numbers else ""
            figures = (as_whole(_THOUSANDS.sub("", cell)) or 0 for cell in cells)
            row = Row(nine, y, len(holes), label, *figures)
            (holes if y in nine.rows else skipped).append(row)
    return holes, skipped


def quoted_row(cells: Iterable[str]) -> str:
    return quoted(", ".join(filter(None, cells)))
