"""Compares a card's own sums, such as Out and Total, with the holes that were read."""

from itertools import combinations, pairwise
from typing import NamedTuple

from adapters.sources.club_card.reading import MOST_SMALL
from adapters.sources.club_card.rows import LONGEST_HOLE, Row, quoted_row
from adapters.sources.fetching.faults import DocumentError
from domain.golf.course import PARS

_SHORTEST_SUM = 100  # a smaller figure may be a player's score


class _Run(NamedTuple):
    """Consecutive holes that a sum may cover, and what they add up to."""

    holes: list[Row]
    par: int
    length: int


def without_sums(skipped: list[Row], holes: list[Row]) -> list[Row]:
    """The rows that are no sums. Refuses a sum that the holes do not add up to."""
    runs = _runs(holes, skipped)
    twice = _run(holes * 2)  # nine holes are often summed as played twice
    notes = [row for row in skipped if not _is_a_sum(row, [*runs, twice])]
    for row in notes:
        is_meant = row.nine.is_named_a_sum(row.y) or any(_has_its_par(row, run) for run in runs)
        if row.length >= _SHORTEST_SUM and is_meant:
            raise DocumentError(_disagreement(row, runs), "Correct the holes or the sum.")
    return notes


def _runs(holes: list[Row], skipped: list[Row]) -> list[_Run]:
    """A run starts and ends at the edge of a nine, halfway round, or where a row was skipped."""
    turns = (b for a, b in pairwise(holes) if (a.nine, a.number > 9) != (b.nine, b.number > 9))
    halfway = len(holes) // 2 if len(holes) > 9 else 0
    edges = {0, halfway, len(holes), *(row.place for row in (*turns, *skipped))}
    return [_run(holes[start:end]) for start, end in combinations(sorted(edges), 2)]


def _run(holes: list[Row]) -> _Run:
    return _Run(holes, sum(hole.par for hole in holes), sum(hole.length for hole in holes))


def _is_a_sum(row: Row, runs: list[_Run]) -> bool:
    """A right one: by its name or, in another language, by its figures alone."""
    is_named = row.nine.is_named_a_sum(row.y)
    # In a mistyped hole such as 3.5,7 the 7 may be a stroke index.
    has_figures = row.length or (row.par and not row.is_numbered)
    covered = (run for run in runs if is_named or (has_figures and len(run.holes) > 1))
    return not all(any(_gaps(row, run)) for run in covered)


def _has_its_par(row: Row, run: _Run) -> bool:
    """Its par is the run's, or is mistyped beside the right length, or counts one hole more."""
    extra_par, extra_length = row.par - run.par, row.length - run.length
    has_a_hole_more = extra_par in PARS and MOST_SMALL < extra_length < LONGEST_HOLE
    is_mistyped = row.par >= min(PARS) and extra_length == 0
    is_alike = row.par == run.par > max(PARS) or is_mistyped or has_a_hole_more
    return is_alike and all(row.length > hole.length for hole in run.holes)  # not Rating,72,128


def _disagreement(row: Row, runs: list[_Run]) -> str:
    """Nothing says which holes a sum covers, so it is compared with the likeliest run."""

    def unlikeness(run: _Run) -> tuple[int, bool, int]:
        ends_elsewhere = run.holes[-1].place + 1 != row.place
        return sum(_gaps(row, run)), ends_elsewhere, abs(run.length - row.length)

    run = min(runs, key=unlikeness)
    read, given = (f"par {x.par or run.par} and {x.length:,} {row.nine.unit}" for x in (run, row))
    holes = f"holes {run.holes[0].number} to {run.holes[-1].number}"
    return f"{holes} add up to {read}, but the card says {given} ({quoted_row(row.cells)})"


def _gaps(row: Row, run: _Run) -> tuple[bool, bool]:
    """Whether its par is off, and its length by more than the rounding of each hole."""
    is_far = abs(row.length - run.length) > len(run.holes) / 2
    return row.par not in (0, run.par), row.length > 0 and is_far
