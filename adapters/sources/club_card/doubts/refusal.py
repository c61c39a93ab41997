"""One refusal asks every question, and offers the flags that have been found to work."""

from collections import Counter
from collections.abc import Mapping

from adapters.phrases import listed, shortened
from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question
from adapters.sources.club_card.layout.columns import Table
from adapters.sources.fetching import DocumentError

_LONGEST_LINE = 4000  # characters, which the headings of no real card fill


def refusal(
    questions: list[Question],
    tables: list[Table],
    proposals: list[Proposal],
    names_that_work: Mapping[str, list[str]],
) -> DocumentError:
    causes = ", and ".join(dict.fromkeys(question.cause for question in questions))
    headings = "; then ".join(dict.fromkeys(map(_headings_of, tables)))
    advice = dict.fromkeys(_advice_on(question, names_that_work) for question in questions)
    clues = _totals_of_twin_pars(proposals) if names_that_work.get("par") else []
    lines = [causes, f"Its headings are {headings}.", *clues, *advice]
    return DocumentError(*(shortened(line, _LONGEST_LINE) for line in lines))


def _advice_on(question: Question, names_that_work: Mapping[str, list[str]]) -> str:
    names = names_that_work[question.flag] if question.flag else []
    if not names:
        return question.advice
    return "Choose with " + " or ".join(f"--{question.flag} {name}" for name in names)


def _totals_of_twin_pars(proposals: list[Proposal]) -> list[str]:
    """Over both nines. Pars with one heading are offered by number, which alone tells nothing."""
    totals = Counter[str]()
    for proposal in proposals:
        for par in proposal.pars_on_offer:
            if par.twin_number:
                totals[par.offered_as] += sum(proposal.hole_rows.whole_numbers_in(par.column))
    sums = [f"Par {name} adds up to {total}" for name, total in totals.items()]
    return [f"In the card's order, {listed(sums)}."] if sums else []


def _headings_of(table: Table) -> str:
    return ", ".join(f'"{column.heading}"' for column in table if column.heading)
