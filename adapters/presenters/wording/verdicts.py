"""Who won, and who Rolf says won."""

from adapters.phrases import counted
from adapters.presenters.wording.names import player_name
from application.ports import ROLF
from domain.golf.round import Round, Winner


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
