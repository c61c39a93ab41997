"""Signs that a card's tables do not add up to one course from one tee."""

from collections import defaultdict

from adapters.phrases import counted
from adapters.sources.club_card.cells.hole_labels import BACK_NINE, FRONT_NINE, nine_summed_by
from adapters.sources.club_card.cells.words_and_figures import leading_figure
from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question
from adapters.sources.club_card.doubts.repeated_holes import about_repeated_holes
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.schemas import MOST_HOLES
from domain.golf.course import PARS

_KEEP_ONE = f"Keep one course and one tee, with 1 to {MOST_HOLES} holes."


def about_the_course(proposals: list[Proposal]) -> list[Question]:
    if repeated := [each for proposal in proposals for each in about_repeated_holes(proposal)]:
        return repeated[:1]
    hole_rows_by_table = [proposal.hole_rows for proposal in proposals]
    pars = [par for each in hole_rows_by_table for par in each.whole_numbers_in(each.par)]
    holes = sum(par in PARS for par in pars)
    if not 1 <= holes <= MOST_HOLES:
        return [Question(f"it has {counted(holes, 'hole')}", _KEEP_ONE)]
    if _are_out_and_in(hole_rows_by_table):
        return []
    if _starts_again_from_another_tee(proposals) or _repeats_with_other_lengths(proposals):
        advice = "Keep one table. If the second is another nine, number it from 10."
        return [Question("it seems to give the same holes from two tees", advice)]
    return []


def _are_out_and_in(hole_rows_by_table: list[HoleRows]) -> bool:
    """Such sums spell out that the tables are two nines, however alike their holes are."""
    columns = [hole_rows.numbering.column for hole_rows in hole_rows_by_table]
    summed = [set(filter(None, map(nine_summed_by, each.cells))) for each in columns if each]
    return summed == [{FRONT_NINE}, {BACK_NINE}]


def _starts_again_from_another_tee(proposals: list[Proposal]) -> bool:
    """Two tables start at the same hole, under different headings.

    Hole,Par,White m
    1,4,345
    Hole,Par,Red m
    1,4,320
    """
    tees = {
        each.length_columns[0].heading.lower() if each.length_columns else None
        for each in proposals
    }
    with_holes = [each.hole_rows for each in proposals if each.hole_rows.positions]
    starts = [hole_rows.numbering.label(hole_rows.positions[0]) for hole_rows in with_holes]
    return len(tees) > 1 and len(set(starts)) < len(starts)


def _repeats_with_other_lengths(proposals: list[Proposal]) -> bool:
    """Two tables have the same hole numbers and par 3s, but different lengths.

    Hole,Par,m
    1,4,345
    2,3,152
    Hole,Par,m
    1,4,320
    2,3,140
    """
    lengths_by_holes = defaultdict(set)
    for proposal in proposals:
        hole_rows = proposal.hole_rows
        numbers = tuple(hole_rows.numbering.number_of(y) for y in hole_rows.positions)
        par_3s = tuple(hole_rows.is_a_par_3(y) for y in hole_rows.positions)
        can_be_recognised = hole_rows.numbering.column is not None or any(par_3s)
        if proposal.length_columns and can_be_recognised:
            lengths = tuple(
                leading_figure(proposal.length_columns[0].cells[y]) for y in hole_rows.positions
            )
            lengths_by_holes[numbers, par_3s].add(lengths)
    return any(len(lengths) > 1 for lengths in lengths_by_holes.values())
