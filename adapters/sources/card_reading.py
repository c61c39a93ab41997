"""Identifies the columns and rows of a club's card, by their figures as well as their headings."""

import re
from functools import cached_property
from itertools import filterfalse, takewhile

from adapters.sources.card_labels import names_a_sum, number_in_label, words_in
from adapters.sources.card_numbers import hole_numbers, labels_in_step
from adapters.sources.card_tables import Column, Table
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

MOST_SMALL = 40  # a stroke index, a score or a green's depth goes no higher
RATING = r"\b[2-8]\d([.,/]\d+)+"  # a course rating and any slope, such as 69.5 or 69.5/125
_UNITS = {
    "metres": {"metres", "metre", "meters", "meter", "m"},
    "yards": {"yards", "yard", "yardage", "yds", "yd"},
}
_ENDS_IN_A_WORD = re.compile(r"(.*[0-9])[\s\ufffd]*([A-Za-z]+)\.?")  # 320 m, 320m or 350 yds.
_MENS_RATING = re.compile(rf"\bM\W*(CR\W*)?{RATING}")


class Reading:
    """What one table holds. It can be played if it has exactly one of `pars` and one of `tees`."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def pars(self) -> list[Column]:
        pars = [column for column in self.table if column.pars]
        return [column for column in pars if column.heading.lower() == "par"] or pars

    @cached_property
    def numbers(self) -> Column | None:
        before = takewhile(lambda c: not (c.pars or units_in(c.heading)), self.table)
        leading = (column for column in before if not is_index_or_par(column.heading))
        return hole_numbers(self.table, leading, self._with_a_par_and_a_length)

    @cached_property
    def rows(self) -> list[int]:
        """The holes. A row with a number, a par and a length is one."""
        rows = [y for y in range(len(self.pars[0].cells)) if self._may_be_a_hole(y)]
        return list(filterfalse(self._may_be_a_note, rows)) or rows

    @cached_property
    def has_lengths(self) -> bool:
        others = (column for column in self.table if column is not self.numbers)
        return any(self.long_holes(column) >= len(self.rows) / 2 for column in others)

    @cached_property
    def too_small(self) -> list[Column]:
        """On a putting course every column is small, and the heading alone decides."""
        return [c for c, _ in self._with_a_unit if self.has_lengths and not self.long_holes(c)]

    @cached_property
    def tees(self) -> list[tuple[Column, str]]:
        return [(c, unit) for c, unit in self._with_a_unit if c not in self.too_small]

    @property
    def tee(self) -> Column:
        return self.tees[0][0]

    @property
    def unit(self) -> str:
        return self.tees[0][1]

    @property
    def spare_pars(self) -> list[Column]:
        """The columns of pars other than the one to play, such as Red Par or Par2."""
        headed = (column for column in self.table if "par" in words_in(column.heading).split())
        return [c for c in headed if c is not self.pars[0] and self.holds_pars(c)]

    def label(self, y: int) -> str:
        """The row's hole number as it is typed, or what stands there instead."""
        return self.numbers.cells[y] if self.numbers else ""

    def number_in(self, label: str) -> int | None:
        """Among plain numbers, a label that is out of step may be a note, such as "3 ball"."""
        counts = self._has_only_labels or label in self._labels_in_step
        return number_in_label(label) if counts else as_whole(label)

    def length(self, y: int) -> str:
        """Without its unit. Where no hole has one, "Longest drive,4,250 m" stays a note."""
        if self._has_units_in_cells or self.is_named_a_sum(y):
            return _without_unit(self.tee.cells[y], self.unit)
        return self.tee.cells[y]

    def is_named_a_sum(self, y: int) -> bool:
        """By its label or, if it has none, by the words of any cell."""
        if label := self.label(y):
            return names_a_sum(label)
        names = set(map(words_in, self.row(y)))
        # Beside a hole's par, Out or In only tells which nine the hole is on.
        if len(self.pars[0].cells[y]) == 1:
            names -= {"out", "in"}
        return any(map(names_a_sum, names))

    def row(self, y: int) -> list[str]:
        return [column.cells[y] for column in self.table if column.cells[y]]

    def figures(self, column: Column) -> list[int]:
        """The whole numbers that it gives for the holes."""
        return [n for y in self.rows if (n := self.number_in(column.cells[y])) is not None]

    def holds_pars(self, column: Column) -> bool:
        figures = self.figures(column)
        return sum(figure in PARS for figure in figures) > len(figures) / 2

    def has_other_pars(self, column: Column) -> bool:
        """A hole that it leaves empty has the same par."""
        pairs = ((as_whole(column.cells[y]), as_whole(self.pars[0].cells[y])) for y in self.rows)
        return self.holds_pars(column) and any(other not in (None, par) for other, par in pairs)

    def long_holes(self, column: Column) -> int:
        return sum(is_hole_sized(column.cells[y]) for y in self.rows)

    @cached_property
    def _with_a_unit(self) -> list[tuple[Column, str]]:
        return [(column, unit) for column in self.table for unit in units_in(column.heading)]

    @cached_property
    def _with_a_par_and_a_length(self) -> list[int]:
        pars = enumerate(self.pars[0].figures)
        return [y for y, par in pars if par in PARS and self._has_a_length(y)]

    @cached_property
    def _labels(self) -> list[str]:
        return [self.label(y) for y in self._with_a_par_and_a_length]

    @cached_property
    def _has_only_labels(self) -> bool:
        return bool(self.numbers) and all(as_whole(label) is None for label in self._labels)

    @cached_property
    def _labels_in_step(self) -> set[str]:
        return labels_in_step(self._labels)

    @cached_property
    def _has_units_in_cells(self) -> bool:
        cells = (self.tee.cells[y] for y in self.rows)
        return any(_without_unit(cell, self.unit) != cell for cell in cells)

    def _may_be_a_hole(self, y: int) -> bool:
        if self.is_named_a_sum(y):
            return False
        if self.label(y):
            return as_whole(self.pars[0].cells[y]) in PARS
        # Where holes are numbered, a row without a label may have slipped sideways.
        row = self.row(y)
        return any(as_whole(cell) in PARS for cell in row) if self.numbers else bool(row)

    def _may_be_a_note(self, y: int) -> bool:
        """A labelled row without a number or a length. `card_rows` decides what it is."""
        label = self.label(y)
        return bool(label) and (self.number_in(label) is None or not self._has_a_length(y))

    def _has_a_length(self, y: int) -> bool:
        """While no heading names a unit, any row may have one."""
        lengths = (_without_unit(column.cells[y], unit) for column, unit in self._with_a_unit)
        return not self._with_a_unit or any(map(as_whole, lengths))


def is_hole_sized(text: str) -> bool:
    """By the figure that it starts with, so "350 yds" and "320,5" count too."""
    figure = re.match("[0-9]{1,9}", text)
    return figure is not None and int(figure[0]) > MOST_SMALL


def _without_unit(cell: str, unit: str) -> str:
    """A cell may repeat its heading's unit. Any other stays, to be refused."""
    match = _ENDS_IN_A_WORD.fullmatch(cell)
    return match[1] if match and match[2].lower() in _UNITS[unit] else cell


def units_in(heading: str) -> list[str]:
    words = set(words_in(_MENS_RATING.sub("", heading)).split())
    if is_index_or_par(heading) or ("(M)" in heading and words & _UNITS["yards"]):
        words.discard("m")  # here it stands for men
    return [unit for unit, spellings in _UNITS.items() if words & spellings]


def is_index_or_par(heading: str) -> bool:
    return bool({"hcp", "handicap", "index", "si", "par"} & set(words_in(heading).split()))
