"""Identifies the columns and rows of a club's card, by their figures as well as their headings."""

import re
from itertools import filterfalse, takewhile

from adapters.sources.card_tables import SUMS, Column, Table, words_in
from adapters.sources.schemas import MOST_HOLES, as_whole
from domain.golf.course import PARS

MOST_SMALL = 40  # a stroke index, a score or a green's depth goes no higher
RATING = r"\b[2-8]\d([.,/]\d+)+"  # a course rating and any slope, such as 69.5 or 69.5/125
_LABEL = re.compile(r"\D*([0-9]{1,2})(/[0-9]{1,2})?\D*")  # Hole 1, #1, 1st, 1. Burn or 1/10
_UNITS = {
    "metres": {"metres", "metre", "meters", "meter", "m"},
    "yards": {"yards", "yard", "yardage", "yds", "yd"},
}
_MENS_RATING = re.compile(rf"\bM\W*(CR\W*)?{RATING}")


class Reading:
    """What one table holds. It can be played if it has exactly one of `pars` and one of `tees`.

    Its `rows` are the holes. A row with a number, a par and a length is one.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        pars = [column for column in table if column.pars]
        self.pars = [column for column in pars if column.heading.lower() == "par"] or pars
        self.numbers = _hole_numbers(table, self.pars[0])
        others = [column for column in table if column is not self.numbers]
        self._named = [(column, unit) for column in others for unit in units_in(column.heading)]
        rows = [y for y in range(len(self.pars[0].cells)) if self._may_be_a_hole(y)]
        labels = (self.label(y) for y in filter(self._has_a_length, rows))
        self._is_labelled = bool(self.numbers) and all(as_whole(each) is None for each in labels)
        self.rows = list(filterfalse(self._may_be_a_note, rows)) or rows
        self.has_lengths = any(self.long_holes(c) >= len(self.rows) / 2 for c in others)
        # On a putting course every column is small, and the heading alone decides.
        self.too_small = [c for c, _ in self._named if self.has_lengths and not self.long_holes(c)]
        self.tees = [(c, unit) for c, unit in self._named if c not in self.too_small]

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
        """A label such as "Hole 1" gives a number only if no hole has a plain one."""
        if self._is_labelled and (match := _LABEL.fullmatch(label)):
            return int(match[1])
        return as_whole(label)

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

    def _may_be_a_hole(self, y: int) -> bool:
        row, par = self.row(y), self.pars[0].cells[y]
        if label := self.label(y):
            return as_whole(par) in PARS and words_in(label) not in SUMS
        # Beside a hole's par, Out or In only tells which nine the hole is on.
        sums = ("total", "tot") if len(par) == 1 else SUMS
        if any(words_in(cell) in sums for cell in row):
            return False
        # Where holes are numbered, a row without a label may have slipped sideways.
        return any(as_whole(cell) in PARS for cell in row) if self.numbers else bool(row)

    def _may_be_a_note(self, y: int) -> bool:
        """A labelled row without a number or a length. `card_rows` decides what it is."""
        label = self.label(y)
        return bool(label) and (self.number_in(label) is None or not self._has_a_length(y))

    def _has_a_length(self, y: int) -> bool:
        """While no heading names a unit, any row may have one."""
        return not self._named or any(as_whole(column.cells[y]) for column, _ in self._named)


def is_hole_sized(text: str) -> bool:
    """By the figure that it starts with, so "350 yds" and "320,5" count too."""
    figure = re.match("[0-9]{1,9}", text)
    return figure is not None and int(figure[0]) > MOST_SMALL


def _hole_numbers(table: Table, par: Column) -> Column | None:
    headed = (column for column in table if column.is_headed_hole)
    leading = takewhile(lambda column: not (column.pars or units_in(column.heading)), table)
    counting = (c for c in leading if _counts_up(c, par) and not is_index_or_par(c.heading))
    return next(headed, None) or next(counting, None)


def _counts_up(column: Column, par: Column) -> bool:
    """By one, within 1 to 18. A mistyped number is passed over here, and refused later."""
    pairs = zip(column.figures, par.figures, strict=True)
    rows = [(n, its_par in PARS) for n, its_par in pairs if n is not None or its_par in PARS]
    starts = [n - y for y, (n, has_par) in enumerate(rows) if has_par and n and n <= MOST_HOLES]
    return len(set(starts)) == 1 and starts[0] > 0 and len(starts) >= par.pars / 2


def units_in(heading: str) -> list[str]:
    words = set(words_in(_MENS_RATING.sub("", heading)).split())
    if is_index_or_par(heading) or ("(M)" in heading and words & _UNITS["yards"]):
        words.discard("m")  # here it stands for men
    return [unit for unit, spellings in _UNITS.items() if words & spellings]


def is_index_or_par(heading: str) -> bool:
    return bool({"hcp", "handicap", "index", "si", "par"} & set(words_in(heading).split()))
