"""Gathers the questions of every table, and those about the card as a whole."""

from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question
from adapters.sources.club_card.doubts.hidden_second_nine import about_a_second_nine
from adapters.sources.club_card.doubts.not_one_course import about_the_course
from adapters.sources.club_card.doubts.rewording_for_one_nine import with_the_nine_named
from adapters.sources.club_card.doubts.unclear_headings import (
    about_stray_figures,
    about_two_heading_rows,
)
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.tables import Card


def open_questions(card: Card, proposals: list[Proposal], flags: Flags) -> list[Question]:
    """No flag helps while a table's layout is in doubt, so that is asked alone."""
    for flag, name in (("tee", flags.tee), ("par", flags.par)):
        if name:
            proposals = with_the_nine_named(proposals, flag, name)
    questions = []
    titles = card.titles
    for proposal in proposals:
        hole_rows = proposal.hole_rows
        questions += (
            about_a_second_nine(hole_rows)
            or about_two_heading_rows(hole_rows, proposal.length_columns, titles)
            or proposal.questions + about_stray_figures(hole_rows, card.runs_across)
        )
        titles = []  # only the first table stands below them
    return questions + about_the_course(proposals)
