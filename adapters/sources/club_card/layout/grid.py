"""Bytes become cells. Nothing says which separator a card uses, so there is a grid for each."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from adapters.phrases import quoted
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

Grid = Sequence[Sequence[str]]

_SEPARATORS = ",;\t"
_MOST_FILLED = 10_000
_MOST_CELLS = 100_000
# Split at the wrong separator, an empty row such as ,, is one cell, which is still empty.
_FILLED = re.compile(r'[^\s,;"]')


class Grids(NamedTuple):
    text: str
    by_separator: dict[str, Grid]


def grids_in(body: bytes) -> Grids:
    text = body.decode("utf-8-sig", errors="replace")  # the figures survive any code page
    return Grids(text, {separator: _grid_from(text, separator) for separator in _SEPARATORS})


def refuse_stray_quotes(text: str, separators: str = _SEPARATORS) -> None:
    """The csv module reads on to the next quote, and so may take holes for part of one cell."""
    gap = f"[{separators}]"
    start_of_a_cell = rf"(?<![^{separators}\r\n]) *"
    inside_quotes = '[^"]*(?:""[^"]*)*'
    closing_quote = rf'"(?={gap}|\s|$)'
    quoted_cells = re.findall(f'{start_of_a_cell}"({inside_quotes})({closing_quote})?', text)
    for inside, closing in dict.fromkeys(quoted_cells):
        lines = [re.split(gap, line) for line in re.split(r"[\r\n]+", inside)]
        if _encloses_rows(lines) or (not closing and _swallows_figures(lines)):
            start = quoted(inside.strip().splitlines()[0])
            raise DocumentError(f"the quote before {start} swallows other cells", "Close it.")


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
    ys = sorted({y for y, _ in cells})
    xs = sorted({x for _, x in cells})
    if len(cells) == _MOST_FILLED or len(ys) * len(xs) > _MOST_CELLS:
        raise DocumentError("it is too large for a card", "Keep one course and one tee.")
    return [[cells.get((y, x), "") for x in xs] for y in ys]


def _encloses_rows(lines: Grid) -> bool:
    """Whether a quoted cell of several lines holds rows of the card, and is no note.

    Here two ditto marks would make one note of everything between them, and hide hole 2.

        Hole,Note,Par,m
        1,",4,320
        2,",3,140
    """
    first, *later = (_figures_in(cells) for cells in lines)
    if not later:
        return False
    starts_as_a_hole = len(first) > 1 and any(figure in PARS for figure in first)
    return starts_as_a_hole or any(len(figures) > 1 for figures in later)


def _swallows_figures(lines: Grid) -> bool:
    has_several_cells = any(len(cells) > 1 for cells in lines)
    return has_several_cells and any(_figures_in(cells) for cells in lines)


def _figures_in(cells: Sequence[str]) -> list[int]:
    return [figure for cell in cells if (figure := as_whole(cell))]
