"""What the text in a card's cell says: its words, a unit, a hole's number or the name of a sum."""

import re
from functools import lru_cache
from unicodedata import normalize

from adapters.sources.schemas import METRES, as_whole

UNITS = {"metres": set(METRES), "yards": {"yards", "yard", "yardage", "yds", "yd"}}
NO_NAME = {"length", "lengths", "distance", "in", "hole", "tee", "tees", "par", "s"}
RATING = re.compile(r"\b[2-8]\d([.,/]\d+)+")  # a course rating and any slope: 69.5 or 69.5/125
_NOT_METRES = re.compile(rf"\bM\W*(CR\W*)?{RATING.pattern}|(?<![A-Za-z])[Mm]\d")  # M 69.5, m04
_LABEL = re.compile(r"\D*([0-9]{1,2})(/[0-9]{1,2})?\D*")
_JOINT = re.compile(r"(?=[A-Z])(?<=[a-zß-ÿ]{2})")  # as in holeNumber


@lru_cache(maxsize=10_000)  # each heading is read many times, and may be long
def words_in(text: str) -> str:
    """In lower case. A letter that could not be decoded still holds its word together."""
    return " ".join(re.findall(r"(?:[^\W\d_]|\ufffd)+", _JOINT.sub(" ", text).lower()))


@lru_cache(maxsize=10_000)
def folded(name: str) -> list[str]:
    """A name's words and numbers, in lower case."""
    return re.findall(r"[^\W_]+", normalize("NFKC", _JOINT.sub(" ", name)).casefold())


@lru_cache(maxsize=10_000)
def units_in(heading: str, m_is_men: bool = False) -> list[str]:
    words = set(words_in(_NOT_METRES.sub("", heading)).split())
    # A capital M beside a tee's name may stand for men, unless all is in capitals.
    is_in_capitals = heading.replace("M", "").isupper() and not words & UNITS["yards"]
    is_capital = not is_in_capitals and re.search(r"(?<![A-Z])M(?![A-Za-z])", heading)
    is_beside_a_name = is_capital and set(folded(heading)) - NO_NAME - {"m"}
    if m_is_men or is_beside_a_name or is_index_or_par(heading):
        words.discard("m")
    return [unit for unit, spellings in UNITS.items() if words & spellings]


def is_index_or_par(heading: str) -> bool:
    return bool({"hcp", "handicap", "index", "si", "par"} & set(words_in(heading).split()))


def number_in_label(label: str) -> int | None:
    """1 for "1", "Hole 1", "#1", "1st", "1. Burn" or "1/10"."""
    match = _LABEL.fullmatch(label)
    return int(match[1]) if match else as_whole(label)


def names_a_sum(label: str) -> bool:
    """True of "Out" and "Out 1-9", but "9 (Out)" names a hole."""
    return words_in(label) in ("out", "in", "total", "tot") and number_in_label(label) is None
