"""What a table offers and the player's flags give one Par, tee and unit, or questions to ask."""

from dataclasses import dataclass

from adapters.phrases import one_of, quoted
from adapters.sources.club_card.cells.units import UNITS, without_unit
from adapters.sources.club_card.choosing.pick_par import pars_for
from adapters.sources.club_card.choosing.pick_tee import tees_meant
from adapters.sources.club_card.choosing.questions import MOST_NAMES, Question, ask_for, no_such
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.club_card.offer.find_tees_and_pars import Survey
from adapters.sources.club_card.offer.hole_rows import Outline, outline_of
from adapters.sources.club_card.offer.tee_and_par import Option, as_typed


@dataclass(frozen=True)
class Choice:
    outline: Outline  # by the chosen Par and tee
    par: Option
    tee: Column
    unit: str


@dataclass(frozen=True)
class Proposal:
    """The likeliest way to read a table. Its choice stands once no question is left."""

    outline: Outline
    tees: list[Column]  # those that may be meant, the likeliest first
    questions: list[Question]
    choice: Choice | None = None


def choose(survey: Survey, flags: Flags) -> Proposal:
    if not survey.tees:
        question = Question("it has no lengths", 'Add them, under "Metres" or "Yards".')
        return Proposal(survey.outline, [], [question])
    tees = tees_meant(survey.tees, flags.tee, flags.unit)
    possible = (tees or survey.tees)[:MOST_NAMES]
    pars = pars_for(possible, survey, flags.par)
    questions = [
        *_about_the_tee(flags, tees, survey),
        *_about_the_unit(flags.unit, possible),
        *_about_the_par(flags.par, pars, survey),
    ]

    tee = possible[0]
    par = pars[0] if pars else survey.pars[0]
    unit = flags.unit or tee.unit
    lengths = [without_unit(cell, unit) if unit else cell for cell in tee.column.cells]
    outline = outline_of(survey.outline.table, par.column, lengths)
    choice = Choice(outline, par, tee.column, unit) if unit and not questions else None
    return Proposal(outline, [each.column for each in possible], questions, choice)


def _about_the_tee(flags: Flags, tees: list[Option], survey: Survey) -> list[Question]:
    if flags.tee and not tees and len(survey.tees) == 1:
        return [Question(no_such("tee", flags.tee), "Leave --tee out.", flag="tee")]
    is_one_tee = len({tee.telling_words for tee in tees}) == 1
    has_each_unit_once = len({tee.unit for tee in tees}) == len(tees)
    if is_one_tee and has_each_unit_once and not flags.unit:  # which will pick the column
        return []
    return _unless_one("tee", flags.tee, tees, survey.tees)


def _about_the_unit(given: str | None, tees: list[Option]) -> list[Question]:
    units = {tee.unit for tee in tees}
    headings = one_of(quoted(tee.heading) for tee in tees)
    if given and units.isdisjoint({given, None}):
        return [Question(f"{headings} is not in {given}", "Leave --unit out.", flag="unit")]
    if not given and (None in units or len(units) > 1):
        return [ask_for("unit", f"the unit is not clear for {headings}", UNITS)]
    return []


def _about_the_par(name: str | None, pars: list[Option], survey: Survey) -> list[Question]:
    if any(par.may_be_the_other_half for par in pars):
        cause = "its pars have two figures, and the first add up to more, as the men's seldom do"
        advice = 'Head them "Par M/W" if the men\'s comes first, or "Par W/M" if the women\'s does.'
        return [Question(cause, advice)]
    return _unless_one("par", name, pars, survey.pars)


def _unless_one(
    flag: str, name: str | None, found: list[Option], every: list[Option]
) -> list[Question]:
    if len(found) == 1:
        return []
    names = [option.offered_as for option in every]
    if name and not found:
        return [ask_for(flag, no_such(flag, name), names)]
    if len({as_typed(option.offered_as) for option in found}) > 1:
        return [ask_for(flag, f"it has more than one {flag}", names)]
    twins = f"two columns are headed {quoted(found[0].heading)}"
    return [Question(twins, "Rename one of them.", flag)]
