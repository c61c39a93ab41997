"""Identifies the columns and rows of a club's card, by their figures as well as their headings."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, takewhile

from adapters.sources.club_card import cell_text
from adapters.sources.club_card.hole_numbers import hole_numbers, labels_in_step
from adapters.sources.club_card.tables import Column, Table
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

MOST_SMALL = 40  # a stroke index, a score or a green's depth goes no higher
_SCALE = {3: 1, 4: 1.55, 5: 1.65}  # the least by which a tee's holes grow with par
_CLEARLY_LESS = 0.75  # of one growth against another
_SAYS_PAR = re.compile(r"\bpar\b(?! s\b)")  # Par2 does, but the note "Par 4s" does not
_ENDS_IN_A_WORD = re.compile(r"(.*[0-9])[\s\ufffd]*([A-Za-z]+)\.?")  # 320 m, 320m or 350 yds.


@dataclass(eq=False)
class Reading:
    """What one table holds, when it is played with this Par and from this tee."""

    table: Table
    par: Column
    tee: Column
    unit: str

    @classmethod
    def survey(cls, table: Table) -> "Reading":
        """A first reading, by the plainest Par. It stands in for the tee until that is known."""
        par = max(table, key=lambda c: (c.pars > 0, cell_text.folded(c.heading) == ["par"], c.pars))
        return cls(table, par, par, unit="")

    @cached_property
    def numbers(self) -> Column | None:
        before = takewhile(lambda c: not (c.pars or cell_text.units_in(c.heading)), self.table)
        leading = (column for column in before if not cell_text.is_index_or_par(column.heading))
        return hole_numbers(self.table, leading, self._with_a_par_and_a_length)

    @cached_property
    def rows(self) -> list[int]:
        """The holes. A row with a number, a par and a length is one."""
        rows = [y for y in range(self._first_rating) if self._may_be_a_hole(y)]
        return list(filterfalse(self._may_be_a_note, rows)) or rows

    @cached_property
    def lengths(self) -> list[Column]:
        """The columns of every tee. One that fails to grow with par, as another does, is none."""
        half = len(self.rows) / 2
        counts = [(c, self.long_holes(c)) for c in self.table if c is not self.numbers]
        # On a putting course every figure is small, and a unit in the heading alone decides.
        fewest = any(count >= half for _, count in counts)
        sized = [c for c, n in counts if n >= (fewest if cell_text.units_in(c.heading) else half)]
        growths = [self.growth(column, self.par) for column in sized]
        least = min(1, _CLEARLY_LESS * max(growths, default=0))
        return [column for column, growth in zip(sized, growths, strict=True) if growth > least]

    @cached_property
    def spare_pars(self) -> list[Column]:
        """The columns of pars other than the one to play, such as Red Par or Par2."""
        headed = (c for c in self.table if _SAYS_PAR.search(cell_text.words_in(c.heading)))
        return [c for c in headed if c is not self.par and self.holds_pars(c)]

    def label(self, y: int) -> str:
        """The row's hole number as it is typed, or what stands there instead."""
        return self.numbers.cells[y] if self.numbers else ""

    def number_in(self, label: str) -> int | None:
        """Among plain numbers, a label that is out of step may be a note, such as "3 ball"."""
        counts = self._has_only_labels or label in self._labels_in_step
        return cell_text.number_in_label(label) if counts else as_whole(label)

    def length(self, y: int) -> str:
        """Without its unit. Where no hole has one, "Longest drive,4,250 m" stays a note."""
        if self._has_units_in_cells or self.is_named_a_sum(y):
            return self._without_unit(y)
        return self.tee.cells[y]

    def is_named_a_sum(self, y: int) -> bool:
        """By its label or, if it has none, by the words of any cell."""
        if label := self.label(y):
            return cell_text.names_a_sum(label)
        names = set(map(cell_text.words_in, self.row(y)))
        # Beside a hole's par, Out or In only tells which nine the hole is on.
        if len(self.par.cells[y]) == 1:
            names -= {"out", "in"}
        return any(map(cell_text.names_a_sum, names))

    def row(self, y: int) -> list[str]:
        return [column.cells[y] for column in self.table if column.cells[y]]

    def figures(self, column: Column) -> list[int]:
        """The whole numbers that it gives for the holes."""
        return [n for y in self.rows if (n := self.number_in(column.cells[y])) is not None]

    def holds_pars(self, column: Column) -> bool:
        figures = self.figures(column)
        return sum(figure in PARS for figure in figures) > len(figures) / 2

    def differs(self, column: Column, par: Column) -> bool:
        """A hole that the column leaves empty has the same par."""
        pairs = ((as_whole(column.cells[y]), as_whole(par.cells[y])) for y in self.rows)
        return any(its not in (None, other) for its, other in pairs)

    def long_holes(self, column: Column) -> int:
        return sum(is_hole_sized(column.cells[y]) for y in self.rows)

    def growth(self, column: Column, par: Column) -> float:
        """How its middle figure grows from the lowest par to the highest. A tee reaches 1."""
        by_par = defaultdict(list)
        for y in self.rows:
            by_par[as_whole(par.cells[y])].append(_figure(column.cells[y]))
        groups = (sorted(n / _SCALE[each] for n in filter(None, by_par[each])) for each in PARS)
        filled = list(filter(None, groups))
        short, *_, long = filled if len(filled) > 1 else ([1], [1])
        return long[(len(long) - 1) // 2] / short[len(short) // 2]  # the lesser of two middles

    @cached_property
    def _with_a_par_and_a_length(self) -> list[int]:
        pars = enumerate(self.par.figures)
        return [y for y, par in pars if par in PARS and as_whole(self._without_unit(y))]

    @property
    def _first_rating(self) -> int:
        """After the last par, a course rating ends the holes. What follows it may be a slope."""
        pars = self.par.cells
        tail = takewhile(lambda y: not pars[y], reversed(range(len(pars))))
        rated = (y for y in tail if any(map(cell_text.RATING.fullmatch, self.row(y))))
        return min(rated, default=len(pars))

    @cached_property
    def _has_only_labels(self) -> bool:
        labels = map(self.label, self._with_a_par_and_a_length)
        return bool(self.numbers) and all(as_whole(label) is None for label in labels)

    @cached_property
    def _labels_in_step(self) -> set[str]:
        return labels_in_step(list(map(self.label, self._with_a_par_and_a_length)))

    @cached_property
    def _has_units_in_cells(self) -> bool:
        return any(self._without_unit(y) != self.tee.cells[y] for y in self.rows)

    def _may_be_a_hole(self, y: int) -> bool:
        if self.is_named_a_sum(y):
            return False
        if self.label(y):
            return as_whole(self.par.cells[y]) in PARS
        # Where holes are numbered, a row without a label may have slipped sideways.
        row = self.row(y)
        return any(as_whole(cell) in PARS for cell in row) if self.numbers else bool(row)

    def _may_be_a_note(self, y: int) -> bool:
        """A labelled row without a number or a length. `rows.py` decides what it is."""
        label, length = self.label(y), as_whole(self._without_unit(y))
        return bool(label) and (self.number_in(label) is None or not length)

    def _without_unit(self, y: int) -> str:
        """A cell may repeat the tee's unit. Any other stays, to be refused."""
        cell, spellings = self.tee.cells[y], cell_text.UNITS.get(self.unit, ())
        match = _ENDS_IN_A_WORD.fullmatch(cell)
        return match[1] if match and match[2].lower() in spellings else cell


def is_hole_sized(text: str) -> bool:
    return _figure(text) > MOST_SMALL


def _figure(text: str) -> int:
    """The one that it starts with, so "350 yds" and "320,5" count too."""
    figure = re.match("[0-9]{1,9}", text)
    return int(figure[0]) if figure else 0
