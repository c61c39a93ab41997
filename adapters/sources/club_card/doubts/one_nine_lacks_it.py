"""Where only one nine lacks the tee or the Par that was asked for, the question says which."""

from dataclasses import replace

from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import ask_for, no_such

_NINES = {0: "its first nine", 1: "its second nine"}


def with_the_nine_named(proposals: list[Proposal], flag: str, name: str) -> list[Proposal]:
    lacks_it = no_such(flag, name)
    if all(lacks_it in (each.cause for each in proposal.questions) for proposal in proposals):
        return proposals
    reworded = []
    for table, proposal in enumerate(proposals):
        this_nine_lacks_it = no_such(flag, name, where=_NINES.get(table, "a later table"))
        its_tees = [column.heading for column in proposal.tees]  # a lone tee is not on offer yet
        questions = [
            ask_for(flag, this_nine_lacks_it, each.names or its_tees)
            if each.cause == lacks_it
            else each
            for each in proposal.questions
        ]
        reworded.append(replace(proposal, questions=questions))
    return reworded
