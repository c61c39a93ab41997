"""Takes each table from its survey to a choice, and gathers every question on the way."""

from dataclasses import replace
from typing import NamedTuple

from adapters.phrases import listed, quoted
from adapters.sources.club_card.choosing.pick_tee_rows import (
    TeeRows,
    rows_of_one_tee,
    survey_of_one_tee,
)
from adapters.sources.club_card.choosing.proposal import Choice, Proposal, choose
from adapters.sources.club_card.choosing.questions import Question, ask_for, no_such
from adapters.sources.club_card.doubts.hidden_second_nine import (
    about_a_lower_par,
    about_a_second_nine,
)
from adapters.sources.club_card.doubts.not_one_course import about_the_course
from adapters.sources.club_card.doubts.refusal import refusal
from adapters.sources.club_card.doubts.unclear_headings import (
    about_stray_figures,
    about_two_heading_rows,
)
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.tables import Card
from adapters.sources.club_card.offer.find_tees_and_pars import Survey, survey_of
from adapters.sources.club_card.offer.par_for_every_hole import with_whole_pars
from adapters.sources.club_card.offer.tee_names_in_rows import TeeColumn, tee_column_of
from adapters.sources.schemas import MOST_HOLES


class _Table(NamedTuple):
    """What is known of a table before any flag is applied."""

    survey: Survey
    tee_column: TeeColumn | None


def choices_for(card: Card, flags: Flags) -> list[Choice]:
    """One for each table. Refuses the card while any question is open."""
    surveys = [survey_of(table) for table in card.tables]
    tables = [_Table(survey, tee_column_of(survey)) for survey in surveys]

    def questions_left_by(other_flags: Flags) -> list[Question]:
        proposals = _proposals(tables[:MOST_HOLES], other_flags)  # any more are refused anyway
        return [question for proposal in proposals for question in proposal.questions]

    proposals = _proposals(tables, flags)
    if questions := _questions(proposals, card):
        raise refusal(questions, card.tables, flags, questions_left_by)
    return [proposal.choice for proposal in proposals if proposal.choice]


def _proposals(tables: list[_Table], flags: Flags) -> list[Proposal]:
    tee_rows = [rows_of_one_tee(table.survey, table.tee_column, flags.tee) for table in tables]
    surveys = [
        survey_of_one_tee(rows) if rows else table.survey
        for table, rows in zip(tables, tee_rows, strict=True)
    ]
    proposals = []
    for survey, rows in zip(with_whole_pars(surveys), tee_rows, strict=True):
        proposal = _choose_for_one_tee(survey, rows, flags) if rows else choose(survey, flags)
        lower_par = about_a_lower_par(
            proposal.outline,
            survey,
            is_tee_named=flags.tee is not None or rows is not None,
            is_par_named=flags.par is not None,
        )
        proposals.append(replace(proposal, questions=lower_par + proposal.questions))
    return _with_the_nine_named(proposals, flags)


def _with_the_nine_named(proposals: list[Proposal], flags: Flags) -> list[Proposal]:
    """Where only some of the tables lack the tee or the Par that was asked for."""
    asked = {flag: name for flag, name in (("tee", flags.tee), ("par", flags.par)) if name}
    lacks = {no_such(flag, name): flag for flag, name in asked.items()}
    for cause in list(lacks):
        if all(any(each.cause == cause for each in it.questions) for it in proposals):
            del lacks[cause]
    named = []
    for count, proposal in enumerate(proposals):
        nine = ("its first nine", "its second nine")[count] if count < 2 else "a later table"
        questions = [
            ask_for(flag, no_such(flag, asked[flag], nine), question.names)
            if (flag := lacks.get(question.cause))
            else question
            for question in proposal.questions
        ]
        named.append(replace(proposal, questions=questions))
    return named


def _choose_for_one_tee(survey: Survey, rows: TeeRows, flags: Flags) -> Proposal:
    """--tee is spent on picking the rows, so it cannot pick a column too."""
    proposal = choose(survey, flags._replace(tee=None))
    questions = list(rows.questions)
    must_be_edited_first = any(question.flag is None for question in questions)
    if not must_be_edited_first:
        for question in proposal.questions:
            questions.append(
                _about_several_lengths(proposal) if question.flag == "tee" else question
            )
    return replace(proposal, questions=questions)


def _about_several_lengths(proposal: Proposal) -> Question:
    headings = listed(quoted(column.heading) for column in proposal.tees)
    cause = f"it has several columns of lengths for one tee: {headings}"
    return Question(
        cause, 'Head the right one "Metres" or "Yards", and the others by what they hold.'
    )


def _questions(proposals: list[Proposal], card: Card) -> list[Question]:
    """No flag helps while a table's layout is in doubt, so that is asked alone."""
    questions = []
    titles = card.titles
    for proposal in proposals:
        outline = proposal.outline
        questions += (
            about_a_second_nine(outline)
            or about_two_heading_rows(outline, proposal.tees, titles)
            or proposal.questions + about_stray_figures(outline, card.runs_across)
        )
        titles = []  # only the first table stands below them
    return questions + about_the_course(proposals)
