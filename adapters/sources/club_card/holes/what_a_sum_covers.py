"""Nothing on a card says which holes a sum covers, so it is set against each run that it may."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import NamedTuple

from adapters.sources.club_card.cells.hole_labels import FRONT_NINE
from adapters.sources.club_card.cells.words_and_figures import (
    HIGHEST_SCORE,
    LONGEST_HOLE,
    SHORTEST_FULL_HOLE,
)
from adapters.sources.club_card.holes.raw_rows import RawRow
from adapters.sources.schemas import MOST_HOLES
from domain.golf.course import PARS


class Run(NamedTuple):
    """Consecutive holes, and what they add up to."""

    start: int  # how many holes come before them
    holes: list[RawRow]
    par: int
    length: int

    @property
    def end(self) -> int:
        return self.start + len(self.holes)

    def has_par_of(self, row: RawRow) -> bool:
        return row.par in (0, self.par)

    def has_length_of(self, row: RawRow) -> bool:
        """Each hole may have been rounded by half a unit."""
        return row.length == 0 or abs(row.length - self.length) <= len(self.holes) / 2


def runs_of(holes: list[RawRow], breaks: Iterable[int]) -> list[Run]:
    """A run starts and ends at the edge of a nine, halfway round, or at one of the `breaks`.

    A break is a row that is no hole, and is given as the count of the holes before it.
    """
    if len(holes) > MOST_HOLES:  # such a card is refused, and could have millions of runs
        return []
    edges = {0, len(holes), *breaks}
    if len(holes) > len(FRONT_NINE):
        edges.add(len(holes) // 2)
    nines = [_nine_of(hole, holes_before) for holes_before, hole in enumerate(holes)]
    for holes_before, (before, after) in enumerate(pairwise(nines), 1):
        if before != after:
            edges.add(holes_before)
    return [_run(start, holes[start:end]) for start, end in combinations(sorted(edges), 2)]


def adds_up(row: RawRow, runs: list[Run]) -> bool:
    """Whether it is a right sum: by its name or, in another language, by its figures alone.

    Hole,Par,m
    1,4,320
    2,3,140
    Ut,7,460
    """
    if not runs:
        return False
    whole_card = max(runs, key=lambda run: len(run.holes))
    runs = [*runs, _run(0, whole_card.holes * 2)]  # nine holes are often summed as played twice
    if not row.is_named_a_sum:
        # In a mistyped hole such as 3.5,7 the 7 may be a stroke index.
        has_a_summed_par = row.par > 0 and not row.label[:1].isdigit()
        if not (row.length or has_a_summed_par):
            return False
        runs = [run for run in runs if len(run.holes) > 1]
    return any(run.has_par_of(row) and run.has_length_of(row) for run in runs)


def is_meant_as_a_sum(row: RawRow, runs: list[Run]) -> bool:
    """Whether it is a sum even if it is wrong. Here Totalt is, by its par, and the rest are notes.

    Hole,Par,m
    1,4,320
    2,3,140
    Totalt,7,640
    Total,,86
    Rating,7,128
    """
    if row.length <= HIGHEST_SCORE:
        return False
    return row.is_named_a_sum or any(_nearly_adds_up(row, run) for run in runs)


def _nearly_adds_up(row: RawRow, run: Run) -> bool:
    extra_par, extra_length = row.par - run.par, row.length - run.length
    has_the_summed_par = extra_par == 0 and row.par > max(PARS)
    has_a_mistyped_par = extra_length == 0 and row.par >= min(PARS)
    has_one_hole_more = extra_par in PARS and SHORTEST_FULL_HOLE <= extra_length < LONGEST_HOLE
    if not (has_the_summed_par or has_a_mistyped_par or has_one_hole_more):
        return False
    return all(row.length > hole.length for hole in run.holes)


def _nine_of(hole: RawRow, holes_before: int) -> tuple[int, bool]:
    is_on_the_back_nine = hole.number_or_count(holes_before) > max(FRONT_NINE)
    return hole.origin.table, is_on_the_back_nine


def _run(start: int, holes: list[RawRow]) -> Run:
    return Run(start, holes, sum(hole.par for hole in holes), sum(hole.length for hole in holes))
