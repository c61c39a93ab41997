from collections.abc import Iterator

from adapters.presenters.blocks import Block, Lines, Tone
from domain.golf import Hole
from domain.golf.player import Ending, Finished
from domain.golf.terms import Score, Term

TERMS = {
    Term.HOLE_IN_ONE: "Hole in one",
    Term.ALBATROSS: "Albatross",
    Term.EAGLE: "Eagle",
    Term.BIRDIE: "Birdie",
    Term.PAR: "Par",
    Term.BOGEY: "Bogey",
    Term.DOUBLE_BOGEY: "Double bogey",
    Term.TRIPLE_BOGEY: "Triple bogey",
    Term.QUADRUPLE_BOGEY: "Quadruple bogey",
    Term.QUINTUPLE_BOGEY: "Quintuple bogey",
}


def score_report(score: Score) -> Iterator[Block]:
    yield Lines([term_for(score)])


def term_for(score: Score) -> str:
    return TERMS[score.term] if score.term else f"{score.over_par} over par"


def term_for_turn(hole: Hole, turn: Finished) -> str | None:
    return None if turn.ending is Ending.PICKED_UP else term_for(Score(hole.par, turn.strokes))


def tone_for_turn(hole: Hole, turn: Finished) -> Tone:
    over_par = Score(hole.par, turn.strokes).over_par
    if over_par < 0:
        return Tone.UNDER if over_par == -1 else Tone.WELL_UNDER
    if over_par > 0:
        return Tone.OVER if over_par == 1 else Tone.WELL_OVER
    return Tone.PLAIN
