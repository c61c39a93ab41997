"""The words by which a card marks a tee or a Par as the men's or the women's."""

from collections.abc import Iterable

from adapters.sources.club_card.cells.words_and_figures import words_in

MEN = "men"
WOMEN = "women"
LETTERS_FOR_WOMEN = {"w", "l", "d", "f"}

_WORDS_FOR = {
    MEN: {"men", "mens", "gents", "herr", "herren", "m"},
    WOMEN: {"women", "womens", "ladies", "lady", "dam", "damen", "femmes"} | LETTERS_FOR_WOMEN,
}


def meaning_of(word: str) -> str:
    """MEN or WOMEN for any of their words. Any other word stands for itself."""
    for meaning, words in _WORDS_FOR.items():
        if word in words:
            return meaning
    return word


def men_and_women_in(text: str) -> list[str]:
    return [each for each in map(meaning_of, words_in(text)) if each in (MEN, WOMEN)]


def name_women(words: Iterable[str]) -> bool:
    return any(meaning_of(word) == WOMEN for word in words)
