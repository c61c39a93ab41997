"""What the player must settle before a card can be played."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from adapters.phrases import quoted_argument
from adapters.sources.club_card.cells.typed_names import as_typed

MOST_NAMES = 40  # more tees than any real card has

_OWN_HEADINGS = "Give each column a heading of its own, and both nines the same headings."


class Question(NamedTuple):
    cause: str  # what is unclear
    advice: str  # what settles it, if none of the names does
    flag: str | None = None  # the one that it concerns: tee, unit or par
    names: tuple[str, ...] = ()  # the values of that flag that may settle it
    unknown_name: str | None = None  # the value that was given, if it picks nothing


def ask_for(flag: str, cause: str, names: Iterable[str], advice: str = _OWN_HEADINGS) -> Question:
    return Question(cause, advice, flag, tuple(islice(names, MOST_NAMES)))


def no_such(
    flag: str, name: str, names: Iterable[str] = (), advice: str = _OWN_HEADINGS, where: str = "it"
) -> Question:
    question = ask_for(flag, f"{where} has no {flag} {quoted_argument(name)}", names, advice)
    return question._replace(unknown_name=name)


def names_by_flag(questions: list[Question]) -> dict[str, list[str]]:
    """The values that may settle each flag's questions, as they would be typed."""
    names = defaultdict[str, list[str]](list)
    for question in questions:
        if question.flag:
            names[question.flag] += filter(None, map(as_typed, question.names))
    return {flag: list(dict.fromkeys(typed))[:MOST_NAMES] for flag, typed in names.items()}
