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
_WORD = re.compile(r"(?<!\d)([^\W\d]|\ufffd){2}")  # two letters, but not the end of 10th or 140yd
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
    def is_numbered(self) -> bool:
        return self.label[:1].isdigit()

    @property
    def number(self) -> int:
        return self.place + 1 if (number := as_whole(self.label)) is None else number


def holes_and_skipped_rows(nines: list[Reading]) -> tuple[list[Row], list[Row]]:
    """The holes include mistyped ones, so that the faulty cell can be named."""
    rows = [_row(nine, y) for nine in nines for y in range(len(nine.pars[0].cells))]
    sound = {row for row in rows if row.y in row.nine.rows}
    others = [row for row in rows if row not in sound and words_in(row.label) not in SUMS]
    chosen = sound.union(_mistyped(others, [row.number for row in sound]))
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
    """Of the rows that are neither sound holes nor sums, those that were meant as holes."""
    numbered = [row for row in rows if _has_a_missing_number(row, numbers)]
    alike = [row for row in rows if _has_a_par_and_a_length(row)]
    if not _is_a_whole_card(numbers):
        return numbered + alike + [row for row in rows if _has_a_number_and_no_text(row)]
    has_lost_a_nine = len(alike) > 2  # as when the back nine is labelled B1 to B9
    return numbered + alike if has_lost_a_nine else numbered


def _is_a_whole_card(numbers: list[int]) -> bool:
    """It has one nine or both, and may start at any hole."""
    return sorted(numbers) in (_FRONT, _BACK, _FRONT + _BACK)


def _has_a_missing_number(row: Row, numbers: list[int]) -> bool:
    number = as_whole(row.label)
    return number in _FRONT + _BACK and number not in numbers


def _has_a_par_and_a_length(row: Row) -> bool:
    if row.par in PARS and row.length:
        return True
    cells = [row.label] if row.label else row.cells
    return any(map(_ROW_IN_ONE_CELL.search, cells))


def _has_a_number_and_no_text(row: Row) -> bool:
    """A numbered local rule has words in every cell after its number."""
    return bool(_NUMBER.fullmatch(row.label)) and not all(map(has_a_word, row.cells[1:]))


def has_a_word(text: str) -> bool:
    return bool(_WORD.search(text))


def quoted_row(cells: Iterable[str]) -> str:
    return quoted(", ".join(filter(None, cells)))
