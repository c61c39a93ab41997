"""Small helpers for any text that people read."""

import re
from collections.abc import Iterable
from unicodedata import bidirectional

from adapters.redaction import redacted, redacted_words

# Control characters, line separators, direction overrides, lone surrogates and noncharacters.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+")
ISOLATE, END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def plain(text: str) -> str:
    """The text on one line, without control characters that a terminal would act on."""
    return UNSAFE.sub(" ", text)


def isolated(text: str) -> str:
    """Wraps right-to-left text in Unicode isolates, so that it cannot reorder nearby text."""
    runs_leftwards = any(bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return ISOLATE + text + END_ISOLATE if runs_leftwards else text


def without_isolates(text: str) -> str:
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")


def shortened(text: str, limit: int = 40) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(text: str) -> str:
    """Redacted first, as a login that has been cut short is no longer recognised."""
    return f'"{shortened(redacted_words(text))}"'


def quoted_argument(text: str) -> str:
    """Or a setting. All of it may be one address, with a space in its password."""
    return quoted(redacted(text))


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def one_of(choices: Iterable[object]) -> str:
    return listed(choices, "or")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
