"""What was read from a card, as only the player can tell if that was right."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from adapters.sources.club_card.cells.hole_labels import HOLE_NUMBERS
from adapters.sources.club_card.cells.words_and_figures import has_a_digit
from adapters.sources.club_card.holes.hole_sum_or_note import Kind, Row, only


@dataclass(frozen=True)
class Total:
    figure: int
    headings: list[str]  # of the columns that it comes from


@dataclass(frozen=True)
class Totals:
    holes: int
    par: Total
    lengths: dict[str, Total]  # by unit, as the nines may differ


@dataclass(frozen=True)
class Skipped:
    """The notes that hold a figure, and so might have been holes."""

    notes: list[tuple[str, ...]]


@dataclass(frozen=True)
class Missing:
    numbers: list[int]
    is_on_the_other_nine: bool = False  # where both nines count from 1


Notice = Totals | Skipped | Missing


def notices_of(rows: list[Row]) -> list[Notice]:
    holes = only(Kind.HOLE, rows)
    notices: list[Notice] = [_totals(holes)]
    notes = [note.cells for note in only(Kind.NOTE, rows) if any(map(has_a_digit, note.cells))]
    if notes:
        notices.append(Skipped(notes))
    if numbers := _passed_over(holes):
        notices.append(Missing(numbers, any(hole.number in numbers for hole in holes)))
    return notices


def _totals(holes: list[Row]) -> Totals:
    par_headings = _each_once(heading for hole in holes for heading in hole.origin.par_headings)
    lengths = {}
    for unit in _each_once(hole.origin.unit for hole in holes):
        in_unit = [hole for hole in holes if hole.origin.unit == unit]
        tee_headings = _each_once(hole.origin.tee_heading for hole in in_unit)
        lengths[unit] = Total(sum(hole.length for hole in in_unit), tee_headings)
    return Totals(len(holes), Total(sum(hole.par for hole in holes), par_headings), lengths)


def _each_once(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))


def _passed_over(holes: list[Row]) -> list[int]:
    """The numbers within 1 to 18 that a table passes over, from one hole to the next."""
    missing: set[int] = set()
    for before, after in pairwise(hole for hole in holes if hole.number in HOLE_NUMBERS):
        elsewhere = {hole.number for hole in holes if hole.origin in (before.origin, after.origin)}
        missing |= set(range(before.number + 1, after.number)) - elsewhere
    return sorted(missing)
