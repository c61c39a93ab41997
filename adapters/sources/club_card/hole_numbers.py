"""Finds the column that numbers a card's holes. Here a hole is a row with a par and a length."""

from collections.abc import Iterable
from itertools import chain, pairwise
from typing import cast

from adapters.sources.club_card.cell_text import names_a_sum, number_in_label
from adapters.sources.club_card.tables import Column, Table
from adapters.sources.schemas import MOST_HOLES, as_whole

HOLE_NUMBERS = range(1, MOST_HOLES + 1)
_SCORES = range(2, 10)


def hole_numbers(table: Table, leading: Iterable[Column], holes: list[int]) -> Column | None:
    """The Hole column, unless it holds names, or else a leading column that counts up."""
    headed = (c for c in table if c.is_headed_hole and _has_numbers(_labels(c, holes)))
    counting = (c for c in leading if _counts_up(c.heading, _labels(c, holes)))
    return next(chain(headed, counting), None)


def labels_in_step(labels: list[str]) -> set[str]:
    """Those that continue a nine with a number that it lacks, as "9 (Out)" does after 8."""
    found = set(map(number_in_label, labels))
    pairs = [{a, b} for a, b in pairwise(HOLE_NUMBERS) if (a, b) != (9, 10)]
    in_step = {number for pair in pairs if pair <= found for number in pair}
    lacking = in_step.difference(map(as_whole, labels))
    # Among plain numbers, 2/3 is likelier a number and a par that have run together.
    return {label for label in labels if number_in_label(label) in lacking and "/" not in label}


def _labels(column: Column, holes: list[int]) -> dict[int, str]:
    """By row. The sum of a single hole has a par and a length too, and is left out."""
    return {y: column.cells[y] for y in holes if not names_a_sum(column.cells[y])}


def _has_numbers(labels: dict[int, str]) -> bool:
    return sum(number_in_label(text) is not None for text in labels.values()) >= len(labels) / 2


def _counts_up(heading: str, labels: dict[int, str]) -> bool:
    """Plain numbers are tried alone too, as a mistyped "1O" would read as a label for hole 1."""
    plain = {y: as_whole(label) for y, label in labels.items()}
    labelled = {y: number_in_label(label) for y, label in labels.items()}
    return any(_are_hole_numbers(heading, numbers) for numbers in (plain, labelled))


def _are_hole_numbers(heading: str, numbers: dict[int, int | None]) -> bool:
    """Within 1 to 18, and mostly by one. A mistyped number is passed over, and refused later."""
    sound = [(y, cast(int, n)) for y, n in numbers.items() if n in HOLE_NUMBERS]
    is_from_0 = list(numbers.values())[:2] == [0, 1]  # as a data frame counts its rows
    if len(sound) < max(1, len(numbers) / 2) or is_from_0:
        return False
    if heading.lower().strip(".:") in ("#", "no", "nr"):
        return True
    steps = [(next_n - n, next_y - y) for (y, n), (next_y, next_n) in pairwise(sound)]
    by_one = sum(0 < rise % MOST_HOLES <= rows for rise, rows in steps)  # 1 follows 18
    if all(rise > 0 for rise, _ in steps):
        return by_one >= len(steps) / 2
    return by_one > len(steps) / 2 and not all(n in _SCORES for _, n in sound)
