"""Which of a table's tees is played: the one that --tee names, or else the one with a unit."""

from dataclasses import replace

from adapters.sources.club_card.cells.units import says_only_length, spells_out_a_unit, units_in
from adapters.sources.club_card.choosing.pick_by_name import named
from adapters.sources.club_card.offer.tee_and_par import Tee


def tees_meant(tees: list[Tee], name: str | None, unit: str | None) -> list[Tee]:
    """The tees that may be meant, given the values of --tee and --unit."""
    tees = [_unless_overruled(tee, unit) for tee in tees]
    if name:
        return _best_for(unit, named(name, tees))
    with_a_unit = _best_for(unit, [tee for tee in tees if tee.unit])
    return with_a_unit if with_a_unit and _may_be_played_unasked(with_a_unit, tees, unit) else tees


def _unless_overruled(tee: Tee, unit: str | None) -> Tee:
    """A lone capital M may stand for men, so --unit yards beats it.

    HOLE,PAR,WHITE (M)
    """
    if unit and tee.unit not in (None, unit) and not spells_out_a_unit(tee.heading):
        return replace(tee, unit=None)
    return tee


def _best_for(unit: str | None, tees: list[Tee]) -> list[Tee]:
    """A tee may be given in both units, and then --unit picks the column.

    Hole,Par,White yards,White metres
    """
    if not unit:
        return tees
    in_that_unit = [tee for tee in tees if tee.unit == unit]
    without_a_unit = [tee for tee in tees if not tee.unit]
    return in_that_unit or without_a_unit or tees


def _may_be_played_unasked(marked: list[Tee], tees: list[Tee], unit: str | None) -> bool:
    """A unit in a heading marks the tee to play, unless the rest of the card casts doubt on that.

    Here Elevation has the only unit, but does not grow with par as White does.

        Hole,Par,White,Elevation (m)
        1,3,140,118
        2,5,455,109
    """
    grow_with_par = all(tee.grows_with_par for tee in marked)
    has_another_unit = unit is not None and any(tee.unit != unit for tee in marked)
    # Such as "White m" beside "Ladies yards", where the m may stand for men.
    has_a_rival = any(units_in(other.heading) and not other.unit for other in tees)
    is_outdone = any(_outdoes(other, marked[0]) for other in tees)
    return grow_with_par and not (has_another_unit or has_a_rival or is_outdone)


def _outdoes(other: Tee, marked: Tee) -> bool:
    """By its heading, as Length outdoes Carry (m), or else by being over twice as long.

    The heading comes first, so that nothing outdoes Metres on a pitch-and-putt course.
    """
    marked_says_length = says_only_length(marked.heading)
    other_says_length = says_only_length(other.heading)
    if marked_says_length and not other_says_length:
        return False
    if other_says_length and not marked_says_length and not other.unit:
        return True
    return marked.total < other.total / 2
