"""What a table offers and the player's flags give one Par, tee and unit, or questions to ask."""

from dataclasses import dataclass, replace

from adapters.phrases import listed, one_of, quoted
from adapters.sources.club_card.cells.typed_names import as_typed
from adapters.sources.club_card.cells.units import (
    UNITS,
    spells_out_a_unit,
    unit_of_every,
    without_unit,
)
from adapters.sources.club_card.choosing.pick_by_name import TeeOrPar
from adapters.sources.club_card.choosing.pick_par import pars_for
from adapters.sources.club_card.choosing.pick_tee import (
    lengths_in_a_tees_rows,
    tees_named,
    tees_recognised,
)
from adapters.sources.club_card.choosing.pick_tee_rows import RowsToPlay
from adapters.sources.club_card.choosing.questions import MOST_NAMES, Question, ask_for, no_such
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.club_card.offer.find_tees_and_pars import Offer
from adapters.sources.club_card.offer.hole_rows import HoleRows, hole_rows_of
from adapters.sources.club_card.offer.tee_and_par import Par, Tee


@dataclass(frozen=True)
class Choice:
    hole_rows: HoleRows  # by the chosen Par and tee
    par: Par
    length_column: Column
    unit: str


@dataclass(frozen=True)
class Proposal:
    """The likeliest way to read a table. Its choice stands once no question is left."""

    hole_rows: HoleRows
    length_columns: list[Column]  # those that may be meant, the likeliest first
    questions: list[Question]
    choice: Choice | None = None
    pars_on_offer: tuple[Par, ...] = ()


def propose(rows: RowsToPlay, flags: Flags) -> Proposal:
    offer = replace(
        rows.offer, tees=[_unless_overruled(tee, flags.unit) for tee in rows.offer.tees]
    )
    if not rows.are_of_one_tee:
        if flags.tee:
            return _with_one_of(tees_named(flags.tee, offer, flags.unit), offer, flags)
        return _with_one_of(tees_recognised(offer, flags.unit), offer, flags)
    tees = lengths_in_a_tees_rows(offer, flags.unit)
    proposal = _with_one_of(tees, offer, flags._replace(tee=None))
    questions = list(rows.questions)
    must_be_edited_first = any(question.flag is None for question in questions)
    if not must_be_edited_first:
        for each in proposal.questions:
            questions.append(
                _about_the_lengths(proposal.length_columns) if each.flag == "tee" else each
            )
    return replace(proposal, questions=questions)


def _unless_overruled(tee: Tee, unit: str | None) -> Tee:
    """A lone capital M may stand for men, so --unit yards beats it.

    HOLE,PAR,WHITE (M)
    """
    if unit and tee.unit not in (None, unit) and not spells_out_a_unit(tee.heading):
        return replace(tee, unit=None)
    return tee


def _with_one_of(tees: list[Tee], offer: Offer, flags: Flags) -> Proposal:
    possible = (tees or offer.tees)[:MOST_NAMES]
    if not possible:
        question = Question("it has no lengths", 'Add them, under "Metres" or "Yards".')
        return Proposal(offer.hole_rows, [], [question])
    pars = pars_for(possible[0], offer, flags.par)
    possible = [_with_the_unit_of_its_cells(each, offer.hole_rows) for each in possible]
    tee = possible[0]
    questions = [
        *_about_the_tee(flags, tees, offer),
        *_about_the_unit(flags.unit, possible),
        *_about_the_par(flags.par, pars, tee, offer),
    ]

    par = pars[0] if pars else offer.pars[0]
    unit = flags.unit or tee.unit
    lengths = [without_unit(cell, unit) if unit else cell for cell in tee.column.cells]
    hole_rows = hole_rows_of(offer.hole_rows.table, par.column, lengths)
    choice = Choice(hole_rows, par, tee.column, unit) if unit and not questions else None
    length_columns = [each.column for each in possible]
    return Proposal(hole_rows, length_columns, questions, choice, tuple(offer.pars))


def _with_the_unit_of_its_cells(tee: Tee, hole_rows: HoleRows) -> Tee:
    """This comes after the choice of the tee, as only a unit in a heading can mark one."""
    if tee.unit:
        return tee
    cells = [tee.column.cells[y] for y in hole_rows.positions]
    return replace(tee, unit=unit_of_every(cells))


def _about_the_tee(flags: Flags, tees: list[Tee], offer: Offer) -> list[Question]:
    if not tees and len(offer.tees) == 1:
        if flags.tee:
            return [no_such("tee", flags.tee, advice="Leave --tee out.")]
        heading = offer.tees[0].heading
        return [ask_for("tee", _may_not_be_lengths(heading), [heading])]
    is_one_tee = len({tee.telling_words for tee in tees}) == 1
    has_each_unit_once = len({tee.unit for tee in tees}) == len(tees)
    if is_one_tee and has_each_unit_once and not flags.unit:  # which will pick the column
        return []
    return _unless_one("tee", flags.tee, tees, offer.tees)


def _may_not_be_lengths(heading: str) -> str:
    return f"the figures under {quoted(heading)} may not be the holes' lengths"


def _about_the_lengths(columns: list[Column]) -> Question:
    """Among the rows of one tee, where no flag can pick a column."""
    if len(columns) == 1:
        advice = 'Head the lengths "Metres" or "Yards".'
        return Question(_may_not_be_lengths(columns[0].heading), advice)
    headings = listed(quoted(column.heading) for column in columns)
    cause = f"it has several columns of lengths for one tee: {headings}"
    advice = 'Head the right one "Metres" or "Yards", and the others by what they hold.'
    return Question(cause, advice)


def _about_the_unit(given: str | None, tees: list[Tee]) -> list[Question]:
    units = {tee.unit for tee in tees}
    without_a_unit = [tee for tee in tees if not tee.unit]
    headings = one_of(quoted(tee.heading) for tee in without_a_unit or tees)
    if given and units.isdisjoint({given, None}):
        return [Question(f"{headings} is not in {given}", "Leave --unit out.", flag="unit")]
    if not given and without_a_unit:
        return [ask_for("unit", f"the unit is not clear for {headings}", UNITS)]
    if not given and len(units) > 1:
        return [ask_for("unit", f"it has lengths in both {listed(UNITS)}", UNITS)]
    return []


def _about_the_par(name: str | None, pars: list[Par], tee: Tee, offer: Offer) -> list[Question]:
    if any(par.may_be_the_other_half for par in pars):
        cause = "its pars have two figures, and the first add up to more, as the men's seldom do"
        advice = 'Head them "Par M/W" if the men\'s comes first, or "Par W/M" if the women\'s does.'
        return [Question(cause, advice)]
    if not name and not pars:
        cause = f"it has no par for the tee {quoted(tee.name)}"
        return [ask_for("par", cause, [par.offered_as for par in offer.pars])]
    return _unless_one("par", name, pars, offer.pars)


def _unless_one(
    flag: str, name: str | None, found: list[TeeOrPar], every: list[TeeOrPar]
) -> list[Question]:
    if len(found) == 1:
        return []
    names = [each.offered_as for each in every]
    if name and not found:
        return [no_such(flag, name, names)]
    found = found or every
    if len({as_typed(each.offered_as) for each in found}) > 1:
        return [ask_for(flag, f"it has more than one {flag}", names)]
    twins = f"two columns are headed {quoted(found[0].heading)}"
    return [Question(twins, "Rename one of them.", flag)]
