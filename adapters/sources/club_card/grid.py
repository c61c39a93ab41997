"""CSV text as a grid of cells, without its empty rows and columns."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice

from adapters.phrases import quoted
from adapters.sources.fetching.faults import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

Grid = Sequence[Sequence[str]]

_MOST_FILLED = 10_000
_MOST_CELLS = 100_000
# Split at the wrong separator, an empty row such as ,, is one cell, which is still empty.
_FILLED = re.compile(r'[^\s,;"]')


def grid_from(text: str, separator: str) -> Grid:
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


def refuse_stray_quotes(text: str, separators: str) -> None:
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
