"""What the player must settle before a card can be played, and the refusal that asks it."""

from collections.abc import Iterable
from typing import NamedTuple

from adapters.phrases import quoted, shortened
from adapters.sources.club_card.columns import Table
from adapters.sources.club_card.names import as_typed
from adapters.sources.fetching import DocumentError

_LONGEST_LINE = 4000  # characters, which the headings of no real card fill


class Question(NamedTuple):
    cause: str  # what is unclear
    advice: str  # what settles it


def choose_with(flag: str, names: Iterable[str]) -> str:
    typed = dict.fromkeys(as_typed(name) for name in names)
    return "Choose with " + " or ".join(f"--{flag} {name}" for name in typed if name)


def quoted_row(cells: Iterable[str]) -> str:
    return quoted(", ".join(cell for cell in cells if cell))


def refusal(questions: list[Question], tables: list[Table]) -> DocumentError:
    """One refusal asks every question, so that the second try plays."""
    advice_by_cause = {question.cause: question.advice for question in questions}
    causes = ", and ".join(advice_by_cause)
    headings = "; then ".join(dict.fromkeys(_headings_of(table) for table in tables))
    lines = [causes, f"Its headings are {headings}.", *dict.fromkeys(advice_by_cause.values())]
    return DocumentError(*(shortened(line, _LONGEST_LINE) for line in lines))


def _headings_of(table: Table) -> str:
    return ", ".join(f'"{column.heading}"' for column in table if column.heading)
