"""From any tee, a par 5 is much longer than a par 3. Other figures take no notice of par."""

from statistics import median_high, median_low

from adapters.sources.club_card.cells.words_and_figures import leading_figure
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.schemas import as_whole

LIKE_A_TEE = 1

_LEAST_RATIO_TO_A_PAR_3 = {3: 1, 4: 1.55, 5: 1.65}


def growth(column: Column, par: Column, indexes: list[int]) -> float:
    """How the column's middle figure grows from the lowest par to the highest.

    Here White grows by more than LIKE_A_TEE, and Elevation by much less.

        Par,White,Elevation
        3,140,118
        5,455,109
    """
    by_par: dict[int, list[float]] = {}
    for y in indexes:
        figure, its_par = leading_figure(column.cells[y]), as_whole(par.cells[y])
        if figure and its_par in _LEAST_RATIO_TO_A_PAR_3:
            by_par.setdefault(its_par, []).append(figure / _LEAST_RATIO_TO_A_PAR_3[its_par])
    if len(by_par) < 2:
        return LIKE_A_TEE
    # Of two middle figures, this takes the one that shows less growth.
    return median_low(by_par[max(by_par)]) / median_high(by_par[min(by_par)])
