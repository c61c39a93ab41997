"""Which of a table's tees is played: the one that --tee names, or else one that the card does."""

from adapters.sources.club_card.cells.plain_headings import is_plain
from adapters.sources.club_card.cells.units import units_in
from adapters.sources.club_card.choosing.pick_by_name import named, named_exactly
from adapters.sources.club_card.offer.find_tees_and_pars import Offer
from adapters.sources.club_card.offer.growth_with_par import grows_with_par
from adapters.sources.club_card.offer.tee_and_par import Tee


def tees_named(name: str, offer: Offer, unit: str | None) -> list[Tee]:
    """`name` and `unit` are the values of --tee and --unit."""
    tees = named(name, offer.tees) or named_exactly(name, offer.tees_with_small_figures)
    in_that_unit = [tee for tee in tees if tee.unit == unit]
    without_a_unit = [tee for tee in tees if not tee.unit]
    return (in_that_unit or without_a_unit or tees) if unit else tees


def tees_recognised(offer: Offer, unit: str | None) -> list[Tee]:
    """The only column of lengths, or else those with the unit, if their headings are plain.

    Red is played on the first of these cards. The second gives no tee, so the player is asked.

        Hole,Par,White,Red (m)
        Hole,Par,White,Carry (m)
    """
    if len(offer.tees) == 1:
        return offer.tees if is_plain(offer.tees[0].heading) else []
    marked = [tee for tee in offer.tees if tee.unit and unit in (None, tee.unit)]
    # Such as "White m" beside "Ladies yards", where the m may stand for men.
    has_a_rival = any(units_in(tee.heading) and not tee.unit for tee in offer.tees)
    are_plain = all(is_plain(tee.heading) for tee in marked)
    return marked if are_plain and not has_a_rival else []


def lengths_in_a_tees_rows(offer: Offer, unit: str | None) -> list[Tee]:
    """--tee is spent on picking the rows, so only its figures can confirm a sole column."""
    if len(offer.tees) == 1 and grows_with_par(offer.tees[0].column, offer.hole_rows):
        return offer.tees
    return tees_recognised(offer, unit)
