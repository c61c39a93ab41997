"""A tee and a Par: the two kinds of column that a player may pick."""

from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cells.par_headings import PAR
from adapters.sources.club_card.cells.typed_names import telling_words_in
from adapters.sources.club_card.cells.units import UNITS
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.layout.columns import Column


@dataclass(frozen=True)
class Tee:
    column: Column  # of its lengths
    unit: str | None
    name_in_rows: str = ""  # on a card with a row for each hole and tee

    @property
    def heading(self) -> str:
        return self.column.heading

    @property
    def offered_as(self) -> str:
        return self.heading

    @property
    def name(self) -> str:
        return self.name_in_rows or self.heading

    @cached_property
    def heading_words(self) -> tuple[str, ...]:
        """Without the unit."""
        left_out = UNITS[self.unit] if self.unit else {PAR}
        return tuple(word for word in words_and_numbers_in(self.heading) if word not in left_out)

    @cached_property
    def telling_words(self) -> frozenset[str]:
        """Only red, for "Red tee (m)"."""
        unit = UNITS[self.unit] if self.unit and not self.name_in_rows else set()
        return telling_words_in(self.name) - unit


@dataclass(frozen=True)
class Par:
    column: Column
    filled_from: str | None = None  # the heading of the Par that fills its gaps
    is_half_of_a_column: bool = False  # the men's or the women's figures, of cells such as 4/5
    may_be_the_other_half: bool = False  # of 5/4, where nothing says whose figure comes first
    twin_number: int | None = None  # among Pars with the same heading, from 1

    @property
    def heading(self) -> str:
        return self.column.heading

    @property
    def offered_as(self) -> str:
        if self.twin_number:
            return " ".join([*self.heading_words, str(self.twin_number)])
        return " ".join(self.heading_words) if self.is_half_of_a_column else self.heading

    @cached_property
    def heading_words(self) -> tuple[str, ...]:
        """Without the word Par."""
        return tuple(word for word in words_and_numbers_in(self.heading) if word != PAR)

    @cached_property
    def telling_words(self) -> frozenset[str]:
        return telling_words_in(self.heading)
