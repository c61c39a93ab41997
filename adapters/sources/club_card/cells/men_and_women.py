"""How a card marks a tee or a Par as the men's or the women's."""

import re
from collections.abc import Iterable

from adapters.sources.club_card.cells.typed_names import telling_words_in
from adapters.sources.club_card.cells.units import WORDS_FOR_UNITS
from adapters.sources.club_card.cells.vocabulary import (
    LETTERS_FOR_MEN,
    LETTERS_FOR_WOMEN,
    WORDS_FOR_MEN,
    WORDS_FOR_WOMEN,
)
from adapters.sources.club_card.cells.words_and_figures import (
    count_of_ratings,
    words_and_numbers_in,
    words_in,
)

MEN = "men"
WOMEN = "women"

# As in Red (W), Red W or red_w. The m of "Red m" is written as a unit is.
_LETTER_AFTER_A_WORD = re.compile(r"(?:(?:\(|\w )(?!m)|\w_)([A-Za-z])(?![^ _):])")


def meaning_of(word: str) -> str:
    """MEN or WOMEN for any of their words and letters. Any other word stands for itself."""
    if word in WORDS_FOR_MEN or word in LETTERS_FOR_MEN:
        return MEN
    if word in WORDS_FOR_WOMEN or word in LETTERS_FOR_WOMEN:
        return WOMEN
    return word


def men_and_women_in(text: str) -> list[str]:
    return [each for each in map(meaning_of, words_in(text)) if each in (MEN, WOMEN)]


def has_a_word_for_women(words: Iterable[str]) -> bool:
    """Or a letter for them."""
    return any(meaning_of(word) == WOMEN for word in words)


def whose_tee(name: str, m_is_for_men: bool = False) -> str | None:
    """MEN or WOMEN, if the name says one of them: by a word, or by a letter after the name."""
    if count_of_ratings(name) > 1:  # it is rated for both, as in White M 69.5/121 W 74.0/128
        return None
    words = [word for word in telling_words_in(name) - WORDS_FOR_UNITS if len(word) > 1]
    letters = _LETTER_AFTER_A_WORD.findall(" ".join(name.split())) if words else []
    if not m_is_for_men:
        letters = [letter for letter in letters if letter.lower() != "m"]
    found = set(men_and_women_in(" ".join(words)) or men_and_women_in(" ".join(letters)))
    return found.pop() if len(found) == 1 else None


def words_without_possessive(text: str) -> list[str]:
    """Only men, for "Men's"."""
    return [word for word in words_and_numbers_in(text) if word != "s"]


def is_just_men_or_women(heading: str) -> bool:
    """As Women and Men's are. A letter alone may be a player's initial."""
    words = words_without_possessive(heading)
    return len(words) == 1 and words[0] in WORDS_FOR_MEN | WORDS_FOR_WOMEN
