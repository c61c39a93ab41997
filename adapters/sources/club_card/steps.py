"""Takes a card through each step in turn."""

from adapters.sources.club_card.choose_or_ask import choices_for
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.holes import check_lost_holes
from adapters.sources.club_card.holes.build_course import course_of
from adapters.sources.club_card.holes.check_sums import refuse_wrong_sums
from adapters.sources.club_card.holes.hole_sum_or_note import rows_and_runs_of
from adapters.sources.club_card.layout.grid import grids_in
from adapters.sources.club_card.layout.tables import card_in
from adapters.sources.club_card.report.notices import Notice, notices_of
from adapters.sources.fetching import DocumentError
from domain.golf import Course

# A byte that cannot be seen, such as a no-break space, may be the real cause.
_NOT_UTF_8 = 'Some of its bytes are not UTF-8, so saving it as "CSV UTF-8" may help.'


def has_a_table(body: bytes) -> bool:
    try:
        card_in(grids_in(body))
    except DocumentError:
        return False
    return True


def read_card(name: str, body: bytes, flags: Flags) -> tuple[Course, list[Notice]]:
    try:
        return _through_each_step(name, body, flags)
    except DocumentError as error:
        is_utf_8 = body.decode(errors="replace").encode() == body
        if is_utf_8:
            raise
        raise DocumentError(*error.args, _NOT_UTF_8) from None


def _through_each_step(name: str, body: bytes, flags: Flags) -> tuple[Course, list[Notice]]:
    card = card_in(grids_in(body))
    choices = choices_for(card, flags)
    rows, runs = rows_and_runs_of(choices, card.runs_across)
    course = course_of(name, rows)
    check_lost_holes.refuse_repeated_holes(rows)
    refuse_wrong_sums(rows, runs)
    check_lost_holes.refuse_holes_among_titles(card, choices[0], rows)
    check_lost_holes.refuse_holes_among_notes(rows)
    check_lost_holes.refuse_a_length_too_many(rows)
    return course, notices_of(rows)
