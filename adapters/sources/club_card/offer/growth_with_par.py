"""From any tee, a par 5 is much longer than a par 3. Other figures take no notice of par."""

from statistics import median_high, median_low

from adapters.sources.club_card.cells.words_and_figures import leading_figure
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.schemas import as_whole

_LEAST_RATIO_TO_A_PAR_3 = {3: 1, 4: 1.55, 5: 1.65}


def grows_with_par(column: Column, hole_rows: HoleRows) -> bool:
    """Whether its middle figure grows enough from each lower par to the highest.

    Here White does. Drive does only from the lowest. Holes of one par can show no growth.

        Par,White,Drive
        3,140,140
        4,320,240
        5,455,240
    """
    grows = _grows_from_each_lower_par(column, hole_rows)
    return bool(grows) and all(grows)


def grows_from_the_lowest_par(column: Column, hole_rows: HoleRows) -> bool:
    return all(_grows_from_each_lower_par(column, hole_rows)[:1])


def _grows_from_each_lower_par(column: Column, hole_rows: HoleRows) -> list[bool]:
    by_par: dict[int, list[float]] = {}
    for y in hole_rows.positions:
        figure, par = leading_figure(column.cells[y]), as_whole(hole_rows.par.cells[y])
        if figure and par in _LEAST_RATIO_TO_A_PAR_3:
            by_par.setdefault(par, []).append(figure / _LEAST_RATIO_TO_A_PAR_3[par])
    lower_pars = sorted(by_par)[:-1]
    # Of two middle figures, this takes the one that shows less growth.
    return [median_low(by_par[max(by_par)]) >= median_high(by_par[par]) for par in lower_pars]
