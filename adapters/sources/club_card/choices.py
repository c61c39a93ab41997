"""Takes each table from its survey to a choice, and gathers every question on the way."""

from dataclasses import replace
from typing import NamedTuple

from adapters.sources.club_card.choice import Choice, Proposal, choose
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.headings import about_stray_figures, about_two_heading_rows
from adapters.sources.club_card.names import Option
from adapters.sources.club_card.one_course import about_the_course
from adapters.sources.club_card.questions import Question
from adapters.sources.club_card.refusal import refusal
from adapters.sources.club_card.second_nine import about_a_lower_par, about_a_second_nine
from adapters.sources.club_card.survey import Survey, survey_of
from adapters.sources.club_card.tables import Card
from adapters.sources.club_card.tee_column import TeeColumn, tee_column_of
from adapters.sources.club_card.tee_rows import TeeRows, rows_of_one_tee
from adapters.sources.club_card.whole_pars import with_whole_pars
from adapters.sources.schemas import MOST_HOLES

_SEVERAL_LENGTHS = Question(
    "it has several columns of lengths for one tee", "Keep one, or name the unit in only one."
)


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
        _survey_of_one_tee(rows, table.survey) if rows else table.survey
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
    return proposals


def _survey_of_one_tee(rows: TeeRows, all_tees: Survey) -> Survey:
    """Its lengths change from hole to hole, as Slope does not, and from tee to tee, unlike Height.

    Hole,Tee,Par,Length,Slope,Height
    1,White,3,140,128,95
    1,Red,3,110,121,95
    2,White,5,455,128,80
    """
    survey = survey_of(rows.table)
    columns = {column.place: column for column in all_tees.outline.table}

    def figures(tee: Option) -> set[str]:
        return {tee.column.cells[y] for y in survey.outline.holes}

    def figures_from_every_tee(tee: Option) -> set[str]:
        return {columns[tee.column.place].cells[y] for y in all_tees.outline.holes}

    tees = [replace(tee, name_in_rows=rows.tee) for tee in survey.tees]
    by_hole = [tee for tee in tees if len(figures(tee)) > 1] or tees
    by_tee = [tee for tee in by_hole if figures(tee) != figures_from_every_tee(tee)] or by_hole
    return replace(survey, tees=by_tee)


def _choose_for_one_tee(survey: Survey, rows: TeeRows, flags: Flags) -> Proposal:
    """--tee is spent on picking the rows, so it cannot pick a column too."""
    proposal = choose(survey, flags._replace(tee=None))
    questions = list(rows.questions)
    must_be_edited_first = any(question.flag is None for question in questions)
    if not must_be_edited_first:
        for question in proposal.questions:
            questions.append(_SEVERAL_LENGTHS if question.flag == "tee" else question)
    return replace(proposal, questions=questions)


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
