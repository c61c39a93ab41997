"""Signs that a table holds a second nine under other headings, which would go unplayed."""

from dataclasses import replace
from itertools import pairwise

from adapters.sources.club_card.cells.hole_labels import BACK_NINE, FRONT_NINE
from adapters.sources.club_card.cells.par_headings import is_index_or_par, says_second_par
from adapters.sources.club_card.choosing.pick_tee_rows import RowsToPlay
from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question, ask_for
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.club_card.offer.growth_with_par import grows_from_the_lowest_par
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_CAUSE = "it seems to have a second nine under other headings"
_SAME_HEADINGS = "Give both nines the same headings."


def about_a_second_nine(hole_rows: HoleRows) -> list[Question]:
    if _repeats_hole(hole_rows) or _counts_again(hole_rows):
        return [Question(_CAUSE, _SAME_HEADINGS)]
    return []


def about_a_lower_par(proposal: Proposal, rows: RowsToPlay, flags: Flags) -> list[Question]:
    """This sign is only a guess, so a player who names both the tee and the Par overrules it."""
    offer = rows.offer
    is_tee_named = flags.tee is not None or rows.are_of_one_tee
    is_par_named = flags.par is not None
    if is_tee_named and is_par_named:
        return []
    # Set against a chosen women's Par, even the plain one is lower.
    if not (_fits_another_par(proposal.hole_rows) and _fits_another_par(offer.hole_rows)):
        return []
    questions = [
        Question(_CAUSE, f"{_SAME_HEADINGS} If it has one nine, name its tee and its Par.")
    ]
    if not is_tee_named:
        questions.append(ask_for("tee", _CAUSE, [tee.offered_as for tee in offer.tees]))
    if not is_par_named:
        questions.append(ask_for("par", _CAUSE, [par.offered_as for par in offer.pars]))
    return questions


def _repeats_hole(hole_rows: HoleRows) -> bool:
    """Hole comes again between lengths, over other numbers or beside pars without a Par heading.

    Hole,Par,m,Hole,Pr,White
    1,4,320,1,3,150
    """
    table = hole_rows.table
    hole_columns = [column for column in table if _is_headed_like_the_numbers(column, hole_rows)]
    if len(hole_columns) < 2:
        return False
    first, second = hole_columns[:2]
    left = [column for column in table if column.place < second.place]
    right = [column for column in table if column.place >= second.place]
    if not (_has_lengths(left, hole_rows) and _has_lengths(right, hole_rows)):
        return False
    numbers, later_numbers = hole_rows.whole_numbers_in(first), hole_rows.whole_numbers_in(second)
    if numbers and later_numbers and numbers != later_numbers:
        return True
    return _has_lost_its_par(left, hole_rows) or _has_lost_its_par(right, hole_rows)


def _is_headed_like_the_numbers(column: Column, hole_rows: HoleRows) -> bool:
    """Hole, or the card's own word for it, such as Hål."""
    numbers = hole_rows.numbering.column
    if numbers and numbers.heading and column.heading == numbers.heading:
        return True
    return column.is_headed_hole


def _has_lengths(columns: Table, hole_rows: HoleRows) -> bool:
    return any(hole_rows.count_of_lengths(column) for column in columns)


def _has_lost_its_par(columns: Table, hole_rows: HoleRows) -> bool:
    """None of them is headed Par, yet one holds nothing but pars."""
    if any(column.par_count for column in columns):
        return False
    figures = (set(hole_rows.whole_numbers_in(column)) for column in columns)
    return any(each and each.issubset(PARS) for each in figures)


def _counts_again(hole_rows: HoleRows) -> bool:
    """More holes begin further right, with pars and lengths of their own.

    Here they begin at Back, which counts up from a number that starts a nine.

        Hole,Par,m,Back,Par2,m2
        1,4,320,10,5,455
        2,3,140,11,4,300
    """
    table = hole_rows.table
    lengths = [column.place for column in table if hole_rows.count_of_lengths(column)]
    first_par_or_length = min([hole_rows.par.place, *lengths])
    starts = [place for place in _possible_starts(hole_rows) if place > first_par_or_length]
    if not starts:
        return False
    rest = [column for column in table if column.place >= starts[0]]
    return any(map(hole_rows.holds_pars, rest)) and _has_lengths(rest, hole_rows)


def _possible_starts(hole_rows: HoleRows) -> list[int]:
    """The places of the columns that may number a second nine."""
    table, other_pars = hole_rows.table, hole_rows.other_pars()
    has_a_second_par = any(says_second_par(par.heading) for par in other_pars)
    first_holes = _first_holes_of_a_second_nine(hole_rows, may_repeat_a_number=has_a_second_par)
    starts = []
    for column in table:
        figures = hole_rows.whole_numbers_in(column)[:4]
        if _is_known_to_count_something_else(column, hole_rows):
            continue
        if not _count_up_from(first_holes, figures):
            continue
        # A few scores, such as 4, 5 and 6, may count up by chance. They need another Par as proof.
        may_be_scores = len(figures) <= 2 or hole_rows.holds_pars(column)
        if not may_be_scores or (other_pars and not is_index_or_par(column.heading)):
            starts.append(column.place)
    if has_a_second_par and not hole_rows.numbering.column:
        # Neither nine has numbers, so the second is taken to start halfway along the table.
        starts.append(table[0].place + (len(table) + 1) // 2)
    return starts


def _first_holes_of_a_second_nine(hole_rows: HoleRows, may_repeat_a_number: bool) -> set[int]:
    """It starts at hole 1, at hole 10, or straight after the first nine's highest number."""
    column = hole_rows.numbering.column
    first_nine = (
        hole_rows.whole_numbers_in(column) if column else range(1, len(hole_rows.positions) + 1)
    )
    possible = {FRONT_NINE[0], BACK_NINE[0], max(first_nine, default=0) + 1}
    return possible if may_repeat_a_number else possible.difference(first_nine)


def _is_known_to_count_something_else(column: Column, hole_rows: HoleRows) -> bool:
    """The rows of an export, or the first nine's own holes."""
    is_the_numbering = column is hole_rows.numbering.column
    return column.is_headed_id or (is_the_numbering and column.place < hole_rows.par.place)


def _count_up_from(first_holes: set[int], figures: list[int]) -> bool:
    if not figures or figures[0] not in first_holes:
        return False
    return all(after == before + 1 for before, after in pairwise(figures))


def _fits_another_par(hole_rows: HoleRows) -> bool:
    """Nine lengths fit only the last Par, which lowers some hole's par, as a ladies' Par does not.

    If this went on for nine rows, White would be a second nine without numbers.

        Hole,Par,m,Par in,White
        1,5,455,3,140
        2,3,140,5,470
    """
    other_pars = hole_rows.other_pars()
    if not other_pars:
        return False
    other = other_pars[-1]
    pairs = [
        (as_whole(other.cells[y]), as_whole(hole_rows.par.cells[y])) for y in hole_rows.positions
    ]
    if not any(its and usual and its < usual for its, usual in pairs):
        return False

    def fits(column: Column, par: Column) -> bool:
        return grows_from_the_lowest_par(column, replace(hole_rows, par=par))

    tees = [
        column
        for column in hole_rows.table
        if hole_rows.count_of_lengths(column) == len(FRONT_NINE)
    ]
    return any(fits(tee, other) and not fits(tee, hole_rows.par) for tee in tees)
