"""Every way in which a heading is tested for the word Par."""

import re
from functools import lru_cache

from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in, words_in

PAR = "par"

_WORDS_FOR_A_STROKE_INDEX = ("hcp", "handicap", "index", "si")
_BEFORE_A_FIGURE = re.compile(rf"{PAR}\W*\d", re.IGNORECASE)
_OF_A_SECOND_NINE = re.compile(rf"{PAR}[\W_]*(\d\b|back)", re.IGNORECASE)
_NOT_IN_THE_PLURAL = re.compile(rf"\b{PAR}\b(?! s\b)")


def is_just_par(heading: str) -> bool:
    """As Par and PAR: are."""
    return words_and_numbers_in(heading) == (PAR,)


@lru_cache(maxsize=10_000)
def says_par(heading: str) -> bool:
    """Clearly enough to start a table, as Men's Par does. "Par 72" is a title."""
    return PAR in words_in(heading) and not _BEFORE_A_FIGURE.search(heading)


def may_say_par(heading: str) -> bool:
    """Enough for a further Par in a table, as Par2 does. "Par 4s" is a note."""
    return _NOT_IN_THE_PLURAL.search(" ".join(words_in(heading))) is not None


def says_second_par(heading: str) -> bool:
    """As Par2 and Par (back) do."""
    return _OF_A_SECOND_NINE.search(heading) is not None


def is_index_or_par(heading: str) -> bool:
    return any(word == PAR or word in _WORDS_FOR_A_STROKE_INDEX for word in words_in(heading))
