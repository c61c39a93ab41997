"""A printed card gives the men's and the women's par in one cell.

Hole,1,2,Out
Par,4/5,3,7/8
"""

import re
from dataclasses import replace

from adapters.sources.club_card.cells.men_and_women import MEN, WOMEN, men_and_women_in
from adapters.sources.club_card.cells.words_and_figures import slashed_figures
from adapters.sources.club_card.layout.columns import Column

_SUM = re.compile(r"\d\d")


def with_first_figures(column: Column) -> Column:
    return replace(column, cells=[_first_figure(cell) for cell in column.cells])


def mens_and_womens(column: Column) -> list[Column]:
    """The men's figure comes first, unless the heading says otherwise, as "Par W/M" does."""
    first = with_first_figures(column)
    second = replace(column, cells=[_second_figure(cell) for cell in column.cells])
    in_heading = men_and_women_in(column.heading)
    if len(in_heading) == 1:  # the men's own par cannot be two, so the cell is left to be refused
        return [column]
    men, women = (second, first) if in_heading == [WOMEN, MEN] else (first, second)
    heading = "Par" if in_heading else column.heading
    return [
        replace(men, heading=f"{heading} ({MEN})"),
        replace(women, heading=f"{heading} ({WOMEN})"),
    ]


def first_less_second(cell: str) -> int:
    """1 for 5/4, and 0 for a single par."""
    figures = slashed_figures(cell)
    return int(figures[0]) - int(figures[1]) if figures else 0


def _first_figure(cell: str) -> str:
    figures = slashed_figures(cell)
    return figures[0] if figures else cell


def _second_figure(cell: str) -> str:
    """A single par holds for both, but a single sum may count only the first figures."""
    if figures := slashed_figures(cell):
        return figures[1]
    return "" if _SUM.fullmatch(cell) else cell
