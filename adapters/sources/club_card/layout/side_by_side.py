"""A table that has two nines beside each other becomes two tables."""

from dataclasses import replace
from itertools import pairwise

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
    repeats = _places_repeated_by_pars(table)
    nines: list[Table] = []
    end = len(table)
    for start in reversed(_possible_starts(table, holes)):
        nine = table[start:end]
        repeats_a_par_to_its_left = any(repeats.get(each.place, start) < start for each in nine)
        if repeats_a_par_to_its_left:
            nines.insert(0, nine)
            end = start
    return [table[:end], *nines]


def _holes_in_the_first_nine(table: Table) -> int:
    """It may be much the shorter, and its columns must not pass for titles."""
    pars = [column for column in table if column.par_count]
    heading = max(pars, key=lambda column: column.par_count).heading.lower()
    return next(column.par_count for column in pars if column.heading.lower() == heading)


def _places_repeated_by_pars(table: Table) -> dict[int, int]:
    """For the place of each Par, the place of the first Par with the same heading."""
    by_heading: dict[str, int] = {}
    pars = [column for column in table if column.par_count]
    return {par.place: by_heading.setdefault(par.heading.lower(), par.place) for par in pars}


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


def _possible_starts(table: Table, holes: int) -> list[int]:
    """The places at which a later nine may start, going by the column that leads the first.

    A sole Hole column leads, wherever it stands. Any other leader may hold labels such as "Hole 1".
    If no later nine is led like it, the first column of plain figures is tried instead.
    """
    headed_hole = [column for column in table if column.is_headed_hole]
    if len(headed_hole) == 1:
        return _led_like(headed_hole[0], table)
    labelled = [each for each in table if sum(map(is_figure_or_sum, each.cells)) > holes / 2]
    plain = [each for each in table if sum(map(bool, each.figures)) > holes / 2]
    for full_columns in (labelled, plain):
        leading = min(headed_hole + full_columns, key=lambda column: column.place, default=None)
        if leading and (starts := _led_like(leading, table)):
            return starts
    return []


def _led_like(leading: Column, table: Table) -> list[int]:
    """The places of the later columns with its heading, or else of those with hole numbers."""
    later = table[leading.place + 1 :]
    again = [column.place for column in later if column.heading.lower() == leading.heading.lower()]
    return again or [column.place for column in later if _may_number_a_later_nine(column)]


def _may_number_a_later_nine(column: Column) -> bool:
    """Plain numbers must start at 10, or they could be scores. Labels must count up.

    Front,Par,m,Back,Par,m
    1,4,320,10,5,455
    2,3,140,11,4,300
    """
    first_two = column.cells[:2]
    are_labels = all(number_in_label(cell) and not as_whole(cell) for cell in first_two)
    return (are_labels and _mostly_counts_up(column)) or column.figures[:2] == [10, 11]


def _mostly_counts_up(column: Column) -> bool:
    """A stroke index of 5/6 and a time of 14 min look like labels, but do not go up by one."""
    numbers = filter(None, map(number_in_label, column.cells))
    steps = [after - before for before, after in pairwise(numbers)]
    return steps.count(1) > len(steps) / 2
