"""Compares a card's own sums, such as Out and Total, with the holes that were read."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from adapters.sources.card_rows import Row, quoted_row
from adapters.text import listed
from domain.golf.course import PARS


class Run(NamedTuple):
    """Consecutive holes that a sum may cover, and what they add up to."""

    holes: list[Row]
    par: int
    length: int


def runs_of(holes: list[Row], skipped: list[Row]) -> list[Run]:
    """A run starts and ends at the edge of a nine, or where a row was skipped."""
    firsts = [hole.place for hole in holes if hole.y == hole.nine.rows[0] or hole.number == 10]
    edges = {len(holes), *firsts, *(row.place for row in skipped)}
    runs = (holes[start:end] for start, end in combinations(sorted(edges), 2))
    return [Run(run, sum(h.par for h in run), sum(h.length for h in run)) for run in runs]


def is_a_sum(row: Row, runs: list[Run]) -> bool:
    """By its name or, in another language, by its size."""
    if row.nine.is_named_a_sum(row.y):
        return True
    return any(_is_about_the_sum(row, run) for run in runs if len(run.holes) > 1)


def wrong_sums(skipped: list[Row], runs: list[Run]) -> Iterator[str]:
    for row in skipped:
        if is_a_sum(row, runs) and all(_differences(row, run) for run in runs):
            yield _disagreement(row, runs)


def _is_about_the_sum(row: Row, run: Run) -> bool:
    """Near enough to be that sum mistyped, which a rating or a year seldom is."""
    if not row.length:  # in a mistyped hole such as 3.5,7 the 7 may be a stroke index
        return row.par == run.par and not row.is_numbered
    par_gap, gap = abs(row.par - run.par), abs(row.length - run.length)
    is_near = (par_gap <= max(PARS) or gap == 0) if row.par else gap < run.length / 10
    return is_near and all(row.length > hole.length for hole in run.holes)


def _disagreement(row: Row, runs: list[Run]) -> str:
    """Nothing says which holes a sum covers, so it is compared with the likeliest run."""

    def unlikeness(run: Run) -> tuple[int, bool, int]:
        ends_elsewhere = run.holes[-1].place + 1 != row.place
        gap = abs(run.length - row.length if row.length else run.par - row.par)
        return len(_differences(row, run)), ends_elsewhere, gap

    run = min(runs, key=unlikeness)
    read, given = map(listed, zip(*_differences(row, run), strict=True))
    first, last = run.holes[0].number, run.holes[-1].number
    holes = f"holes {first} to {last} add" if len(run.holes) > 1 else f"hole {first} adds"
    return f"{holes} up to {read}, but the card says {given} ({quoted_row(row.cells)})."


def _differences(row: Row, run: Run) -> list[tuple[str, str]]:
    """Each is what the holes add up to, and what the row says instead."""
    differences = []
    if row.par not in (0, run.par):
        differences.append((f"par {run.par}", f"par {row.par}"))
    if row.length not in (0, run.length):
        differences.append((f"{run.length:,} {row.nine.unit}", f"{row.length:,} {row.nine.unit}"))
    return differences
