"""A plain heading names a tee or its lengths, and nothing else. A unit alone does not make one."""

import re

from adapters.sources.club_card.cells.typed_names import telling_words_in
from adapters.sources.club_card.cells.units import WORDS_FOR_UNITS
from adapters.sources.club_card.cells.vocabulary import (
    LETTERS_FOR_MEN,
    LETTERS_FOR_WOMEN,
    NAMES_OF_TEES,
)
from adapters.sources.club_card.cells.words_and_figures import without_ratings

_TEES_FIGURE = re.compile(r"\d\d?")


def is_plain(heading: str) -> bool:
    """As Length (m), Red (W) yards and 48 m are, but not Carry (m)."""
    with_figures_apart = re.sub(r"\d+", r" \g<0> ", without_ratings(heading))  # as in Gul58m
    words = telling_words_in(with_figures_apart) - WORDS_FOR_UNITS
    names = {word for word in words if word in NAMES_OF_TEES or _TEES_FIGURE.fullmatch(word)}
    # On its own, a letter may stand for a width, a height or a depth.
    letters = LETTERS_FOR_MEN | LETTERS_FOR_WOMEN if names else set()
    return words <= names | letters
