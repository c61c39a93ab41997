"""Takes each table from its survey to a choice, and gathers every question on the way."""

from dataclasses import replace

from adapters.sources.club_card.choice import Choice, Flags, Proposal, choose
from adapters.sources.club_card.headings import about_stray_figures, about_two_heading_rows
from adapters.sources.club_card.one_course import about_the_course
from adapters.sources.club_card.questions import Question
from adapters.sources.club_card.refusal import refusal
from adapters.sources.club_card.second_nine import about_a_lower_par, about_a_second_nine
from adapters.sources.club_card.survey import Survey, survey_of
from adapters.sources.club_card.tables import Card
from adapters.sources.club_card.tee_column import tee_column_of
from adapters.sources.club_card.tee_rows import TeeRows, rows_of_one_tee
from adapters.sources.club_card.whole_pars import with_whole_pars
from adapters.sources.schemas import MOST_HOLES

_SEVERAL_LENGTHS = Question(
    "it has several columns of lengths for one tee", "Keep one, or name the unit in only one."
)


def choices_for(card: Card, flags: Flags) -> list[Choice]:
    """One for each table. Refuses the card while any question is open."""
    surveys = [survey_of(table) for table in card.tables]
    looks = [(survey, tee_column_of(survey)) for survey in surveys]

    def proposals_for(flags: Flags, tables: int) -> list[Proposal]:
        tee_rows = [rows_of_one_tee(survey, found, flags.tee) for survey, found in looks[:tables]]
        offers = with_whole_pars(list(map(_offer, surveys, tee_rows)))
        return [_proposal(offer, rows, flags) for offer, rows in zip(offers, tee_rows, strict=True)]

    def questions_left_by(flags: Flags) -> list[Question]:
        proposals = proposals_for(flags, tables=MOST_HOLES)  # any more are refused anyway
        return [question for proposal in proposals for question in proposal.questions]

    proposals = proposals_for(flags, tables=len(surveys))
    questions = _questions(proposals, card)
    if questions:
        raise refusal(questions, card.tables, flags, questions_left_by)
    return [proposal.choice for proposal in proposals if proposal.choice]


def _offer(survey: Survey, rows: TeeRows | None) -> Survey:
    """Where the rows name the tee, a column that does not grow with par is no other tee's.

    Hole,Tee,Par,Length,Slope
    """
    if not rows:
        return survey
    survey = survey_of(rows.table)
    tees = [replace(tee, name_in_rows=rows.tee) for tee in survey.tees if tee.grows_with_par]
    return replace(survey, tees=tees)


def _proposal(survey: Survey, rows: TeeRows | None, flags: Flags) -> Proposal:
    if rows:  # then --tee has picked the rows, and cannot pick a column too
        proposal = choose(survey, flags._replace(tee=None))
        questions = [
            _SEVERAL_LENGTHS if each.flag == "tee" else each for each in proposal.questions
        ]
        if any(not question.flag for question in rows.questions):
            questions = []  # the card must be edited first
        questions = rows.questions + questions
    else:
        proposal = choose(survey, flags)
        questions = proposal.questions
    is_tee_named = bool(flags.tee or rows)
    lower_par = about_a_lower_par(proposal.outline, survey, is_tee_named, bool(flags.par))
    return replace(proposal, questions=lower_par + questions)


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
