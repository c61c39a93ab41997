from collections.abc import Iterator

from adapters.phrases import counted
from adapters.presenters.blocks import Block, Heading, Lines, Table, Title, row_of
from adapters.presenters.wording.margins import COUNTS, OUTCOMES, histogram
from adapters.presenters.wording.names import course_name, origin, player_name
from application.ports import Setup
from domain.golf import ROLF, Player, Winner
from domain.golf.odds import Odds


def odds_report(setup: Setup, player: Player, odds: Odds, seed: int) -> Iterator[Block]:
    method = f"{counted(odds.rounds, 'round')}, shuffled with --seed {seed}"
    yield Title(course_name(setup.course))
    if odds.washed_out == odds.rounds:
        yield Lines(["☔ No round finished a hole: the shots always ran out first."])
        yield Lines([f"{method}.", *origin(setup)])
        return
    name, true, claimed = player_name(player), odds.winners, odds.claimed_winners
    yield Lines(list(_answer(name, odds)))
    rows = [
        row_of(outcome, _chance(odds, true[winner]), _chance(odds, claimed[winner]))
        for winner, outcome in OUTCOMES.items()
    ]
    yield Table([[row_of(name, *COUNTS), *rows]], "<>>")
    yield Lines(["The honest odds are even: any gap between Win and Loss is luck.", *_rain(odds)])
    yield Heading("By how many strokes?")
    yield histogram(odds)
    yield Lines([f"{method}; ± is the 95% margin of error.", *origin(setup)])


def _answer(name: str, odds: Odds) -> Iterator[str]:
    wins, admitted = odds.winners[Winner.PLAYER], odds.claimed_winners[Winner.PLAYER]
    if wins:
        yield f"🏆 {name} beats {ROLF} in {_how_often(odds, wins)}."
    else:
        yield f"{name} never beat {ROLF} in {counted(odds.rounds, 'round')}."
    if admitted:
        yield f"😤 {ROLF} admits it in {_how_often(odds, admitted)}."
    elif wins:
        yield f"😤 {ROLF} never admitted it."
    if shaved := round(odds.strokes_shaved_a_round, 1):
        yield f"🙄 {ROLF} gives himself {shaved} strokes a round."


def _rain(odds: Odds) -> Iterator[str]:
    if odds.rained_off:
        yield f"☔ It rained in {_how_often(odds, odds.rained_off)}."
    else:
        yield "☔ It never rained."
    if odds.washed_out:
        rounds = counted(odds.washed_out, "round")
        yield f"The draws include {rounds} in which no hole was finished."


def _how_often(odds: Odds, count: int) -> str:
    """As a share of 100 rounds, or as the exact count if that would round to 0 or 100."""
    in_100 = round(100 * count / odds.rounds)
    if odds.rounds > 100 and 0 < in_100 < 100:
        return f"about {in_100} of 100 rounds"
    return f"{count:,} of {counted(odds.rounds, 'round')}"


def _chance(odds: Odds, count: int) -> str:
    places = 1 if odds.rounds < 100_000 else 2
    error = max(100 * odds.margin_of_error(count), 10**-places)  # never shown as ± 0.0
    return f"{count / odds.rounds:.{places}%} ± {error:.{places}f}"
