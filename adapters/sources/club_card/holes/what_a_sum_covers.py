"""Nothing on a card says which holes a sum covers, so it is set against each run that it may."""

from collections.abc import Iterable
from itertools import combinations, pairwise
from typing import NamedTuple

from adapters.sources.club_card.cells.hole_labels import FRONT_NINE
from adapters.sources.club_card.cells.words_and_figures import (
    HIGHEST_SCORE,
    LONGEST_HOLE,
    MOST_SMALL,
)
from adapters.sources.club_card.holes.raw_rows import Entry
from adapters.sources.schemas import MOST_HOLES
from domain.golf.course import PARS


class Run(NamedTuple):
    """Consecutive holes, and what they add up to."""

    start: int  # how many holes come before them
    holes: list[Entry]
    par: int
    length: int

    @property
    def end(self) -> int:
        return self.start + len(self.holes)

    def has_par_of(self, entry: Entry) -> bool:
        return entry.par in (0, self.par)

    def has_length_of(self, entry: Entry) -> bool:
        """Each hole may have been rounded by half a unit."""
        return entry.length == 0 or abs(entry.length - self.length) <= len(self.holes) / 2


def runs_of(holes: list[Entry], breaks: Iterable[int]) -> list[Run]:
    """A run starts and ends at the edge of a nine, halfway round, or at one of the `breaks`.

    Those are the places of the rows that are no holes.
    """
    if len(holes) > MOST_HOLES:  # such a card is refused, and could have millions of runs
        return []
    edges = {0, len(holes), *breaks}
    if len(holes) > len(FRONT_NINE):
        edges.add(len(holes) // 2)
    nines = [_nine_of(hole, place) for place, hole in enumerate(holes)]
    for place, (before, after) in enumerate(pairwise(nines), 1):
        if before != after:
            edges.add(place)
    return [_run(start, holes[start:end]) for start, end in combinations(sorted(edges), 2)]


def adds_up(entry: Entry, runs: list[Run]) -> bool:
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
    if not entry.is_named_a_sum:
        # In a mistyped hole such as 3.5,7 the 7 may be a stroke index.
        has_a_summed_par = entry.par > 0 and not entry.label[:1].isdigit()
        if not (entry.length or has_a_summed_par):
            return False
        runs = [run for run in runs if len(run.holes) > 1]
    return any(run.has_par_of(entry) and run.has_length_of(entry) for run in runs)


def is_meant_as_a_sum(entry: Entry, runs: list[Run]) -> bool:
    """Whether it is a sum even if it is wrong. Here Totalt is, by its par, and the rest are notes.

    Hole,Par,m
    1,4,320
    2,3,140
    Totalt,7,640
    Total,,86
    Rating,7,128
    """
    if entry.length <= HIGHEST_SCORE:
        return False
    return entry.is_named_a_sum or any(_nearly_adds_up(entry, run) for run in runs)


def _nearly_adds_up(entry: Entry, run: Run) -> bool:
    extra_par, extra_length = entry.par - run.par, entry.length - run.length
    has_the_summed_par = extra_par == 0 and entry.par > max(PARS)
    has_a_mistyped_par = extra_length == 0 and entry.par >= min(PARS)
    has_one_hole_more = extra_par in PARS and MOST_SMALL < extra_length < LONGEST_HOLE
    if not (has_the_summed_par or has_a_mistyped_par or has_one_hole_more):
        return False
    return all(entry.length > hole.length for hole in run.holes)


def _nine_of(hole: Entry, place: int) -> tuple[int, bool]:
    is_on_the_back_nine = hole.number_at(place) > max(FRONT_NINE)
    return hole.origin.table, is_on_the_back_nine


def _run(start: int, holes: list[Entry]) -> Run:
    return Run(start, holes, sum(hole.par for hole in holes), sum(hole.length for hole in holes))
