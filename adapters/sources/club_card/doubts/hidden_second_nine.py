"""Signs that a table holds a second nine under other headings, which would go unplayed."""

import re

from adapters.sources.club_card.cells.hole_labels import BACK_NINE, FRONT_NINE
from adapters.sources.club_card.cells.words_and_figures import is_index_or_par
from adapters.sources.club_card.choosing.questions import Question, ask_for
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.club_card.offer.find_tees_and_pars import Survey
from adapters.sources.club_card.offer.growth_with_par import LIKE_A_TEE, growth
from adapters.sources.club_card.offer.hole_rows import Outline
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_SECOND_PAR = re.compile(r"par[\W_]*(\d\b|back)")  # Par2 or Par (back)
_CAUSE = "it seems to have a second nine under other headings"
_SAME_HEADINGS = "Give both nines the same headings."


def about_a_second_nine(outline: Outline) -> list[Question]:
    if _repeats_hole(outline) or _counts_again(outline):
        return [Question(_CAUSE, _SAME_HEADINGS)]
    return []


def about_a_lower_par(
    outline: Outline, survey: Survey, is_tee_named: bool, is_par_named: bool
) -> list[Question]:
    """This sign is only a guess, so a player who names both the tee and the Par overrules it."""
    if is_tee_named and is_par_named:
        return []
    # Set against a chosen women's Par, even the plain one is lower.
    if not (_fits_another_par(outline) and _fits_another_par(survey.outline)):
        return []
    questions = [
        Question(_CAUSE, f"{_SAME_HEADINGS} If it has one nine, name its tee and its Par.")
    ]
    if not is_tee_named:
        questions.append(ask_for("tee", _CAUSE, [tee.offered_as for tee in survey.tees]))
    if not is_par_named:
        questions.append(ask_for("par", _CAUSE, [par.offered_as for par in survey.pars]))
    return questions


def _repeats_hole(outline: Outline) -> bool:
    """Hole comes again between lengths, over other numbers or beside pars without a Par heading.

    Hole,Par,m,Hole,Pr,White
    1,4,320,1,3,150
    """
    table = outline.table
    hole_columns = [column for column in table if _is_headed_like_the_numbers(column, outline)]
    if len(hole_columns) < 2:
        return False
    first, second = hole_columns[:2]
    left = [column for column in table if column.place < second.place]
    right = [column for column in table if column.place >= second.place]
    if not (_has_lengths(left, outline) and _has_lengths(right, outline)):
        return False
    numbers, later_numbers = outline.figures(first), outline.figures(second)
    if numbers and later_numbers and numbers != later_numbers:
        return True
    return _has_lost_its_par(left, outline) or _has_lost_its_par(right, outline)


def _is_headed_like_the_numbers(column: Column, outline: Outline) -> bool:
    """Hole, or the card's own word for it, such as Hål."""
    numbers = outline.numbering.column
    if numbers and numbers.heading and column.heading == numbers.heading:
        return True
    return column.is_headed_hole


def _has_lengths(columns: Table, outline: Outline) -> bool:
    return any(outline.long_holes(column) for column in columns)


def _has_lost_its_par(columns: Table, outline: Outline) -> bool:
    """None of them is headed Par, yet one holds nothing but pars."""
    if any(column.par_count for column in columns):
        return False
    figures = (set(outline.figures(column)) for column in columns)
    return any(each and each.issubset(PARS) for each in figures)


def _counts_again(outline: Outline) -> bool:
    """More holes begin further right, with pars and lengths of their own.

    Here they begin at Back, which counts up from a number that starts a nine.

        Hole,Par,m,Back,Par2,m2
        1,4,320,10,5,455
        2,3,140,11,4,300
    """
    end_of_the_first_nine = outline.par.place
    for column in outline.table:
        if outline.long_holes(column):
            end_of_the_first_nine = min(end_of_the_first_nine, column.place)
            break
    starts = [place for place in _possible_starts(outline) if place > end_of_the_first_nine]
    if not starts:
        return False
    rest = [column for column in outline.table if column.place >= starts[0]]
    return any(map(outline.holds_pars, rest)) and _has_lengths(rest, outline)


def _possible_starts(outline: Outline) -> list[int]:
    """The places of the columns at which a nine may begin."""
    table, numbers, other_pars = outline.table, outline.numbering.column, outline.other_pars()
    has_a_second_par = any(_SECOND_PAR.search(par.heading.lower()) for par in other_pars)
    taken = outline.figures(numbers) if numbers else range(1, len(outline.holes) + 1)
    firsts = {FRONT_NINE[0], BACK_NINE[0], max(taken, default=0) + 1}
    if not has_a_second_par:  # only with one may the second nine count from 1 again
        firsts.difference_update(taken)
    starts = [
        column.place
        for column in table
        if _counts_from(firsts, column, outline, has_other_pars=bool(other_pars))
        and not column.is_headed_id
        and not (column is numbers and column.place < outline.par.place)
    ]
    if has_a_second_par and not numbers:  # then the heading is the only sign, so try halfway
        starts.append(table[0].place + (len(table) + 1) // 2)
    return starts


def _counts_from(firsts: set[int], column: Column, outline: Outline, has_other_pars: bool) -> bool:
    figures = outline.figures(column)[:4]
    if not figures or figures[0] not in firsts:
        return False
    if figures != list(range(figures[0], figures[0] + len(figures))):
        return False
    # A few scores, such as 4, 5 and 6, may count up by chance.
    is_telling = len(figures) > 2 and not outline.holds_pars(column)
    has_a_second_sign = has_other_pars and not is_index_or_par(column.heading)
    return is_telling or has_a_second_sign


def _fits_another_par(outline: Outline) -> bool:
    """Nine lengths fit only the last Par, which lowers some hole's par, as a ladies' Par does not.

    If this went on for nine rows, White would be a second nine without numbers.

        Hole,Par,m,Par in,White
        1,5,455,3,140
        2,3,140,5,470
    """
    other_pars = outline.other_pars()
    if not other_pars:
        return False
    other = other_pars[-1]
    pairs = [(as_whole(other.cells[y]), as_whole(outline.par.cells[y])) for y in outline.holes]
    if not any(its and usual and its < usual for its, usual in pairs):
        return False

    def fits(column: Column, par: Column) -> bool:
        return growth(column, par, outline.holes) >= LIKE_A_TEE

    tees = [column for column in outline.table if outline.long_holes(column) == len(FRONT_NINE)]
    return any(fits(tee, other) and not fits(tee, outline.par) for tee in tees)
