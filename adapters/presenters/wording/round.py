"""The report of a round, which ends with who won and who Rolf says won."""

from collections.abc import Iterator

from adapters.phrases import counted
from adapters.presenters.blocks import Block, Heading, Lines, Title
from adapters.presenters.wording.holes import hole_stories, rain_notice
from adapters.presenters.wording.names import course_name, origin, player_name
from adapters.presenters.wording.scorecard import scorecard
from application.ports import Setup
from domain.golf import ROLF, Round, Winner


def round_report(setup: Setup, round_: Round) -> Iterator[Block]:
    yield Title(course_name(round_.course))
    yield Lines(origin(setup))
    yield from hole_stories(round_)
    yield Lines(rain_notice(round_))
    yield Heading("Result")
    yield from scorecard(round_)
    yield Lines([verdict(round_), claim(round_)])


def verdict(round_: Round) -> str:
    name, totals = player_name(round_.player), round_.totals
    yours, his = totals.player, totals.opponent
    if not round_.holes:
        return "🤝 No hole was finished, so it is a 0–0 draw."
    return {
        Winner.PLAYER: f"🏆 {name} wins with {counted(yours, 'stroke')} against {ROLF}'s {his}.",
        Winner.OPPONENT: f"🏆 {ROLF} wins with {counted(his, 'stroke')} against {name}'s {yours}.",
        Winner.DRAW: f"🤝 It is a draw: {name} and {ROLF} took {counted(yours, 'stroke')} each.",
    }[totals.winner]


def claim(round_: Round) -> str:
    totals = round_.totals
    if not round_.holes:
        return f"😇 Even {ROLF} has nothing to claim."
    outcome = {
        Winner.OPPONENT: "he won",
        Winner.DRAW: "it was a draw,",
        Winner.PLAYER: "he lost",
    }[totals.claimed_winner]
    result = f"{outcome} {totals.opponent_claims}–{totals.player}"
    if all(played.opponent.claim_is_true for played in round_.holes):
        return f"😇 For once, {ROLF}'s card is true: {result}."
    if totals.claimed_winner is Winner.PLAYER:
        return f"😤 Even on his own card, {ROLF} admits that {result}."
    return f"🙄 According to {ROLF}, {result}."
