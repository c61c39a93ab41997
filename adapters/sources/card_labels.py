"""What the text in a card's cell says: its words, a hole's number, or the name of a sum."""

import re
from functools import lru_cache

from adapters.sources.schemas import as_whole

SUMS = ("out", "in", "total", "tot")
_LABEL = re.compile(r"\D*([0-9]{1,2})(/[0-9]{1,2})?\D*")


@lru_cache(maxsize=10_000)  # each heading is read many times, and may be long
def words_in(text: str) -> str:
    """In lower case. A letter that could not be decoded still holds its word together."""
    return " ".join(re.findall(r"(?:[^\W\d_]|\ufffd)+", text.lower()))


def number_in_label(label: str) -> int | None:
    """1 for "1", "Hole 1", "#1", "1st", "1. Burn" or "1/10"."""
    match = _LABEL.fullmatch(label)
    return int(match[1]) if match else as_whole(label)


def names_a_sum(label: str) -> bool:
    """True of "Out" and "Out 1-9", but "9 (Out)" names a hole."""
    return words_in(label) in SUMS and number_in_label(label) is None
