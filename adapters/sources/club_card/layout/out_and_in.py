"""A table whose holes count from 1 again between its Out and its In becomes two tables."""

from dataclasses import replace

from adapters.sources.club_card.cells.hole_labels import (
    BACK_NINE,
    FRONT_NINE,
    nine_summed_by,
    number_in_label,
)
from adapters.sources.club_card.cells.typed_names import squeezed
from adapters.sources.club_card.layout.columns import Column, Table


def nines_in_turn(table: Table) -> list[Table]:
    """This one is cut before its second hole 1.

    Hole,1,2,Out,1,2,In
    Par,4,3,7,5,4,9
    """
    for column in table:
        start = _start_of_the_second_nine(column)
        if start and _has_the_same_tees_around(start, table, numbers=column):
            first = [replace(each, cells=each.cells[:start]) for each in table]
            second = [replace(each, cells=each.cells[start:]) for each in table]
            return [first, second]
    return [table]


def _start_of_the_second_nine(column: Column) -> int | None:
    """The row of the first hole after Out, if the count goes back there and an In follows."""
    sums = [nine_summed_by(cell) for cell in column.cells]
    if FRONT_NINE not in sums:
        return None
    out = sums.index(FRONT_NINE)
    numbers = [number_in_label(cell) for cell in column.cells]
    start = next((y for y in range(out, len(numbers)) if numbers[y]), None)
    if start is None or BACK_NINE not in sums[start:]:
        return None
    first = numbers[start] or 0
    it_or_a_later_hole = {first, *range(first, FRONT_NINE.stop)}  # it may be closed on one nine
    return start if it_or_a_later_hole.intersection(numbers[:out]) else None


def _has_the_same_tees_around(start: int, table: Table, numbers: Column) -> bool:
    """Otherwise the holes start again for another tee."""

    def tees_in(rows: range) -> set[str]:
        holes = [y for y in rows if number_in_label(numbers.cells[y])]
        return {
            squeezed(column.cells[y])
            for column in table
            if column.is_headed_just_tee
            for y in holes
        }

    return tees_in(range(start)) == tees_in(range(start, len(numbers.cells)))
