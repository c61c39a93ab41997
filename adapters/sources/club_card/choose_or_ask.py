"""Takes each table from its offer to a choice, or else refuses the card with every question."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.choosing.pick_tee_rows import rows_to_play
from adapters.sources.club_card.choosing.proposal import Choice, Proposal, propose
from adapters.sources.club_card.choosing.questions import MOST_NAMES, Question, names_by_flag
from adapters.sources.club_card.doubts.hidden_second_nine import about_a_lower_par
from adapters.sources.club_card.doubts.open_questions import open_questions
from adapters.sources.club_card.doubts.refusal import refusal
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.layout.tables import Card
from adapters.sources.club_card.offer.find_tees_and_pars import Offer, offer_of
from adapters.sources.club_card.offer.par_for_every_hole import (
    irregular_pars,
    with_a_par_for_every_hole,
)
from adapters.sources.schemas import MOST_HOLES

_Trial = Callable[[str, str], list[Question]]  # what is asked once a flag is given this value


def choices_for(card: Card, flags: Flags) -> list[Choice]:
    """One for each table."""
    offers = [offer_of(table) for table in card.tables]
    proposals = _proposals(offers, flags)
    if questions := open_questions(card, proposals, flags):
        trial = cache(partial(_questions_with, offers, flags))
        questions += _once_the_tee_is_chosen(questions, flags, trial)
        raise refusal(questions, card.tables, proposals, _names_that_work(questions, trial))
    return [proposal.choice for proposal in proposals if proposal.choice]


def _proposals(offers: list[Offer], flags: Flags) -> list[Proposal]:
    rows_to_play_by_table = [rows_to_play(offer, flags.tee) for offer in offers]
    irregular = irregular_pars([rows.offer for rows in rows_to_play_by_table])
    proposals = []
    for kept in rows_to_play_by_table:
        rows = replace(kept, offer=with_a_par_for_every_hole(kept.offer, irregular))
        proposal = propose(rows, flags)
        lower_par = about_a_lower_par(proposal, rows, flags)
        proposals.append(replace(proposal, questions=lower_par + proposal.questions))
    return proposals


def _once_the_tee_is_chosen(
    questions: list[Question], flags: Flags, trial: _Trial
) -> list[Question]:
    """What else any tee on offer would be asked, so that the second try plays."""
    settled = {question.flag for question in questions} | {
        flag for flag, value in flags._asdict().items() if value
    }
    later = []
    for typed in names_by_flag(questions).get("tee", []):
        for question in trial("tee", typed):
            if question.names and question.flag not in settled:
                later.append(question)
                settled.add(question.flag)
    return later


def _names_that_work(questions: list[Question], trial: _Trial) -> dict[str, list[str]]:
    """By flag. A name may pick a column of one nine and none of the other, so each is tried."""
    return {
        flag: _that_settle(flag, names, trial) or _that_settle(flag, _words_in_all(names), trial)
        for flag, names in names_by_flag(questions).items()
    }


def _words_in_all(names: list[str]) -> list[str]:
    """Only m picks both nines, if they are headed "Front m" and "Back m"."""
    words = [set(words_and_numbers_in(name)) for name in names]
    return sorted(set.intersection(*words))[:MOST_NAMES] if words else []


def _that_settle(flag: str, names: list[str], trial: _Trial) -> list[str]:
    return [name for name in names if all(each.flag != flag for each in trial(flag, name))]


def _questions_with(offers: list[Offer], flags: Flags, flag: str, typed: str) -> list[Question]:
    offers = offers[:MOST_HOLES]  # a card with more tables is refused anyway
    proposals = _proposals(offers, flags._replace(**{flag: typed.strip('"')}))
    return [question for proposal in proposals for question in proposal.questions]
