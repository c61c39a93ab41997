"""A table is a list of columns. `y` counts its rows, from 0 for the first below the headings."""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters.sources.club_card.cells.hole_labels import names_a_sum
from adapters.sources.club_card.cells.par_headings import says_par
from adapters.sources.club_card.cells.words_and_figures import (
    has_a_digit,
    slashed_figures,
    words_in,
)
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_HOLE_HEADINGS = ("hole", "hole no", "hole number", "number")
_TEE_HEADINGS = ("tee", "colour", "color")
_WORDS_FOR_TEE = {*_TEE_HEADINGS, "tees", "name", "set", "box"}


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[str]
    place: int  # how many of the card's columns come before it

    @property
    def figures(self) -> list[int | None]:
        return [as_whole(cell) for cell in self.cells]

    @property
    def is_headed_hole(self) -> bool:
        return " ".join(words_in(self.heading)) in _HOLE_HEADINGS

    @property
    def is_headed_tee(self) -> bool:
        return any(word.startswith(_TEE_HEADINGS) for word in words_in(self.heading))

    @property
    def is_headed_just_tee(self) -> bool:
        """Tee, Colour or tee_name, but not Tee shot or Flag colour."""
        return self.is_headed_tee and _WORDS_FOR_TEE.issuperset(words_in(self.heading))

    @property
    def is_headed_id(self) -> bool:
        """Such a column counts the rows of an export. hole_id may well count the holes."""
        words = words_in(self.heading)
        return "id" in words and "hole" not in words

    @property
    def par_count(self) -> int:
        """How many cells hold a valid par, or 0 if the heading is not Par."""
        return sum(map(is_one_par_or_two, self.cells)) if says_par(self.heading) else 0


Table = list[Column]


def filled_cells(table: Table, y: int) -> tuple[str, ...]:
    return tuple(column.cells[y] for column in table if column.cells[y])


def is_a_par(cell: str) -> bool:
    return as_whole(cell) in PARS


def is_one_par_or_two(cell: str) -> bool:
    """As 4, or as 4/5 for men and women."""
    figures = slashed_figures(cell)
    return all(map(is_a_par, figures)) if figures else is_a_par(cell)


def is_figure_or_sum(cell: str) -> bool:
    """What the cells of a table hold, unlike those of a title or a footnote."""
    return has_a_digit(cell) or names_a_sum(cell)
