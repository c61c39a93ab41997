"""Each Par on offer gets exactly one figure for every hole, in both nines."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from adapters.sources.club_card.cells.men_and_women import men_and_women_in
from adapters.sources.club_card.cells.typed_names import as_typed
from adapters.sources.club_card.cells.words_and_figures import slashed_figures
from adapters.sources.club_card.offer.find_tees_and_pars import Offer
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.club_card.offer.slashed_pars import first_less_second, mens_and_womens
from adapters.sources.club_card.offer.tee_and_par import Par
from adapters.sources.schemas import MOST_HOLES, as_whole


class IrregularPars(NamedTuple):
    """The headings of a card's Pars that do not simply give one figure for each hole."""

    # How far they exceed the second figures, by each slashed Par's heading in lower case.
    excess_of_first_figures: Counter[str]
    only_where_they_differ: list[str]


def irregular_pars(offers: list[Offer]) -> IrregularPars | None:
    """This looks at the whole card, as the women's pars may differ on only one of the nines.

    None for a card with so many tables that it is refused anyway.
    """
    if len(offers) > MOST_HOLES:
        return None
    found = IrregularPars(Counter(), [])
    for offer in offers:
        for par in offer.pars:
            cells = [par.column.cells[y] for y in offer.hole_rows.positions]
            if any(map(slashed_figures, cells)):
                found.excess_of_first_figures[par.heading.lower()] += sum(
                    map(first_less_second, cells)
                )
            if _is_only_where_it_differs(par, offer.hole_rows):
                found.only_where_they_differ.append(par.heading)
    return found


def with_a_par_for_every_hole(offer: Offer, irregular: IrregularPars | None) -> Offer:
    if irregular is None:
        return offer
    hole_rows, plain = offer.hole_rows, offer.hole_rows.par
    pars = []
    for par in offer.pars:
        excess = irregular.excess_of_first_figures.get(par.heading.lower())
        if excess is not None:
            pars += _halves_of(par, first_are_higher=excess > 0)
        elif _is_only_where_it_differs(par, hole_rows):
            pars.append(_filled_in(par, hole_rows))
        else:
            pars.append(par)
    headings = {par.heading.lower() for par in offer.pars}
    for heading in irregular.only_where_they_differ:
        if heading.lower() not in headings:  # it differs on no hole of this nine
            pars.append(Par(replace(plain, heading=heading), filled_from=plain.heading))
            headings.add(heading.lower())
    return replace(offer, pars=_with_twins_numbered(pars))


def _halves_of(par: Par, first_are_higher: bool) -> list[Par]:
    is_in_doubt = first_are_higher and not men_and_women_in(par.heading)
    return [
        Par(column, is_half_of_a_column=True, may_be_the_other_half=is_in_doubt)
        for column in mens_and_womens(par.column)
    ]


def _with_twins_numbered(pars: list[Par]) -> list[Par]:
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


def _is_only_where_it_differs(par: Par, hole_rows: HoleRows) -> bool:
    """As Red Par is here. If it also gave hole 3 its 5, the gap at hole 2 would be a slip.

    Hole,Par,Red Par
    1,4,5
    2,3,
    3,5,
    """
    its, plain = par.column.cells, hole_rows.par.cells
    filled = [y for y in hole_rows.positions if its[y]]
    has_gaps = len(filled) < len(hole_rows.positions)
    return has_gaps and all(as_whole(its[y]) != as_whole(plain[y]) for y in filled)


def _filled_in(par: Par, hole_rows: HoleRows) -> Par:
    cells = list(par.column.cells)
    for y in hole_rows.positions:
        cells[y] = cells[y] or hole_rows.par.cells[y]
    return Par(replace(par.column, cells=cells), filled_from=hole_rows.par.heading)
