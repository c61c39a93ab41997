"""Cells become titles, and a table for each nine. In a table the holes always run down."""

from itertools import takewhile
from typing import NamedTuple

from adapters.phrases import one_of
from adapters.sources.club_card.cells.par_headings import is_just_par, says_par
from adapters.sources.club_card.cells.words_and_figures import words_in
from adapters.sources.club_card.layout.columns import (
    Column,
    Table,
    is_figure_or_sum,
    is_one_par_or_two,
)
from adapters.sources.club_card.layout.grid import Grid, Grids, refuse_stray_quotes
from adapters.sources.club_card.layout.out_and_in import nines_in_turn
from adapters.sources.club_card.layout.side_by_side import nines_side_by_side
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import MOST_HOLES
from domain.golf.course import PARS


class Card(NamedTuple):
    titles: Grid  # the rows above the first headings
    tables: list[Table]
    runs_across: bool  # in the file, the holes run from left to right


def card_in(grids: Grids) -> Card:
    """Tries each separator, with the holes down and across, and keeps what has the most pars."""
    tried = [
        (separator, _split_at_headings(grid, runs_across))
        for separator, grid in grids.by_separator.items()
        for runs_across in (False, True)
    ]
    separator, card = max(tried, key=lambda each: _pars_found(each[1]))
    if not card.tables:
        refuse_stray_quotes(grids.text)
        raise _no_table(grids.text)
    refuse_stray_quotes(grids.text, separator)
    tables = [each for table in card.tables for each in nines_side_by_side(table)]
    return card._replace(tables=[nine for table in tables for nine in nines_in_turn(table)])


def _no_table(text: str) -> DocumentError:
    if "\0" in text:
        return DocumentError("it is not UTF-8 text", "Save it as CSV.")
    advice = "Put the holes under headings such as Hole, Par, Metres."
    return DocumentError(f"it has no Par heading with pars of {one_of(PARS)}", advice)


def _turned(grid: Grid) -> Grid:
    """Rows become columns. A row without figures is left out, so that it is no heading.

    Hole,1,2
    Par,4,3
    Please replace divots
    """
    kept = [row for row in grid if any(map(is_figure_or_sum, row[1:]))]
    return list(zip(*kept, strict=True))


def _pars_found(card: Card) -> tuple[int, int]:
    """Ranks by the longest unbroken run of pars under a heading, and then by all of them.

    Read downward, this card has two pars under Course par. Read across, it has three after Par.

        ,Course par
        Hole,3,4,5
        Par,4,3,5
    """
    columns = [column for table in card.tables for column in table if column.par_count]
    longest_run = max(map(_run_of_pars, columns), default=0)
    return longest_run, sum(column.par_count for column in columns)


def _run_of_pars(column: Column) -> int:
    """A heading that is just Par counts for one more."""
    run = len(list(takewhile(is_one_par_or_two, column.cells)))
    return run + 1 if is_just_par(column.heading) else run


def _split_at_headings(grid: Grid, runs_across: bool) -> Card:
    """A table starts at each Par over pars. This works upward, so a title's Par finds none left.

    Heron Marsh,Par,7
    Hole,Par,m
    1,4,320
    Hole,Par,m
    10,3,140
    """
    if runs_across:
        grid = _turned(grid)
    tables: list[Table] = []
    end = len(grid)
    for top in reversed(range(end)):
        row = grid[top]
        above = grid[max(0, top - 2 * MOST_HOLES) : top]
        below = grid[top + 1 : min(end, top + 1 + MOST_HOLES)]
        # A row with a par of its own is a hole, even if its note says "an easy par".
        if _has_par_over([row], below) and not _has_par_over(above, [row]):
            tables.insert(0, _table_from(grid[top:end]))
            end = top
    return Card(grid[:end], tables, runs_across)


def _table_from(rows: Grid) -> Table:
    columns = zip(*rows, strict=True)
    return [Column(heading, cells, place) for place, (heading, *cells) in enumerate(columns)]


def _has_par_over(upper: Grid, lower: Grid) -> bool:
    """Whether an upper row says Par where a lower row holds one.

    A row's only figure is no par if it stands among words, so no table starts here.

        Best,2 under par
        Handicap,4
    """
    headed = {x for row in upper for x, cell in enumerate(row) if says_par(cell)}
    for row in lower:
        if any(is_one_par_or_two(row[x]) for x in headed):
            has_other_figures = sum(map(is_figure_or_sum, row)) > 1
            if has_other_figures or not any(map(words_in, row)):
                return True
    return False
