"""The names by which --tee and --par pick a column."""

import re
from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cells.units import COMMON_WORDS, UNITS
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.layout.columns import Column


@dataclass(frozen=True)
class Option:
    """A tee or a Par that the player may pick."""

    column: Column
    # Of a tee
    unit: str | None = None
    grows_with_par: bool = True
    total: int = 0  # of those of its figures that a hole could have
    name_in_rows: str = ""  # on a card with a row for each hole and tee
    other_names: tuple[str, ...] = ()  # that such a card gives it in other columns
    # Of a Par
    is_half_of_a_column: bool = False  # the men's or the women's figures, of cells such as 4/5
    filled_from: str | None = None  # the heading of the Par that fills its gaps
    may_be_the_other_half: bool = False  # of 5/4, where nothing says whose figure comes first
    twin_number: int | None = None  # among Pars with the same heading, from 1

    @property
    def heading(self) -> str:
        return self.column.heading

    @cached_property
    def name(self) -> tuple[str, ...]:
        """The words of its heading, without the unit or the word Par."""
        left_out = UNITS[self.unit] if self.unit else {"par"}
        return tuple(word for word in words_and_numbers_in(self.heading) if word not in left_out)

    @property
    def offered_as(self) -> str:
        if self.twin_number:
            return " ".join([*self.name, str(self.twin_number)])
        return " ".join(self.name) if self.is_half_of_a_column else self.heading

    @cached_property
    def telling_words(self) -> frozenset[str]:
        """Those that tell it from the others: only red, for "Red tee (m)"."""
        return frozenset(self.name) - COMMON_WORDS | telling_words_in(self.name_in_rows)


def telling_words_in(name: str) -> frozenset[str]:
    return frozenset(words_and_numbers_in(name)) - COMMON_WORDS


def named(name: str, options: list[Option]) -> list[Option]:
    """Those whose heading is just the name, or else those whose heading has its words.

    So red picks the first of these tees, and white the second.

        Hole,Par,Red (m),red_white
    """
    exact, partial = [], []
    for option in options:
        words = _words_as_in(option.heading, name)
        is_named = any(is_just(name, text) for text in (option.heading, option.offered_as))
        if is_named or words == option.name:
            exact.append(option)
        elif set(words) <= set(words_and_numbers_in(option.heading)):
            partial.append(option)
    return exact or partial


def is_just(name: str, text: str) -> bool:
    return "".join(_words_as_in(text, name)) == squeezed(text)


def squeezed(name: str) -> str:
    """Without letter case, spaces or punctuation, so that two ways to type it are equal."""
    return "".join(words_and_numbers_in(name))


def as_typed(name: str) -> str:
    """In a form that any shell passes on."""
    text = " ".join(re.findall(r"[\w'\ufffd]+", name.lower()))
    return text if re.fullmatch(r"\w*", text) else f'"{text}"'


def _words_as_in(text: str, name: str) -> tuple[str, ...]:
    """A card that is not in UTF-8 has lost its letters outside ASCII, so the name must too."""
    if "\ufffd" in text:
        name = re.sub(r"[^\0-\x7f]", " ", name)
    return words_and_numbers_in(name)
