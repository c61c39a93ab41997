"""Checks the holes that were read against the rest of the card."""

import re
from collections import Counter
from itertools import combinations, pairwise
from typing import NamedTuple

from adapters.sources.club_card.reading import MOST_SMALL, Reading, is_hole_sized
from adapters.sources.club_card.rows import LONGEST_HOLE, WORD, Row, quoted_row
from adapters.sources.club_card.tables import Grid
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

# A date is 9/6/98, 9.6.1998 or 2026-10-18, but not the start of a hole typed 2.3.15.140.
_DATE = r"(\d\d?|\d{4})[./-]\d\d?[./-](\d\d|\d{4})(?![./-]\d)"
_TIME = r"\d\d?[:.][0-5]\d"
_DATE_OR_TIME = re.compile(rf"(?<!\d[./-])\b{_DATE}\b|\b{_TIME}\b")
_FIGURE = re.compile(r"(?<!\d)[1-9]\d{0,2}(?!\d)")  # not a year, or a dialling code such as 018
_SHORTEST_SUM = 100  # a smaller figure may be a player's score


class _Run(NamedTuple):
    """Consecutive holes that a sum may cover, and what they add up to."""

    holes: list[Row]
    par: int
    length: int


def checked_notes(titles: Grid, holes: list[Row], skipped: list[Row]) -> list[Row]:
    """The skipped rows that are no sums. Refuses a lost or repeated hole, and a wrong sum."""
    _refuse_repeats(holes)
    notes = _without_sums(skipped, holes)
    _refuse_holes_above(titles, holes[0].nine, holes)
    for row in notes:
        if _can_only_be_a_hole(row, holes):
            cause = f"{quoted_row(row.cells)} looks like a hole, but cannot be read as one"
            raise DocumentError(cause, "Correct that row or column, or delete it.")
    return notes


def _refuse_repeats(holes: list[Row]) -> None:
    """Each table may count from 1, and one may go round the very same holes twice."""
    for nine in dict.fromkeys(hole.nine for hole in holes):
        table = [(hole.number, hole.par, hole.length) for hole in holes if hole.nine is nine]
        half = table[: len(table) // 2]
        once = half if table == half * 2 else table
        [(number, times)] = Counter(number for number, _, _ in once).most_common(1)
        if times > 1:
            raise DocumentError(f"hole {number} comes twice", "Delete one, or correct its number.")


def _refuse_holes_above(titles: Grid, nine: Reading, holes: list[Row]) -> None:
    par, tee = map(nine.table.index, (nine.par, nine.tee))
    for row in titles:
        label = row[nine.table.index(nine.numbers)] if nine.numbers else ""
        is_note = label and nine.number_in(label) in (None, *(hole.number for hole in holes))
        if as_whole(row[par]) in PARS and is_hole_sized(row[tee]) and not is_note:
            cause = f"{quoted_row(row)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def _can_only_be_a_hole(row: Row, holes: list[Row]) -> bool:
    """It has no word, and has a missing hole's number and a hole-sized figure, or its length."""
    text, missing = " ".join(row.cells), _missing_at(row.place, holes)
    figures = _FIGURE.findall(_DATE_OR_TIME.sub("", text))
    has_its_number = any(map(is_hole_sized, figures)) and int(figures[0]) in missing
    has_its_length = row.nine.numbers and not row.label and MOST_SMALL < row.length < LONGEST_HOLE
    return not WORD.search(text) and (has_its_number or bool(has_its_length and missing))


def _missing_at(place: int, holes: list[Row]) -> set[int]:
    """At either end of the card, only the hole that would complete a nine counts."""
    if place == 0:
        return {1, 10} & {holes[0].number - 1}
    if place == len(holes):
        return {9, 18} & {holes[-1].number + 1}
    return set(range(holes[place - 1].number + 1, holes[place].number))


def _without_sums(skipped: list[Row], holes: list[Row]) -> list[Row]:
    runs = _runs(holes, skipped)
    twice = _run(holes * 2)  # nine holes are often summed as played twice
    notes = [row for row in skipped if not _is_a_sum(row, [*runs, twice])]
    for row in notes:
        summed = (_has_its_par(row, run) for run in runs)
        if row.length >= _SHORTEST_SUM and (row.nine.is_named_a_sum(row.y) or any(summed)):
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
    has_figures = row.length or (row.par and not row.label[:1].isdigit())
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
