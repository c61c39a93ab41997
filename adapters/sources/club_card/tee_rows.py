"""A table with a row for each hole and tee is cut down to the rows of one tee.

Hole,Tee,Par,m
1,White,4,320
1,Red,4,275
2,White,3,140
2,Red,3,110
"""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from adapters.sources.club_card.cell_text import is_index_or_par, words_in
from adapters.sources.club_card.columns import Column, Table
from adapters.sources.club_card.names import is_just, named
from adapters.sources.club_card.questions import Question, choose_with
from adapters.sources.club_card.survey import Survey


class TeeRows(NamedTuple):
    table: Table  # of the tee that was named, or else of the first; empty if no row was picked
    questions: list[Question]


def rows_of_one_tee(survey: Survey, name: str | None) -> TeeRows:
    table = survey.outline.table
    if name and not named(name, survey.tees) and (rows := _rows_of(name, table)):
        return TeeRows(rows, [])
    names = _tees_in_rows(survey)
    if not names:
        return TeeRows([], [])
    question = Question("it has a row for each hole and tee", choose_with("tee", names))
    return TeeRows(_rows_of(names[0], table), [question])


def _rows_of(tee: str, table: Table) -> Table:
    """The table without the rows of other tees, or nothing if no column names this one."""
    for column in _may_name_tees(table):
        if sum(is_just(tee, cell) for cell in column.cells) > 1:
            # A name that comes only once may be this one mistyped, so its row stays.
            times = Counter(cell for cell in column.cells if cell)
            kept = [
                y for y, cell in enumerate(column.cells) if is_just(tee, cell) or times[cell] < 2
            ]
            return [replace(each, cells=[each.cells[y] for y in kept]) for each in table]
    return []


def _tees_in_rows(survey: Survey) -> list[str]:
    """The names in a column that parts the rows into the same holes, with different lengths."""
    outline = survey.outline

    def holes_in(rows: list[int]) -> tuple[str | bool, ...]:
        """Holes without numbers are told apart by where the par 3s fall."""
        return tuple(outline.numbering.label(y) or outline.par.cells[y] == "3" for y in rows)

    def lengths_in(rows: list[int]) -> tuple[str, ...]:
        return tuple(tee.column.cells[y] for y in rows for tee in survey.tees)

    for column in _may_name_tees(outline.table):
        groups = defaultdict(list)
        for y in outline.holes:
            groups[column.cells[y].lower()].append(y)
        is_telling = outline.numbering.column is not None or column.is_headed_tee
        splits_the_rows = 1 < len(groups) < len(outline.holes)
        if is_telling and splits_the_rows:
            have_the_same_holes = len({holes_in(rows) for rows in groups.values()}) == 1
            if have_the_same_holes and len({lengths_in(rows) for rows in groups.values()}) > 1:
                return list(groups)
    return []


def _may_name_tees(table: Table) -> list[Column]:
    """The likeliest columns come first."""

    def likelihood(column: Column) -> tuple[bool, bool]:
        has_words = any(map(words_in, column.cells))
        return column.is_headed_tee, has_words

    columns = [column for column in table if not is_index_or_par(column.heading)]
    return sorted(columns, key=likelihood, reverse=True)
