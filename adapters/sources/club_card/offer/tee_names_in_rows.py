"""Finds a column whose names part a table into the same holes, again and again.

Here it is Tee. Nine is none, as its names stand beside different holes.

    Nine,Hole,Tee,Par,m
    Front,9,White,4,320
    Front,9,Red,4,275
    Back,10,White,3,140
    Back,10,Red,3,110
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from adapters.sources.club_card.cells.par_headings import is_index_or_par
from adapters.sources.club_card.cells.plain_headings import is_plain
from adapters.sources.club_card.cells.typed_names import squeezed
from adapters.sources.club_card.cells.words_and_figures import leading_figure, words_in
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.club_card.offer.hole_rows import HoleRows

_NOT_TEES = {"course", "nine", "round", "flag"}

Holes = dict[int | None, int]  # the row of each hole, by its number


@dataclass(frozen=True)
class TeeNames:
    column: Column
    rows: dict[str, list[int]]  # of each name's holes
    has_different_lengths: bool
    may_name_tees: bool  # and not courses or nines
    names_only_first_rows: bool  # as a spreadsheet saves merged cells
    others: tuple["TeeNames", ...] = ()  # that name the tees too, as tee_color beside tee_name

    @property
    def name_columns(self) -> list[Column]:
        return [each.column for each in (self, *self.others)]

    @property
    def are_spelt_out(self) -> bool:
        """By a heading such as Tee, or by plain names such as White and Red."""
        are_plain = self.may_name_tees and all(map(is_plain, self.rows))
        return self.column.is_headed_just_tee or are_plain


def tee_names_of(hole_rows: HoleRows, lengths: list[Column]) -> TeeNames | None:
    columns = [column for column in hole_rows.table if _may_hold_names(column, hole_rows)]
    columns.sort(key=_likelihood, reverse=True)
    for are_merged in (False, True):
        for column in columns:
            rows = rows_by_name(_filled_down(column) if are_merged else column.cells, hole_rows)
            if _repeat_the_holes(column, rows, hole_rows):
                found = TeeNames(
                    column,
                    rows,
                    has_different_lengths=_have_different_lengths(rows, lengths, hole_rows),
                    may_name_tees=_may_name_tees(column, rows, hole_rows),
                    names_only_first_rows=are_merged,
                )
                return replace(found, others=_other_names(found, columns, hole_rows))
    return None


def rows_by_name(cells: Sequence[str], hole_rows: HoleRows) -> dict[str, list[int]]:
    """A name that comes only once may be another one mistyped, and is left out."""
    groups = defaultdict(list)
    for y in hole_rows.positions:
        if name := squeezed(cells[y]):
            groups[name].append(y)
    return {cells[rows[0]]: rows for rows in groups.values() if len(rows) > 1}


def _may_hold_names(column: Column, hole_rows: HoleRows) -> bool:
    """Figures are names only under a heading that says so. Otherwise they may be scores."""
    if is_index_or_par(column.heading):
        return False
    if column.is_headed_tee or "course" in words_in(column.heading):
        return True
    cells = [column.cells[y] for y in hole_rows.positions if column.cells[y]]
    return sum(1 for cell in cells if words_in(cell)) >= len(cells) / 2


def _other_names(
    found: TeeNames, columns: list[Column], hole_rows: HoleRows
) -> tuple[TeeNames, ...]:
    others = []
    for column in columns:
        rows = rows_by_name(column.cells, hole_rows)
        has_the_same_rows = list(rows.values()) == list(found.rows.values())
        names_tees = column.is_headed_tee and _repeat_the_holes(column, rows, hole_rows)
        if column is not found.column and (has_the_same_rows or names_tees):
            others.append(replace(found, column=column, rows=rows))
    return tuple(others)


def _likelihood(column: Column) -> tuple[bool, bool, bool]:
    """Courses come first, as each may have its own tees."""
    names_courses = "course" in words_in(column.heading)
    has_words = any(map(words_in, column.cells))
    return names_courses, column.is_headed_tee, has_words


def _filled_down(column: Column) -> list[str]:
    cells, above = [], ""
    for cell in column.cells:
        above = cell or above
        cells.append(above)
    return cells


def _repeat_the_holes(column: Column, rows: dict[str, list[int]], hole_rows: HoleRows) -> bool:
    """Holes without numbers are told apart by where their par 3s fall, unless it is headed Tee."""
    groups = list(rows.values())
    names_most_holes = sum(map(len, groups)) > len(hole_rows.positions) / 2
    if len(groups) < 2 or not names_most_holes:
        return False
    if not hole_rows.numbering.column:
        if column.is_headed_just_tee:
            return len(set(map(len, groups))) == 1
        return len({tuple(hole_rows.is_a_par_3(y) for y in group) for group in groups}) == 1
    holes = [_holes(group, hole_rows).keys() for group in groups]
    fullest = max(holes, key=len)
    return all(len(each & fullest) > len(each) / 2 for each in holes)


def _holes(rows: list[int], hole_rows: HoleRows) -> Holes:
    if not hole_rows.numbering.column:
        return dict(enumerate(rows, 1))
    return {hole_rows.numbering.number_of(y): y for y in rows}


def _have_different_lengths(
    rows: dict[str, list[int]], lengths: list[Column], hole_rows: HoleRows
) -> bool:
    by_hole = defaultdict(set)
    for group in rows.values():
        for number, y in _holes(group, hole_rows).items():
            by_hole[number].add(tuple(leading_figure(column.cells[y]) for column in lengths))
    return any(len(each) > 1 for each in by_hole.values())


def _may_name_tees(column: Column, rows: dict[str, list[int]], hole_rows: HoleRows) -> bool:
    """If the heading does not say, the par 3s do: a shorter tee may add some, but moves none.

    So Ash and Elm are two courses.

        Name,Hole,Par,m
        Ash,1,4,320
        Ash,2,3,140
        Elm,1,3,150
        Elm,2,5,455
    """
    if column.is_headed_tee:
        return True
    if _NOT_TEES.intersection(words_in(column.heading)):
        return False
    par_3s = {
        frozenset(
            number for number, y in _holes(group, hole_rows).items() if hole_rows.is_a_par_3(y)
        )
        for group in rows.values()
    }
    return all(one <= other or other <= one for one, other in combinations(par_3s, 2))
