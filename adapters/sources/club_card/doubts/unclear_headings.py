"""Signs that a table's one row of headings does not tell what its columns are."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from adapters.phrases import quoted
from adapters.sources.club_card.cells.row_in_a_message import quoted_row
from adapters.sources.club_card.cells.words_and_figures import words_in
from adapters.sources.club_card.choosing.questions import Question
from adapters.sources.club_card.layout.columns import Column, filled_cells
from adapters.sources.club_card.layout.grid import Grid
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.schemas import as_whole


def about_two_heading_rows(hole_rows: HoleRows, tees: list[Column], titles: Grid) -> list[Question]:
    """Asks only if the row above or below the headings names a rival Par or tee.

    Here Metres is merged over two tees, and only the row below it tells them apart.

        Hole,Par,Metres,
        ,,White,Yellow
        1,4,320,300
    """
    pars = _merged_with([hole_rows.par], hole_rows) + _headed_par_above(hole_rows, titles)
    has_a_rival_par = any(
        hole_rows.holds_pars(column) and hole_rows.differs(column, hole_rows.par) for column in pars
    )
    has_a_rival_tee = any(
        hole_rows.count_of_lengths(column) for column in _merged_with(tees, hole_rows)
    )
    if has_a_rival_par or has_a_rival_tee:
        cause = "its headings are in two rows or columns"
        return [Question(cause, "Put the headings in one row or column.")]
    return []


def about_stray_figures(hole_rows: HoleRows, runs_across: bool) -> list[Question]:
    """A figure past the last heading may start a second nine, or be the end of a length.

    Hole,Par,m
    1,4,320,5
    """
    unheaded: list[Column] = []
    for column in reversed(hole_rows.table):
        if column.heading or _has_a_subheading(column, hole_rows):
            break
        unheaded.insert(0, column)
    for y in hole_rows.positions:
        for column in unheaded:
            if as_whole(column.cells[y]):
                row = quoted_row(filled_cells(hole_rows.table, y), runs_across)
                cause = f"{quoted(column.cells[y])} comes under no heading ({row})"
                return [Question(cause, "Give it a heading, or delete it.")]
    return []


def _merged_with(columns: list[Column], hole_rows: HoleRows) -> list[Column]:
    """A spreadsheet saves a merged heading in its first column, and leaves the next one empty."""
    places = {column.place for column in columns}
    neighbours = [right for left, right in pairwise(hole_rows.table) if left.place in places]
    return [each for each in neighbours if not each.heading and _has_a_subheading(each, hole_rows)]


def _has_a_subheading(column: Column, hole_rows: HoleRows) -> bool:
    """Whether its first cell is filled, in a row that is neither a hole nor like Slope,128."""
    label, cell = hole_rows.table[0].cells[0], column.cells[0]
    if not cell or 0 in hole_rows.positions:
        return False
    return not label or bool(words_in(cell))


def _headed_par_above(hole_rows: HoleRows, titles: Grid) -> list[Column]:
    """The columns that only the last title heads Par.

    Hole,Par,Ladies,
    ,,Par,Metres
    1,4,5,320
    """
    upper_row: Sequence[str] = titles[-1] if titles else []
    if any(cell[:1].isdigit() for cell in upper_row):  # then it is a title after all
        return []
    return [
        column
        for upper, column in zip(upper_row, hole_rows.table, strict=False)
        if replace(column, heading=upper).par_count > column.par_count
    ]
