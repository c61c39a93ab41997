"""What the text in a card's cell holds: words, a figure or a course rating."""

import re
from functools import lru_cache
from unicodedata import normalize

from adapters.sources.club_card.cells.vocabulary import COLOURS, NAMES_OF_TEES, WORDS_FOR_LENGTH

SHORTEST_FULL_HOLE = 41  # a stroke index, a score or a green's depth stays below this
HIGHEST_SCORE = 99  # a figure on its own may be a player's score up to this
LONGEST_HOLE = 800  # in yards or metres
RATING = re.compile(r"\b[2-8]\d([.,/]\d+)+")  # a course rating and any slope: 69.5 or 69.5/125

_RATING_IN_A_HEADING = re.compile(
    rf"\b(cr|slope)\W?\W?\d+([.,/]\d+)*|{RATING.pattern}", re.IGNORECASE
)
_JOINT = re.compile(r"(?=[A-Z])(?<=[a-zß-ÿ]{2})")  # as in holeNumber
_NAMES_OF_PARS = "|".join(sorted(NAMES_OF_TEES))
_NAME_JOINED_TO_PAR = re.compile(rf"(?<![^\W_])({_NAMES_OF_PARS})(?=par(?![^\W_]))", re.IGNORECASE)
_TWO_LETTERS = re.compile(r"(?<!\d)([^\W\d]|\ufffd){2}")


def as_if_undecoded(text: str) -> str:
    """A card that is not in UTF-8 has lost its letters outside ASCII."""
    return re.sub(r"[^\0-\x7f]", "\ufffd", text)


@lru_cache(maxsize=10_000)  # each heading is read many times, and may be long
def words_in(text: str) -> tuple[str, ...]:
    """In lower case. A letter that could not be decoded still holds its word together."""
    return tuple(re.findall(r"(?:[^\W\d_]|\ufffd)+", _parted(text).lower()))


@lru_cache(maxsize=10_000)
def words_and_numbers_in(text: str) -> tuple[str, ...]:
    """Folded, so that two ways to type one name are equal."""
    return tuple(re.findall(r"[^\W_]+", normalize("NFKC", _parted(text)).casefold()))


def without_ratings(heading: str) -> str:
    return _RATING_IN_A_HEADING.sub(" ", heading.replace("_", " "))


def count_of_ratings(heading: str) -> int:
    """A slope belongs to a course rating, so "CR 69.5 Slope 121" has one."""
    found = _RATING_IN_A_HEADING.finditer(heading.replace("_", " "))
    return sum(not each[0].lower().startswith("slope") for each in found)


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


def _parted(text: str) -> str:
    """With a space between words that are joined, as in holeNumber or Damenpar."""
    return _NAME_JOINED_TO_PAR.sub(r"\1 ", _JOINT.sub(" ", _with_known_words_whole(text)))


def _with_known_words_whole(text: str) -> str:
    """Röd and Längd are still known if their ö and ä could not be decoded."""
    if "\ufffd" not in text:
        return text
    for word in COLOURS | WORDS_FOR_LENGTH:
        if not word.isascii():
            text = re.sub(f"(?i)(?<![a-z]){as_if_undecoded(word)}", word, text)
    return text
