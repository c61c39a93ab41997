"""A table that has two nines beside each other becomes two tables."""

from collections.abc import Callable
from dataclasses import replace

from adapters.sources.club_card.cells.hole_labels import number_in_label
from adapters.sources.club_card.layout.columns import Column, Table, is_figure_or_sum
from adapters.sources.schemas import as_whole


def nines_side_by_side(table: Table) -> list[Table]:
    """Cuts where a nine may start, if a Par heading comes again from there on.

    The first of these is cut before its second Hole. The other is one nine with two Pars.

        Hole,Par,m,Hole,Par,m
        Hole,Par,m,Hole,Red Par
    """
    holes = _holes_in_the_first_nine(table)
    table = _without_titles(table, holes)
    # Labels such as "Hole 1" may lead each nine. If they lead only one, plain figures decide.
    starts = _starts(table, holes, is_figure_or_sum) or _starts(table, holes, as_whole)
    repeated_pars = _repeated_pars(table)
    nines: list[Table] = []
    end = len(table)
    for start in reversed(starts):
        if any(first < start <= again < end for first, again in repeated_pars):
            nines.insert(0, table[start:end])
            end = start
    return [table[:end], *nines]


def _holes_in_the_first_nine(table: Table) -> int:
    """It may be much the shorter, and its columns must not pass for titles."""
    pars = [column for column in table if column.par_count]
    heading = max(pars, key=lambda column: column.par_count).heading.lower()
    return next(column.par_count for column in pars if column.heading.lower() == heading)


def _repeated_pars(table: Table) -> list[tuple[int, int]]:
    """For each Par whose heading has come before: the place of the first, and its own."""
    first_places: dict[str, int] = {}
    repeated = []
    for column in table:
        if column.par_count:
            first = first_places.setdefault(column.heading.lower(), column.place)
            if first < column.place:
                repeated.append((first, column.place))
    return repeated


def _without_titles(table: Table, holes: int) -> Table:
    """Blanks the heading of each leading column that has figures for at most half of the holes.

    Where the holes run across, a title becomes such a column, and could pass for a tee.

        Yards Creek,128
        Hole,1,2
        Par,4,3
    """
    table = list(table)
    for column in table:
        figures = sum(map(is_figure_or_sum, column.cells))
        if figures > holes / 2:
            break
        holds_names = figures == 0 and any(column.cells)
        is_a_par_with_gaps = column.par_count > 0
        if not (holds_names or is_a_par_with_gaps or column.is_headed_tee):
            table[column.place] = replace(column, heading="")
    return table


def _starts(table: Table, holes: int, is_filled: Callable[[str], object]) -> list[int]:
    """Where a later nine may start: at the first full column's heading again, or at its numbers."""

    def is_full(column: Column) -> bool:
        return sum(1 for cell in column.cells if is_filled(cell)) > holes / 2

    first = next(column for column in table if column.is_headed_hole or is_full(column))
    later = table[first.place + 1 :]
    again = [column.place for column in later if column.heading.lower() == first.heading.lower()]
    return again or [column.place for column in later if _may_number_a_later_nine(column)]


def _may_number_a_later_nine(column: Column) -> bool:
    """Plain numbers must start at 10, or they could be scores. Labels may start anywhere.

    Front,Par,m,Back,Par,m
    1,4,320,10,5,455
    2,3,140,11,4,300
    """
    first_two = column.cells[:2]
    are_labels = all(number_in_label(cell) and not as_whole(cell) for cell in first_two)
    return are_labels or column.figures[:2] == [10, 11]
