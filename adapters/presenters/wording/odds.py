from collections import Counter
from collections.abc import Iterator
from math import ceil

from adapters.presenters.blocks import Bar, Block, Heading, Histogram, Lines, Table, Title, row_of
from adapters.presenters.wording.names import course_name, origin, player_name
from adapters.text import counted
from application.ports import Setup
from domain.golf.odds import Odds
from domain.golf.player import Player
from domain.golf.round import Winner

COUNTS = ("Honest card", "Rolf's card")
OUTCOMES = {Winner.PLAYER: "Win", Winner.DRAW: "Draw", Winner.OPPONENT: "Loss"}
ABOUT_SO_MANY_BARS = 18


def odds_report(setup: Setup, player: Player, odds: Odds, seed: int) -> Iterator[Block]:
    name = player_name(player)
    true, claimed = odds.winners, odds.claimed_winners
    beats_him = _chance(odds, claimed[Winner.PLAYER])
    yield Title(course_name(setup.course))
    yield Lines(
        [
            f"🏆 {name} wins even by Rolf's count in {beats_him} of rounds.",
            f"🙄 Rolf gives himself {odds.strokes_shaved_a_round:.1f} strokes a round.",
        ]
    )
    rows = [
        row_of(outcome, _chance(odds, true[winner]), _chance(odds, claimed[winner]))
        for winner, outcome in OUTCOMES.items()
    ]
    yield Table([[row_of(name, *COUNTS), *rows]], "<>>")
    yield Lines(
        [
            "On an honest card you are exactly as likely to win as to lose, on any course.",
            "Any gap between those two figures is sampling noise, not an edge.",
            f"☔ It rains in {_chance(odds, odds.rained_off)} of rounds.",
        ]
    )
    yield Heading("By how many strokes?")
    yield _histogram(odds)
    method = f"{counted(odds.rounds, 'round')}, shuffled with --seed {seed}"
    yield Lines([f"{method}; ± is the 95% margin of error.", *origin(setup)])


def _chance(odds: Odds, count: int) -> str:
    places = 1 if odds.rounds < 100_000 else 2
    error = max(100 * odds.margin_of_error(count), 10**-places)  # never rounded down to certainty
    return f"{count / odds.rounds:.{places}%} ± {error:.{places}f}"


def _histogram(odds: Odds) -> Histogram:
    seen = [0, *odds.margins, *odds.claimed_margins]
    size = ceil((max(seen) - min(seen)) / ABOUT_SO_MANY_BARS) or 1

    def band_of(margin: int) -> int:
        """Counted outward from the draw, so that no band mixes wins, draws and losses."""
        return ceil(margin / size) if margin > 0 else margin // size

    columns = [Counter[int](), Counter[int]()]
    for column, margins in zip(columns, (odds.margins, odds.claimed_margins), strict=True):
        for margin, count in margins.items():
            column[band_of(margin)] += count
    tallest = max(max(column.values()) for column in columns)
    rows = [
        (
            _band(band, size),
            [Bar(c[band] / tallest, _share(c[band] / odds.rounds)) for c in columns],
        )
        for band in range(band_of(max(seen)), band_of(min(seen)) - 1, -1)
    ]
    return Histogram(("Margin", *COUNTS), rows)


def _band(band: int, size: int) -> str:
    outcome, most = OUTCOMES[Winner.by(band)], abs(band) * size
    if band == 0:
        return outcome
    return f"{outcome} by {most}" if size == 1 else f"{outcome} by {most - size + 1}–{most}"


def _share(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
