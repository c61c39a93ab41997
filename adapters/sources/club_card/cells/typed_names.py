"""The name of a tee or a Par may be typed in many ways. These helpers make them equal."""

import re

from adapters.sources.club_card.cells.units import COMMON_WORDS
from adapters.sources.club_card.cells.words_and_figures import (
    as_if_undecoded,
    without_ratings,
    words_and_numbers_in,
)


def telling_words_in(name: str) -> frozenset[str]:
    """Those that tell one tee from another: only red, for "Red tee 68.2/121"."""
    return frozenset(words_and_numbers_in(without_ratings(name))) - COMMON_WORDS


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
    """If the text has lost letters, the name must lose them too."""
    return words_and_numbers_in(as_if_undecoded(name) if "\ufffd" in text else name)
