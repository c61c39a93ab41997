"""Which rows of a table are its sound holes, and what any column says about them.

This is worked out twice: by the plainest Par to find the tees, and then by the Par and the tee
that were chosen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters.sources.club_card.cells.hole_labels import names_a_sum
from adapters.sources.club_card.cells.men_and_women import is_just_men_or_women
from adapters.sources.club_card.cells.par_headings import may_say_par
from adapters.sources.club_card.cells.words_and_figures import (
    RATING,
    is_long_enough_for_a_hole,
    words_in,
)
from adapters.sources.club_card.layout.columns import Column, Table, filled_cells, is_a_par
from adapters.sources.club_card.offer.hole_numbers import Numbering, numbering_of
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS


@dataclass(frozen=True)
class HoleRows:
    table: Table
    par: Column
    numbering: Numbering
    positions: list[int]  # the y of each row that is a hole

    def whole_numbers_in(self, column: Column) -> list[int]:
        """For the holes alone. A label gives its number, and any other cell is left out."""
        numbers = (self.numbering.number_in(column.cells[y]) for y in self.positions)
        return [number for number in numbers if number is not None]

    def is_a_par_3(self, y: int) -> bool:
        return as_whole(self.par.cells[y]) == min(PARS)

    def holds_pars(self, column: Column) -> bool:
        figures = self.whole_numbers_in(column)
        return sum(figure in PARS for figure in figures) > len(figures) / 2

    def count_of_lengths(self, column: Column) -> int:
        """For how many holes it has a figure that is large enough to be a length."""
        return sum(is_long_enough_for_a_hole(column.cells[y]) for y in self.positions)

    def differs(self, column: Column, par: Column) -> bool:
        """A hole that the column leaves empty has the same par."""
        for y in self.positions:
            if as_whole(column.cells[y]) not in (None, as_whole(par.cells[y])):
                return True
        return False

    def other_pars(self) -> list[Column]:
        """The columns of pars besides its own, such as Red Par, Par2 or Women."""
        others = [column for column in self.table if column.place != self.par.place]
        headed = [
            column
            for column in others
            if may_say_par(column.heading) or is_just_men_or_women(column.heading)
        ]
        return [column for column in headed if self.holds_pars(column)]


def hole_rows_of(table: Table, par: Column, lengths: Sequence[str] | None = None) -> HoleRows:
    """A row with a number, a par and a length is a hole. Without a tee, any length will do."""
    rows = range(len(par.cells))
    with_a_length = {y for y in rows if lengths is None or as_whole(lengths[y])}
    complete = [y for y in rows if y in with_a_length and is_a_par(par.cells[y])]
    numbering = numbering_of(table, complete)

    def may_be_a_note(y: int) -> bool:
        label = numbering.label(y)
        return label != "" and (numbering.number_in(label) is None or y not in with_a_length)

    before_the_ratings = range(_first_rating(table, par))
    possible = [y for y in before_the_ratings if _may_be_a_hole(table, par, numbering, y)]
    sound = [y for y in possible if not may_be_a_note(y)]
    return HoleRows(table, par, numbering, positions=sound or possible)


def is_named_a_sum(label: str, par: str, cells: Sequence[str]) -> bool:
    """By the row's label or, if it has none, by the words of any cell.

    Beside a hole's par, Out or In only tells which nine the hole is on.

        Nine,Par,m
        Out,4,320
        In,3,140
        Total,7,460
    """
    if label:
        return names_a_sum(label)
    names = {" ".join(words_in(cell)) for cell in cells}
    if len(par) == 1:
        names -= {"out", "in"}
    return any(map(names_a_sum, names))


def _may_be_a_hole(table: Table, par: Column, numbering: Numbering, y: int) -> bool:
    label, cells = numbering.label(y), filled_cells(table, y)
    if is_named_a_sum(label, par.cells[y], cells):
        return False
    if label:
        return is_a_par(par.cells[y])
    if numbering.column:
        return any(map(is_a_par, cells))  # a hole without its number may have slipped sideways
    return bool(cells)


def _first_rating(table: Table, par: Column) -> int:
    """After the last par, a course rating ends the holes. What follows it may be a slope.

    Par,m
    4,320
    ,70.1
    ,121
    """
    end = len(par.cells)
    after_the_last_par = max((y + 1 for y, cell in enumerate(par.cells) if cell), default=0)
    for y in range(after_the_last_par, end):
        if any(map(RATING.fullmatch, filled_cells(table, y))):
            return y
    return end
