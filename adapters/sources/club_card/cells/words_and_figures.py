"""What the text in a card's cell holds: words, a figure or a course rating."""

import re
from functools import lru_cache
from unicodedata import normalize

SHORTEST_FULL_HOLE = 41  # a stroke index, a score or a green's depth stays below this
HIGHEST_SCORE = 99  # a figure on its own may be a player's score up to this
LONGEST_HOLE = 800  # in yards or metres
RATING = re.compile(r"\b[2-8]\d([.,/]\d+)+")  # a course rating and any slope: 69.5 or 69.5/125

_JOINT = re.compile(r"(?=[A-Z])(?<=[a-zß-ÿ]{2})")  # as in holeNumber
_TWO_LETTERS = re.compile(r"(?<!\d)([^\W\d]|\ufffd){2}")


@lru_cache(maxsize=10_000)  # each heading is read many times, and may be long
def words_in(text: str) -> tuple[str, ...]:
    """In lower case. A letter that could not be decoded still holds its word together."""
    return tuple(re.findall(r"(?:[^\W\d_]|\ufffd)+", _JOINT.sub(" ", text).lower()))


@lru_cache(maxsize=10_000)
def words_and_numbers_in(text: str) -> tuple[str, ...]:
    """Folded, so that two ways to type one name are equal."""
    return tuple(re.findall(r"[^\W_]+", normalize("NFKC", _JOINT.sub(" ", text)).casefold()))


def has_a_word(text: str) -> bool:
    """A lone letter is none, and nor is the end of 10th or 140yd."""
    return _TWO_LETTERS.search(text) is not None


def has_a_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)


def leading_figure(text: str) -> int:
    """350 for "350", "350 yds" or "350,5", and 0 if the text starts with no figure."""
    figure = re.match("[0-9]{1,9}", text)
    return int(figure[0]) if figure else 0


def slashed_figures(text: str) -> tuple[str, str] | None:
    """The two figures of "4/5" or "36/37"."""
    match = re.fullmatch(r"([0-9]{1,2}) ?/ ?([0-9]{1,2})", text)
    return (match[1], match[2]) if match else None


def is_long_enough_for_a_hole(text: str) -> bool:
    return leading_figure(text) >= SHORTEST_FULL_HOLE
