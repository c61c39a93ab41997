"""What a table offers and the player's flags give one Par, tee and unit, or questions to ask."""

from dataclasses import dataclass
from typing import NamedTuple

from adapters.phrases import one_of, quoted
from adapters.sources.club_card.columns import Column
from adapters.sources.club_card.names import Option, as_typed, named
from adapters.sources.club_card.outline import Outline, outline_of
from adapters.sources.club_card.pars import pars_for
from adapters.sources.club_card.questions import Question, choose_with
from adapters.sources.club_card.survey import Survey
from adapters.sources.club_card.units import UNITS, without_unit

_MOST_TEES = 40  # more than any real card has


class Flags(NamedTuple):
    tee: str | None = None
    unit: str | None = None
    par: str | None = None


@dataclass(frozen=True)
class Choice:
    outline: Outline  # by the chosen Par and tee
    tee: Column
    unit: str


@dataclass(frozen=True)
class Proposal:
    """The likeliest way to read a table. It has either a choice or questions."""

    outline: Outline
    tees: list[Column]  # those that may be meant, the likeliest first
    questions: list[Question]
    choice: Choice | None = None


def choose(survey: Survey, flags: Flags) -> Proposal:
    if not survey.tees:
        question = Question("it has no lengths", 'Add them, under "Metres" or "Yards".')
        return Proposal(survey.outline, [], [question])
    meant = named(flags.tee, survey.tees) if flags.tee else _tees_meant_unasked(survey)
    possible = (meant or survey.tees)[:_MOST_TEES]
    unit = flags.unit or possible[0].unit
    tees = _best_for(unit, meant)
    pars = pars_for(possible, survey, flags.par)
    tee = tees[0] if tees else possible[0]
    par = pars[0] if pars else survey.pars[0]

    questions = [
        *_unless_one("tee", flags.tee, tees, survey.tees),
        *_about_the_unit(flags.unit, tee, possible),
        *_unless_one("par", flags.par, pars, survey.pars),
    ]
    lengths = [without_unit(cell, unit) if unit else cell for cell in tee.column.cells]
    outline = outline_of(survey.outline.table, par.column, lengths)
    choice = Choice(outline, tee.column, unit) if unit and not questions else None
    return Proposal(outline, [each.column for each in (tee, *possible)], questions, choice)


def _tees_meant_unasked(survey: Survey) -> list[Option]:
    """A heading with a unit marks the tee to play.

    Hole,Par,White (m),Red
    """
    return [tee for tee in survey.tees if tee.unit] or survey.tees


def _best_for(unit: str | None, tees: list[Option]) -> list[Option]:
    """A tee may be given in both units, and then the unit picks the column.

    Hole,Par,White yards,White metres
    """
    in_that_unit = [tee for tee in tees if tee.unit == unit]
    without_a_unit = [tee for tee in tees if not tee.unit]
    return in_that_unit or without_a_unit or tees


def _about_the_unit(given: str | None, tee: Option, possible: list[Option]) -> list[Question]:
    if given:
        if tee.unit in (None, given):
            return []
        return [Question(f"{quoted(tee.heading)} is not in {given}", "Leave --unit out.")]
    units = {each.unit for each in possible}
    if len(units) == 1 and None not in units:
        return []
    headings = one_of(quoted(each.heading) for each in possible)
    return [Question(f"the unit is not clear for {headings}", choose_with("unit", UNITS))]


def _unless_one(
    flag: str, name: str | None, found: list[Option], every: list[Option]
) -> list[Question]:
    if len(found) == 1:
        return []
    advice = choose_with(flag, [option.heading for option in every[:_MOST_TEES]])
    if name and not found:
        return [Question(f"it has no {flag} {quoted(name)}", advice)]
    if len({as_typed(option.heading) for option in found}) > 1:
        return [Question(f"it has more than one {flag}", advice)]
    return [Question(f"two columns are headed {quoted(found[0].heading)}", "Rename one of them.")]
