"""Tells a mistyped hole from a note, so that its bad cell is named and the hole is not lost."""

import re

from adapters.sources.club_card.cells.hole_labels import BACK_NINE, FRONT_NINE, HOLE_NUMBERS
from adapters.sources.club_card.cells.words_and_figures import SHORTEST_FULL_HOLE, has_a_word
from adapters.sources.club_card.holes.raw_rows import RawRow
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_NUMBER = re.compile(r"\d[\w+]*\S?")  # 10, 10a or 1st, but not the 1-9 of a sum
_ROW_IN_ONE_CELL = re.compile(r"(^|[,;\t])\d+([,;\s]+\d+){2}")  # as 4;4;300 among commas
_MOST_NOTES_LIKE_HOLES = 2


def mistyped_holes(rows: list[RawRow]) -> set[RawRow]:
    """Of the rows that are neither sound holes nor named sums, those that were meant as holes.

    Here the last two rows are, as the card is short of a whole nine. Under holes 1 to 9, both would
    be notes.

        Hole,Par,m
        1,4,320
        2,x,140
        Extra,4,300
    """
    numbers = [as_whole(row.label) for row in rows if row.is_sound_hole]
    missing = set(HOLE_NUMBERS).difference(numbers)
    others = [each for each in rows if not each.is_sound_hole and not each.is_named_a_sum]
    with_a_missing_number = [row for row in others if as_whole(row.label) in missing]
    like_holes = [row for row in others if _has_a_par_and_a_length(row)]
    if not _is_a_whole_card(numbers):
        like_holes += [row for row in others if _has_a_number_and_no_text(row)]
        return {*with_a_missing_number, *like_holes}
    like_holes += [row for row in others if _lacks_only_a_par(row)]
    # As when the back nine is labelled B1 to B9, or has no pars.
    has_lost_a_nine = len(like_holes) > _MOST_NOTES_LIKE_HOLES
    return {*with_a_missing_number, *like_holes} if has_lost_a_nine else {*with_a_missing_number}


def _is_a_whole_card(numbers: list[int | None]) -> bool:
    """One nine or both, starting at any hole."""
    in_order = sorted(number or 0 for number in numbers)
    return in_order in (list(FRONT_NINE), list(BACK_NINE), list(HOLE_NUMBERS))


def _has_a_par_and_a_length(row: RawRow) -> bool:
    cells = [row.label] if row.label else row.cells
    is_in_one_cell = any(_ROW_IN_ONE_CELL.search(cell) for cell in cells)
    return is_in_one_cell or (row.par in PARS and row.length > 0)


def _lacks_only_a_par(row: RawRow) -> bool:
    has_a_hole_number = as_whole(row.label) in HOLE_NUMBERS
    return has_a_hole_number and row.length >= SHORTEST_FULL_HOLE and not row.typed_par


def _has_a_number_and_no_text(row: RawRow) -> bool:
    """A numbered local rule has words in every cell after its number.

    1.,Out of bounds is beyond white stakes
    """
    is_all_text = all(has_a_word(cell) for cell in row.cells[1:])
    return _NUMBER.fullmatch(row.label) is not None and not is_all_text
