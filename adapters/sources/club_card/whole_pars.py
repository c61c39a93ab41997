"""Each Par on offer gets exactly one figure for every hole, in both nines."""

from dataclasses import replace

from adapters.sources.club_card.cell_text import slashed_figures
from adapters.sources.club_card.names import Option
from adapters.sources.club_card.outline import Outline
from adapters.sources.club_card.slashed_pars import mens_and_womens
from adapters.sources.club_card.survey import Survey
from adapters.sources.schemas import MOST_HOLES, as_whole


def with_whole_pars(surveys: list[Survey]) -> list[Survey]:
    """This looks at the whole card, as the women's pars may differ on only one of the nines."""
    if len(surveys) > MOST_HOLES:  # such a card is refused
        return surveys
    on_the_card = [(par, survey.outline) for survey in surveys for par in survey.pars]
    slashed = {par.heading.lower() for par, outline in on_the_card if _is_slashed(par, outline)}
    partial = [par for par, outline in on_the_card if _is_only_where_it_differs(par, outline)]
    return [replace(survey, pars=_whole_pars(survey, slashed, partial)) for survey in surveys]


def _whole_pars(survey: Survey, slashed: set[str], partial: list[Option]) -> list[Option]:
    outline, plain = survey.outline, survey.outline.par
    pars = []
    for par in survey.pars:
        if par.heading.lower() in slashed:
            pars += [
                Option(column, is_half_of_a_column=True) for column in mens_and_womens(par.column)
            ]
        elif _is_only_where_it_differs(par, outline):
            pars.append(_filled_in(par, outline))
        else:
            pars.append(par)
    headings = {par.heading.lower() for par in survey.pars}
    for par in partial:
        if par.heading.lower() not in headings:  # it differs on no hole of this nine
            pars.append(Option(replace(plain, heading=par.heading), filled_from=plain.heading))
            headings.add(par.heading.lower())
    return pars


def _is_slashed(par: Option, outline: Outline) -> bool:
    return any(slashed_figures(par.column.cells[y]) for y in outline.holes)


def _is_only_where_it_differs(par: Option, outline: Outline) -> bool:
    """As Red Par is here. If it also gave hole 3 its 5, the gap at hole 2 would be a slip.

    Hole,Par,Red Par
    1,4,5
    2,3,
    3,5,
    """
    its, plain = par.column.cells, outline.par.cells
    filled = [y for y in outline.holes if its[y]]
    has_gaps = len(filled) < len(outline.holes)
    return has_gaps and all(as_whole(its[y]) != as_whole(plain[y]) for y in filled)


def _filled_in(par: Option, outline: Outline) -> Option:
    cells = list(par.column.cells)
    for y in outline.holes:
        cells[y] = cells[y] or outline.par.cells[y]
    return Option(replace(par.column, cells=cells), filled_from=outline.par.heading)
