"""Each Par on offer gets exactly one figure for every hole, in both nines."""

from collections import Counter, defaultdict
from dataclasses import replace

from adapters.sources.club_card.cells.words_and_figures import slashed_figures
from adapters.sources.club_card.offer.find_tees_and_pars import Survey
from adapters.sources.club_card.offer.hole_rows import Outline
from adapters.sources.club_card.offer.slashed_pars import (
    first_less_second,
    men_and_women_in,
    mens_and_womens,
)
from adapters.sources.club_card.offer.tee_and_par import Option, as_typed
from adapters.sources.schemas import MOST_HOLES, as_whole


def with_whole_pars(surveys: list[Survey]) -> list[Survey]:
    """This looks at the whole card, as the women's pars may differ on only one of the nines."""
    if len(surveys) > MOST_HOLES:  # such a card is refused
        return surveys
    on_the_card = [(par, survey.outline) for survey in surveys for par in survey.pars]
    slashed = Counter[str]()  # for each heading, by how much the first figures exceed the second
    for par, outline in on_the_card:
        if _is_slashed(par, outline):
            cells = (par.column.cells[y] for y in outline.holes)
            slashed[par.heading.lower()] += sum(map(first_less_second, cells))
    partial = [par for par, outline in on_the_card if _is_only_where_it_differs(par, outline)]
    return [replace(survey, pars=_whole_pars(survey, slashed, partial)) for survey in surveys]


def _whole_pars(survey: Survey, slashed: Counter[str], partial: list[Option]) -> list[Option]:
    outline, plain = survey.outline, survey.outline.par
    pars = []
    for par in survey.pars:
        if par.heading.lower() in slashed:
            is_in_doubt = slashed[par.heading.lower()] > 0 and not men_and_women_in(par.heading)
            pars += [
                Option(column, is_half_of_a_column=True, may_be_the_other_half=is_in_doubt)
                for column in mens_and_womens(par.column)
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
    return _with_twins_numbered(pars)


def _with_twins_numbered(pars: list[Option]) -> list[Option]:
    """In the card's order. A British card has a Par beside each of two tees, both headed Par."""
    by_heading = defaultdict(list)
    for par in pars:
        by_heading[as_typed(par.heading)].append(par)
    numbered = []
    for twins in by_heading.values():
        twins.sort(key=lambda par: par.column.place)
        for number, par in enumerate(twins, 1):
            numbered.append(replace(par, twin_number=number) if len(twins) > 1 else par)
    return numbered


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
