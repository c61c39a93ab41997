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
from dataclasses import dataclass
from itertools import combinations

from adapters.sources.club_card.cell_text import (
    is_index_or_par,
    leading_figure,
    words_in,
)
from adapters.sources.club_card.columns import Column
from adapters.sources.club_card.names import squeezed
from adapters.sources.club_card.outline import Outline
from adapters.sources.club_card.survey import Survey

_NOT_TEES = {"course", "nine", "round", "flag"}

Holes = dict[int | None, int]  # the row of each hole, by its number


@dataclass(frozen=True)
class TeeColumn:
    column: Column
    rows: dict[str, list[int]]  # of each name's holes
    has_different_lengths: bool
    may_name_tees: bool  # and not courses or nines
    names_only_first_rows: bool  # as a spreadsheet saves merged cells


def tee_column_of(survey: Survey) -> TeeColumn | None:
    outline = survey.outline
    columns = [column for column in outline.table if not is_index_or_par(column.heading)]
    columns.sort(key=_likelihood, reverse=True)
    for are_merged in (False, True):
        for column in columns:
            rows = rows_by_name(_filled_down(column) if are_merged else column.cells, outline)
            if _repeat_the_holes(rows, outline):
                return TeeColumn(
                    column,
                    rows,
                    has_different_lengths=_have_different_lengths(rows, survey),
                    may_name_tees=_may_name_tees(column, rows, outline),
                    names_only_first_rows=are_merged,
                )
    return None


def rows_by_name(cells: Sequence[str], outline: Outline) -> dict[str, list[int]]:
    """A name that comes only once may be another one mistyped, and is left out."""
    groups = defaultdict(list)
    for y in outline.holes:
        if name := squeezed(cells[y]):
            groups[name].append(y)
    return {cells[rows[0]]: rows for rows in groups.values() if len(rows) > 1}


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


def _repeat_the_holes(rows: dict[str, list[int]], outline: Outline) -> bool:
    """Holes without numbers are told apart by where their par 3s fall."""
    groups = list(rows.values())
    names_most_holes = sum(map(len, groups)) > len(outline.holes) / 2
    if len(groups) < 2 or not names_most_holes:
        return False
    if not outline.numbering.column:
        return len({tuple(outline.is_a_par_3(y) for y in group) for group in groups}) == 1
    holes = [_holes(group, outline).keys() for group in groups]
    fullest = max(holes, key=len)
    return all(len(each & fullest) > len(each) / 2 for each in holes)


def _holes(rows: list[int], outline: Outline) -> Holes:
    if not outline.numbering.column:
        return dict(enumerate(rows, 1))
    return {outline.numbering.number_of(y): y for y in rows}


def _have_different_lengths(rows: dict[str, list[int]], survey: Survey) -> bool:
    lengths = defaultdict(set)
    for group in rows.values():
        for number, y in _holes(group, survey.outline).items():
            lengths[number].add(tuple(leading_figure(tee.column.cells[y]) for tee in survey.tees))
    return any(len(each) > 1 for each in lengths.values())


def _may_name_tees(column: Column, rows: dict[str, list[int]], outline: Outline) -> bool:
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
        frozenset(number for number, y in _holes(group, outline).items() if outline.is_a_par_3(y))
        for group in rows.values()
    }
    return all(one <= other or other <= one for one, other in combinations(par_3s, 2))
