"""The rows of a card that has been read: its holes, and the rows that were skipped."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from adapters.sources.card_reading import Reading
from adapters.sources.card_tables import SUMS, words_in
from adapters.sources.schemas import as_whole
from adapters.text import quoted
from domain.golf.course import PARS

_FRONT, _BACK = list(range(1, 10)), list(range(10, 19))
_THOUSANDS = re.compile(r"(?<=^\d)\D(?=\d{3}$)")  # as in a sum of 3,100 or 3 100
_NUMBER = re.compile(r"\d[\w+]*\S?")  # 10, 10a or 1st, but not the 1-9 of a sum
_TEXT = re.compile(r"[^\W\d]{3}")  # as in every cell after the number of a local rule
_ROW_IN_ONE_CELL = re.compile(r"(^|[,;\t])\d+([,;\s]+\d+){2}")  # as 4;4;300 among commas


class Row(NamedTuple):
    nine: Reading
    y: int
    place: int  # how many holes come before it
    label: str  # its hole number, or what stands there instead
    par: int  # 0 if it gives none
    length: int  # in the card's own unit, or 0

    @property
    def cells(self) -> list[str]:
        return self.nine.row(self.y)

    @property
    def number(self) -> int:
        return self.place + 1 if (number := as_whole(self.label)) is None else number


def holes_and_skipped_rows(nines: list[Reading]) -> tuple[list[Row], list[Row]]:
    """The holes include mistyped ones, so that the faulty cell can be named."""
    rows = [_row(nine, y) for nine in nines for y in range(len(nine.pars[0].cells))]
    sound = {row for row in rows if row.y in row.nine.rows}
    others = [row for row in rows if row not in sound and words_in(row.label) not in SUMS]
    chosen = sound.union(_mistyped(others, sorted(row.number for row in sound)))
    holes: list[Row] = []
    skipped: list[Row] = []
    for row in rows:
        (holes if row in chosen else skipped).append(row._replace(place=len(holes)))
    return holes, skipped


def _row(nine: Reading, y: int) -> Row:
    par, length = _figure(nine.pars[0].cells[y]), _figure(nine.tee.cells[y])
    return Row(nine, y, 0, nine.label(y), par, length)


def _figure(cell: str) -> int:
    return as_whole(_THOUSANDS.sub("", cell)) or 0


def _mistyped(rows: list[Row], numbers: list[int]) -> list[Row]:
    """A whole card has no hole left over, unless it has lost a nine."""
    lacking = set(_FRONT + _BACK).difference(numbers)
    numbered = [row for row in rows if as_whole(row.label) in lacking]
    alike = [row for row in rows if _has_a_par_and_a_length(row)]
    if numbers in (_FRONT, _BACK, _FRONT + _BACK):
        return numbered + (alike if len(alike) > 2 else [])
    odd = (row for row in rows if _NUMBER.fullmatch(row.label))
    return numbered + alike + [row for row in odd if not all(map(_TEXT.search, row.cells[1:]))]


def _has_a_par_and_a_length(row: Row) -> bool:
    in_one_cell = any(map(_ROW_IN_ONE_CELL.search, [row.label] if row.label else row.cells))
    return in_one_cell or (row.par in PARS and row.length > 0)


def quoted_row(cells: Iterable[str]) -> str:
    return quoted(", ".join(filter(None, cells)))
