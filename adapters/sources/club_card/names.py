"""The name by which --tee or --par picks a column."""

import re
from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cell_text import NO_NAME, UNITS, folded, units_in, words_in
from adapters.sources.club_card.tables import Column


@dataclass
class Option:
    """A tee or a Par that the player may pick."""

    column: Column
    unit: str | None = None

    @cached_property
    def name(self) -> list[str]:
        """The parts of its heading, without the unit or the word Par."""
        aside = UNITS.get(str(self.unit), {"par"})
        return [part for part in folded(self.column.heading) if part not in aside]

    @cached_property
    def telling_words(self) -> frozenset[str]:
        return frozenset(self.name) - NO_NAME


def with_units(tees: list[Column]) -> list[Option]:
    """Beside a tee for women, ladies, femmes or Damen, any m may stand for men."""
    womens = [tee for tee in tees if {"w", "l", "f", "d"} & set(words_in(tee.heading).split())]
    options = []
    for tee in tees:
        units = units_in(tee.heading, m_is_men=any(other is not tee for other in womens))
        options.append(Option(tee, units[0] if len(units) == 1 else None))
    return options


def named(name: str, options: list[Option]) -> list[Option]:
    """Those whose heading is just the name, or else those whose heading has its words."""
    pairs = [(option, option.column.heading) for option in options]
    exact = [o for o, text in pairs if is_just(name, text) or _as_in(text, name) == o.name]
    return exact or [o for o, text in pairs if set(_as_in(text, name)) <= set(folded(text))]


def is_just(name: str, text: str) -> bool:
    return "".join(_as_in(text, name)) == "".join(folded(text))


def as_typed(name: str) -> str:
    """In a form that any shell passes on."""
    text = " ".join(re.findall(r"[\w'\ufffd]+", name.lower()))
    return text if re.fullmatch(r"\w*", text) else f'"{text}"'


def _as_in(text: str, name: str) -> list[str]:
    """A card that is not in UTF-8 has lost its letters outside ASCII, so the name must too."""
    return folded(re.sub(r"[^\0-\x7f]", " ", name) if "\ufffd" in text else name)
