"""What the player must settle before a card can be played."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from adapters.phrases import quoted

MOST_NAMES = 40  # more tees than any real card has


class Question(NamedTuple):
    cause: str  # what is unclear
    advice: str  # what settles it, if none of the names does
    flag: str | None = None  # the one that it concerns: tee, unit or par
    names: tuple[str, ...] = ()  # the values of that flag that may settle it


def ask_for(flag: str, cause: str, names: Iterable[str]) -> Question:
    edit = "Give each column a heading of its own, and both nines the same headings."
    return Question(cause, edit, flag, tuple(islice(names, MOST_NAMES)))


def no_such(flag: str, name: str, where: str = "it") -> str:
    return f"{where} has no {flag} {quoted(name)}"
