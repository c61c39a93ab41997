"""Where only one nine lacks the tee or the Par that was asked for, the question says which."""

from dataclasses import replace

from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question, no_such

_NINES = {0: "its first nine", 1: "its second nine"}


def with_the_nine_named(proposals: list[Proposal], flag: str, name: str) -> list[Proposal]:
    def says_it_lacks_it(question: Question) -> bool:
        return question.flag == flag and question.unknown_name == name

    if all(any(map(says_it_lacks_it, proposal.questions)) for proposal in proposals):
        return proposals
    reworded = []
    for table, proposal in enumerate(proposals):
        nine = _NINES.get(table, "a later table")
        # A lone tee is not on offer yet.
        its_tees = [column.heading for column in proposal.length_columns]
        questions = [
            no_such(flag, name, each.names or its_tees, where=nine)
            if says_it_lacks_it(each)
            else each
            for each in proposal.questions
        ]
        reworded.append(replace(proposal, questions=questions))
    return reworded
