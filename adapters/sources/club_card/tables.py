"""CSV becomes tables: one, or one for each nine. Their holes always run down."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from adapters.phrases import one_of, quoted
from adapters.sources.club_card.cell_text import names_a_sum, number_in_label, words_in
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import MOST_HOLES, as_whole
from domain.golf.course import PARS

_HOLE_HEADINGS = ("hole", "hole no", "hole number", "number")
_SEPARATORS = ",;\t"
_SHAPE = "Put the holes under headings such as Hole, Par, Metres."
_MOST_FILLED = 10_000
_MOST_CELLS = 100_000
# Split at the wrong separator, an empty row such as ,, is one cell, which is still empty.
_FILLED = re.compile(r'[^\s,;"]')


class Column(NamedTuple):
    heading: str
    cells: Sequence[str]

    @property
    def figures(self) -> list[int | None]:
        return [as_whole(cell) for cell in self.cells]

    @property
    def is_headed_hole(self) -> bool:
        return words_in(self.heading) in _HOLE_HEADINGS

    @property
    def is_headed_tee(self) -> bool:
        return any(word.startswith("tee") for word in words_in(self.heading).split())

    @property
    def pars(self) -> int:
        """How many cells hold a valid par, or 0 if the heading is not Par."""
        return sum(figure in PARS for figure in self.figures) if _says_par(self.heading) else 0


Grid = Sequence[Sequence[str]]
Table = list[Column]


def titles_and_tables_in(body: bytes) -> tuple[Grid, list[Table]]:
    """Tries each separator, down and across, and keeps the reading with the most pars."""
    text = body.decode("utf-8-sig", errors="replace")  # the figures survive any code page
    grids = {separator: _grid_from(text, separator) for separator in _SEPARATORS}
    tries = [(_split_stacked(way), s) for s, grid in grids.items() for way in (grid, _turned(grid))]
    (above, tables), separator = max(tries, key=lambda tried: _pars_found(tried[0][1]))
    _refuse_stray_quotes(text, separator if tables else _SEPARATORS)
    if not tables and "\0" in text:
        raise DocumentError("it is not UTF-8 text", "Save it as CSV.")
    if not tables:
        raise DocumentError(f"it has no Par heading with pars of {one_of(PARS)}", _SHAPE)
    return above, [nine for table in tables for nine in _split_side_by_side(table)]


@lru_cache(maxsize=10_000)
def _says_par(heading: str) -> bool:
    """A title's "Par 72" is no heading."""
    return "par" in words_in(heading).split() and not re.search(r"(?i)par\W*\d", heading)


def _is_figure_or_sum(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or names_a_sum(cell)


def _turned(grid: Grid) -> Grid:
    """Rows become columns. A title or a footnote is left out, so that it is no heading."""
    kept = (row for row in grid if any(map(_is_figure_or_sum, row[1:])))
    return list(zip(*kept, strict=True))


def _pars_found(tables: list[Table]) -> tuple[int, int]:
    """Ranks by the longest run of pars under a heading, as a title may have a few below it too."""
    columns = [column for table in tables for column in table if column.pars]
    runs = ((list(takewhile(PARS.__contains__, c.figures)), c.heading) for c in columns)
    ranks = (len(run) + (heading.lower() == "par") for run, heading in runs)
    return max(ranks, default=0), sum(column.pars for column in columns)


def _split_stacked(grid: Grid) -> tuple[Grid, list[Table]]:
    """The titles and the tables. This works upward, so that a Par in a title is no heading."""
    tables: list[Table] = []
    end = len(grid)
    for top in reversed(range(end)):
        above = grid[max(0, top - 2 * MOST_HOLES) : top]
        below = grid[top + 1 : min(end, top + 1 + MOST_HOLES)]
        # A row with a par of its own is a hole, even if its note says "an easy par".
        if _is_par_over([grid[top]], below) and not _is_par_over(above, [grid[top]]):
            tables.insert(0, [Column(h, cells) for h, *cells in zip(*grid[top:end], strict=True)])
            end = top
    return grid[:end], tables


def _is_par_over(upper: Grid, lower: Grid) -> bool:
    """A row's only figure is no par if it stands among words, as in Handicap,4."""
    headed = {x for row in upper for x, cell in enumerate(row) if _says_par(cell)}
    rows = (row for row in lower if any(as_whole(row[x]) in PARS for x in headed))
    return any(sum(map(_is_figure_or_sum, row)) > 1 or not any(map(words_in, row)) for row in rows)


def _without_titles(table: Table, holes: int) -> Table:
    """Blanks the heading of a title, such as Slope,128, that turning has made a column."""
    titles = list(takewhile(lambda c: sum(map(_is_figure_or_sum, c.cells)) <= holes / 2, table))
    return [c if c.is_headed_tee else Column("", c.cells) for c in titles] + table[len(titles) :]


def _split_side_by_side(table: Table) -> list[Table]:
    """A table is cut where a nine may start, if the Par heading comes again from there on.

    So Hole,Par,m,Hole,Par,m is cut before the second Hole, but Hole,Par,m,Hole,Red Par stays whole.
    """
    fullest = max(table, key=lambda column: column.pars).heading.lower()
    # The first nine may be much the shorter, and must not pass for a title.
    holes = next(filter(None, (c.pars for c in table if c.heading.lower() == fullest)))
    table = _without_titles(table, holes)
    # Labels such as "Hole 1" may lead each nine. If they lead only one, plain figures decide.
    starts = _starts(table, holes, _is_figure_or_sum) or _starts(table, holes, as_whole)
    nines: list[Table] = []
    pars = [column.heading.lower() if column.pars else "" for column in table]
    for x in reversed(starts):
        if any(par and pars.index(par) < x for par in pars[x : len(table)]):
            table, nines = table[:x], [table[x:], *nines]
    return [table, *nines]


def _starts(table: Table, holes: int, is_filled: Callable[[str], object]) -> list[int]:
    """Where a later nine may start: at the first full column's heading again, or at its numbers."""
    first = next(
        column
        for column in table
        if column.is_headed_hole or sum(bool(is_filled(cell)) for cell in column.cells) > holes / 2
    )
    later = list(enumerate(table))[table.index(first) + 1 :]
    again = [x for x, column in later if column.heading.lower() == first.heading.lower()]
    return again or [x for x, column in later if _may_number_a_later_nine(column)]


def _may_number_a_later_nine(column: Column) -> bool:
    """Plain numbers must start at 10, or they could be scores. Labels may start anywhere."""
    first_two = column.cells[:2]
    are_labels = all(number_in_label(cell) and not as_whole(cell) for cell in first_two)
    return are_labels or column.figures[:2] == [10, 11]


def _grid_from(text: str, separator: str) -> Grid:
    """Without its empty rows and columns."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    filled = (
        ((y, x), cell.strip())
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if _FILLED.search(cell)
    )
    try:
        cells = dict(islice(filled, _MOST_FILLED))
    except csv.Error:  # a cell of over 128 KiB
        return []
    ys, xs = sorted({y for y, _ in cells}), sorted({x for _, x in cells})
    if len(cells) == _MOST_FILLED or len(ys) * len(xs) > _MOST_CELLS:
        raise DocumentError("it is too large for a card", "Keep one course and one tee.")
    return [[cells.get((y, x), "") for x in xs] for y in ys]


def _refuse_stray_quotes(text: str, separators: str) -> None:
    """The csv module reads on to the next quote, and so may take holes for part of one cell.

    Here two ditto marks would make one note of everything between them, and hide hole 2.

        Hole,Note,Par,m
        1,",4,320
        2,",3,140
    """
    gap = f"[{separators}]"
    quoted_cell = rf'(?<![^{separators}\r\n]) *"([^"]*(?:""[^"]*)*)("(?={gap}|\s|$))?'
    for inside, closed in dict.fromkeys(re.findall(quoted_cell, text)):
        lines = [re.split(gap, line) for line in re.split(r"[\r\n]+", inside)]
        first, *later = ([n for n in map(as_whole, cells) if n] for cells in lines)
        # A closed quote may be a note of several lines, or two ditto marks with a hole between.
        starts_as_a_hole = len(first) > 1 and set(first) & set(PARS)
        encloses_rows = later and (starts_as_a_hole or max(map(len, later)) > 1)
        if encloses_rows or (not closed and re.search(gap, inside) and any([first, *later])):
            start = quoted(inside.strip().splitlines()[0])
            raise DocumentError(f"the quote before {start} swallows other cells", "Close it.")
