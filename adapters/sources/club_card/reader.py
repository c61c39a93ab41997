"""Takes a card through each step in turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from adapters.sources.club_card import lost_holes
from adapters.sources.club_card.choice import Choice, Flags, Proposal, choose
from adapters.sources.club_card.columns import Table
from adapters.sources.club_card.course import course_of
from adapters.sources.club_card.grid import Grid, grids_in
from adapters.sources.club_card.headings import about_stray_figures, about_two_heading_rows
from adapters.sources.club_card.notices import Notice, notices_of
from adapters.sources.club_card.one_course import about_the_course
from adapters.sources.club_card.questions import Question, refusal
from adapters.sources.club_card.rows import rows_of
from adapters.sources.club_card.second_nine import about_a_second_nine
from adapters.sources.club_card.sums import refuse_wrong_sums
from adapters.sources.club_card.survey import survey_of
from adapters.sources.club_card.tables import Card, card_in
from adapters.sources.club_card.tee_rows import rows_of_one_tee
from adapters.sources.club_card.wording import worded
from adapters.sources.fetching import DocumentError, path_of
from domain.golf import Course


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def looks_like_a_card(body: bytes) -> bool:
    try:
        card_in(grids_in(body))
    except DocumentError:
        return False
    return True


@dataclass(frozen=True)
class CardReader:
    flags: Flags
    notify: Callable[[str], None]

    def course(self, address: str, body: bytes) -> Course:
        course, notices = read_card(path_of(address).stem, body, self.flags)
        for notice in notices:
            self.notify(worded(notice))
        return course


def read_card(name: str, body: bytes, flags: Flags) -> tuple[Course, list[Notice]]:
    card = card_in(grids_in(body))
    choices = _choices(card, flags)
    rows = rows_of(choices)
    course = course_of(name, rows)
    lost_holes.refuse_repeated_holes(rows)
    refuse_wrong_sums(rows)
    lost_holes.refuse_holes_among_titles(card.titles, choices[0], rows)
    lost_holes.refuse_holes_among_notes(rows)
    return course, notices_of(rows)


def _choices(card: Card, flags: Flags) -> list[Choice]:
    """One for each table. Refuses the card while any question is open."""
    proposals = [_proposal(table, flags) for table in card.tables]
    questions = _questions(proposals[0], card.titles)
    for proposal in proposals[1:]:
        questions += _questions(proposal, titles=[])
    questions += about_the_course(proposals)
    if questions:
        raise refusal(questions, card.tables)
    return [proposal.choice for proposal in proposals if proposal.choice]


def _proposal(table: Table, flags: Flags) -> Proposal:
    survey = survey_of(table)
    one_tee = rows_of_one_tee(survey, flags.tee)
    if one_tee.table:
        survey, flags = survey_of(one_tee.table), flags._replace(tee=None)
    proposal = choose(survey, flags)
    if not survey.tees:
        return proposal
    return replace(proposal, questions=one_tee.questions + proposal.questions)


def _questions(proposal: Proposal, titles: Grid) -> list[Question]:
    """No flag helps while the layout is in doubt, so that is asked alone."""
    outline = proposal.outline
    return (
        about_a_second_nine(outline)
        or about_two_heading_rows(outline, proposal.tees, titles)
        or proposal.questions + about_stray_figures(outline)
    )
