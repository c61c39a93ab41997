"""The rows of a card that has been read: its holes, and the rows that were skipped."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from adapters.phrases import quoted
from adapters.sources.club_card.hole_numbers import HOLE_NUMBERS
from adapters.sources.club_card.reading import MOST_SMALL, Reading
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_FRONT, _BACK = list(range(1, 10)), list(range(10, 19))
LONGEST_HOLE = 800  # in yards or metres
_THOUSANDS = re.compile(r"(?<=^\d)\D(?=\d{3}$)")  # as in a sum of 3,100 or 3 100
_NUMBER = re.compile(r"\d[\w+]*\S?")  # 10, 10a or 1st, but not the 1-9 of a sum
WORD = re.compile(r"(?<!\d)([^\W\d]|\ufffd){2}")  # two letters, but not the end of 10th or 140yd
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
        number = as_whole(self.label)
        return self.place + 1 if number is None else number


def holes_and_skipped_rows(nines: list[Reading]) -> tuple[list[Row], list[Row]]:
    """The holes include mistyped ones, so that the faulty cell can be named."""
    rows = [_row(nine, y) for nine in nines for y in range(len(nine.par.cells))]
    sound = {row for row in rows if row.y in row.nine.rows}
    others = [row for row in rows if row not in sound and not row.nine.is_named_a_sum(row.y)]
    chosen = sound.union(_mistyped(others, [row.number for row in sound]))
    holes: list[Row] = []
    skipped: list[Row] = []
    for row in rows:
        (holes if row in chosen else skipped).append(row._replace(place=len(holes)))
    return holes, skipped


def _row(nine: Reading, y: int) -> Row:
    cells = (nine.par.cells[y], nine.length(y))
    par, length = (as_whole(_THOUSANDS.sub("", cell)) or 0 for cell in cells)
    label = nine.label(y)
    number = nine.number_in(label)
    # "Hole 2" becomes 2. The note "3 ball" and the sum "Back 9" have no hole's par or length.
    if number is not None and (par in PARS or 0 < length <= LONGEST_HOLE):
        label = str(number)
    return Row(nine, y, 0, label, par, length)


def _mistyped(rows: list[Row], numbers: list[int]) -> list[Row]:
    """Of the rows that are neither sound holes nor sums, those that were meant as holes."""
    missing = set(HOLE_NUMBERS).difference(numbers)
    numbered = [row for row in rows if as_whole(row.label) in missing]
    alike = [row for row in rows if _has_a_par_and_a_length(row)]
    is_a_whole_card = sorted(numbers) in (_FRONT, _BACK, _FRONT + _BACK)  # starting at any hole
    if not is_a_whole_card:
        return numbered + alike + list(filter(_has_a_number_and_no_text, rows))
    alike += filter(_lacks_only_a_par, rows)
    has_lost_a_nine = len(alike) > 2  # as when the back nine is labelled B1 to B9, or has no pars
    return numbered + alike if has_lost_a_nine else numbered


def _has_a_par_and_a_length(row: Row) -> bool:
    is_in_one_cell = any(map(_ROW_IN_ONE_CELL.search, [row.label] if row.label else row.cells))
    return is_in_one_cell or (row.par in PARS and row.length > 0)


def _lacks_only_a_par(row: Row) -> bool:
    has_a_hole_number = as_whole(row.label) in HOLE_NUMBERS
    return has_a_hole_number and row.length > MOST_SMALL and not row.nine.par.cells[row.y]


def _has_a_number_and_no_text(row: Row) -> bool:
    """A numbered local rule has words in every cell after its number."""
    return bool(_NUMBER.fullmatch(row.label)) and not all(map(WORD.search, row.cells[1:]))


def quoted_row(cells: Iterable[str]) -> str:
    return quoted(", ".join(filter(None, cells)))
