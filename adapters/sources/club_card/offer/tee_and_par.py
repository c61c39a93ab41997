"""A tee and a Par: the two kinds of column that a player may pick."""

from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cells.par_headings import PAR
from adapters.sources.club_card.cells.typed_names import telling_words_in
from adapters.sources.club_card.cells.units import COMMON_WORDS, UNITS
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.layout.columns import Column


@dataclass(frozen=True)
class Tee:
    column: Column  # of its lengths
    unit: str | None
    grows_with_par: bool
    total: int  # of those of its figures that a hole could have
    name_in_rows: str = ""  # on a card with a row for each hole and tee
    other_names: tuple[str, ...] = ()  # that such a card gives it in other columns

    @property
    def heading(self) -> str:
        return self.column.heading

    @property
    def offered_as(self) -> str:
        return self.heading

    @cached_property
    def name(self) -> tuple[str, ...]:
        """The words of its heading, without the unit."""
        left_out = UNITS[self.unit] if self.unit else {PAR}
        return tuple(word for word in words_and_numbers_in(self.heading) if word not in left_out)

    @cached_property
    def telling_words(self) -> frozenset[str]:
        """Only red, for "Red tee (m)"."""
        return (frozenset(self.name) - COMMON_WORDS) | telling_words_in(self.name_in_rows)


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
            return " ".join([*self.name, str(self.twin_number)])
        return " ".join(self.name) if self.is_half_of_a_column else self.heading

    @cached_property
    def name(self) -> tuple[str, ...]:
        """The words of its heading, without the word Par."""
        return tuple(word for word in words_and_numbers_in(self.heading) if word != PAR)

    @cached_property
    def telling_words(self) -> frozenset[str]:
        return telling_words_in(self.heading)
