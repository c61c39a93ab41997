"""One refusal asks every question, and offers only flags that have been tried on the card."""

from collections.abc import Callable
from functools import cache

from adapters.phrases import shortened
from adapters.sources.club_card.choosing.questions import MOST_NAMES, Question
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.columns import Table
from adapters.sources.club_card.offer.tee_and_par import as_typed
from adapters.sources.fetching import DocumentError

_LONGEST_LINE = 4000  # characters, which the headings of no real card fill


def refusal(
    questions: list[Question],
    tables: list[Table],
    flags: Flags,
    questions_left_by: Callable[[Flags], list[Question]],
) -> DocumentError:
    @cache
    def offer(flag: str) -> str | None:
        """A name may pick a column of one nine and none of the other, or two that are alike."""
        names = [name for each in questions if each.flag == flag for name in each.names]
        typed = [name for name in dict.fromkeys(map(as_typed, names)) if name][:MOST_NAMES]
        working = [f"--{flag} {name}" for name in typed if settles(flag, name.strip('"'))]
        return "Choose with " + " or ".join(working) if working else None

    def settles(flag: str, name: str) -> bool:
        left = questions_left_by(flags._replace(**{flag: name}))
        return all(question.flag != flag for question in left)

    def advice_on(question: Question) -> str:
        offered = offer(question.flag) if question.flag else None
        return offered or question.advice

    causes = ", and ".join(dict.fromkeys(question.cause for question in questions))
    headings = "; then ".join(dict.fromkeys(map(_headings_of, tables)))
    lines = [causes, f"Its headings are {headings}.", *dict.fromkeys(map(advice_on, questions))]
    return DocumentError(*(shortened(line, _LONGEST_LINE) for line in lines))


def _headings_of(table: Table) -> str:
    return ", ".join(f'"{column.heading}"' for column in table if column.heading)
