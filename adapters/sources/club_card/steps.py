"""Takes a card through each step in turn."""

from adapters.sources.club_card import lost_holes
from adapters.sources.club_card.choices import choices_for
from adapters.sources.club_card.course import course_of
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.grid import grids_in
from adapters.sources.club_card.notices import Notice, notices_of
from adapters.sources.club_card.rows import rows_of
from adapters.sources.club_card.sums import refuse_wrong_sums
from adapters.sources.club_card.tables import card_in
from adapters.sources.fetching import DocumentError
from domain.golf import Course


def has_a_table(body: bytes) -> bool:
    try:
        card_in(grids_in(body))
    except DocumentError:
        return False
    return True


def read_card(name: str, body: bytes, flags: Flags) -> tuple[Course, list[Notice]]:
    card = card_in(grids_in(body))
    choices = choices_for(card, flags)
    rows = rows_of(choices, card.runs_across)
    course = course_of(name, rows)
    lost_holes.refuse_repeated_holes(rows)
    refuse_wrong_sums(rows)
    lost_holes.refuse_holes_among_titles(card, choices[0], rows)
    lost_holes.refuse_holes_among_notes(rows)
    lost_holes.refuse_a_length_too_many(rows)
    return course, notices_of(rows)
