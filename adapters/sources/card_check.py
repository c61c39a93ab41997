"""Checks the holes that were read against the rest of the card."""

import re
from collections.abc import Iterator
from itertools import islice

from adapters.sources.card_grid import Grid
from adapters.sources.card_reading import MOST_SMALL, RATING, Reading
from adapters.sources.card_rows import Row, quoted_row
from adapters.sources.card_sums import Run, runs_of, wrong_sums
from adapters.sources.card_tables import SUMS, Column, words_in
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import MOST_HOLES, as_whole
from adapters.text import quoted
from domain.golf.course import PARS

_LONGEST_HOLE = 800  # in yards or metres; a greater length is a sum
_RATING_OR_COUNT = re.compile(rf"{RATING}|[0-9]+[ -]hole", re.IGNORECASE)


def check(titles: Grid, nines: list[Reading], holes: list[Row], skipped: list[Row]) -> list[str]:
    """Refuses a card with a hole left over, and returns the warnings about any other."""
    runs = runs_of(holes, skipped)
    _refuse_holes_above(titles, nines[0])
    for row in skipped:
        if _looks_like_a_hole(row, holes) and not _is_a_sum(row, runs):
            cause = f"{quoted_row(row.cells)} looks like a hole, but cannot be read as one"
            raise DocumentError(cause, "Correct that row or column, or delete it.")
    # One wrong hole spoils both Out and Total, so the first wrong sum is enough.
    warnings = [*dict.fromkeys(_other_pars(nines)), *islice(wrong_sums(skipped, runs), 1)]
    return [f"Warning: {warning}" for warning in warnings]


def _refuse_holes_above(titles: Grid, nine: Reading) -> None:
    par, tee = map(nine.table.index, (nine.pars[0], nine.tees[0][0]))
    for row in titles:
        if as_whole(row[par]) in PARS and _is_hole_sized(row[tee], nine):
            cause = f"{quoted_row(row)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def _looks_like_a_hole(row: Row, holes: list[Row]) -> bool:
    """A rating or a footnote may hold a hole-sized figure too, so there must be another sign."""
    tee = row.nine.tees[0][0]
    if _has_a_par(row, holes):
        return any(_is_hole_sized(cell, row.nine) for cell in _around(row, tee))
    is_misplaced = _fills_a_gap(row, holes) or _is_pushed_out(row, holes)
    return is_misplaced and _is_hole_sized(str(row.length), row.nine)


def _has_a_par(row: Row, holes: list[Row]) -> bool:
    cells = _around(row, row.nine.pars[0])
    if words_in(row.label) and not _figures(row.label):  # most likely a note, such as Stimp,9.5
        return len(holes) < MOST_HOLES and any(as_whole(cell) in PARS for cell in cells)
    return any(figure in PARS for cell in cells for figure in _figures(cell))


def _fills_a_gap(row: Row, holes: list[Row]) -> bool:
    """It lies between holes 1 and 3, or its label starts with the number that comes next."""
    before = [hole.number + 1 for hole in holes[: row.place][-1:]]
    after = [hole.number - 1 for hole in holes[row.place :][:1]]
    expected, *other = before + after
    return (other or _figures(row.label)[:1]) == [expected]


def _is_pushed_out(row: Row, holes: list[Row]) -> bool:
    """A cell too many among the lengths leaves the last one alone, after the last hole."""
    is_alone = len(row.cells) == 1 and row.y - 1 in row.nine.rows
    return is_alone and row.length != holes[row.place - 1].length


def _is_a_sum(row: Row, runs: list[Run]) -> bool:
    is_numbered = bool(_figures(row.label))  # as "3 (Out)" is
    is_named = words_in(row.label) in SUMS and not is_numbered
    if row.length > _LONGEST_HOLE or (is_named and row.par not in PARS):
        return True
    runs = [run for run in runs if is_named or len(run.holes) > 1]
    return any(row.length == run.length or (row.par == run.par and not is_numbered) for run in runs)


def _around(row: Row, column: Column) -> list[str]:
    """The row's cell in that column and its neighbours, as a slip moves cells by one."""
    x = row.nine.table.index(column)
    return [each.cells[row.y] for each in row.nine.table[max(x - 1, 0) : x + 2]]


def _is_hole_sized(cell: str, nine: Reading) -> bool:
    least = MOST_SMALL if nine.has_lengths else 0  # on a putting course, any figure may be one
    return not words_in(cell) and any(least < n <= _LONGEST_HOLE for n in _figures(cell))


def _figures(cell: str) -> list[int]:
    """Those before the first word, so 2 and 3 for "2.3", but none for a rating or "9 holes"."""
    start = re.split(r"[^\W\d]", _RATING_OR_COUNT.sub("", cell))[0]
    return [int(digits) for digits in re.findall("[0-9]{1,9}", start)]


def _other_pars(nines: list[Reading]) -> Iterator[str]:
    for nine in nines:
        for column in filter(nine.has_other_pars, nine.spare_pars):
            differs = f"{quoted(column.heading)} differs from {quoted(nine.pars[0].heading)}"
            yield f"{differs}, and is not used. To play it, make it the only Par."
