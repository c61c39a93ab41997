"""The name of a tee or a Par may be typed in many ways. These helpers make them equal."""

import re

from adapters.sources.club_card.cells.units import COMMON_WORDS
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in


def telling_words_in(name: str) -> frozenset[str]:
    """Those that tell one tee from another: only red, for "Red tee"."""
    return frozenset(words_and_numbers_in(name)) - COMMON_WORDS


def is_just(name: str, text: str) -> bool:
    return "".join(words_as_in(text, name)) == squeezed(text)


def squeezed(name: str) -> str:
    """Without letter case, spaces or punctuation."""
    return "".join(words_and_numbers_in(name))


def as_typed(name: str) -> str:
    """In a form that any shell passes on."""
    text = " ".join(re.findall(r"[\w'\ufffd]+", name.lower()))
    return text if re.fullmatch(r"\w*", text) else f'"{text}"'


def words_as_in(text: str, name: str) -> tuple[str, ...]:
    """A card that is not in UTF-8 has lost its letters outside ASCII, so the name must too."""
    if "\ufffd" in text:
        name = re.sub(r"[^\0-\x7f]", " ", name)
    return words_and_numbers_in(name)
