"""Results for scripts. Keys may be added, never changed."""

import json
from dataclasses import asdict, dataclass

from adapters.output.streams import Output
from adapters.presenters.wording.terms import term_for, term_for_turn
from application.ports import BowlingPresenter, OddsPresenter, RoundPresenter, ScorePresenter, Setup
from domain.bowling import Bowling
from domain.golf import Hole
from domain.golf.odds import Odds
from domain.golf.player import Finished, Player
from domain.golf.round import PlayedHole, Round, Winner
from domain.golf.terms import Score

VERSION = 1
WINNERS = {Winner.PLAYER: "player", Winner.DRAW: "draw", Winner.OPPONENT: "rolf"}


@dataclass(frozen=True)
class JsonPresenter(RoundPresenter, OddsPresenter, ScorePresenter, BowlingPresenter):
    output: Output

    def show_round(self, setup: Setup, round_: Round) -> None:
        rain, totals = round_.rain, round_.totals
        self._write(
            player_name=round_.player.name,
            seed=setup.deal.seed if setup.deal else None,
            course=asdict(setup.course),
            shots=asdict(setup.shots),
            holes=[_hole(played) for played in round_.holes],
            rain={"hole": rain.hole.number, "ran_out": rain.stopped.ran_out} if rain else None,
            totals={
                "par": totals.par,
                "player": totals.player,
                "rolf": totals.opponent,
                "rolf_claims": totals.opponent_claims,
            },
            winner=WINNERS[totals.winner],
            claimed_winner=WINNERS[totals.claimed_winner],
        )

    def show_odds(self, setup: Setup, player: Player, odds: Odds, seed: int) -> None:
        deal = {"deal_seed": setup.deal.seed} if setup.deal else {}
        self._write(
            rounds=odds.rounds,
            seed=seed,
            **deal,
            winner={WINNERS[who]: count for who, count in odds.winners.items()},
            claimed_winner={WINNERS[who]: count for who, count in odds.claimed_winners.items()},
            rain=odds.rained_off,
            margins=dict(sorted(odds.margins.items())),
            claimed_margins=dict(sorted(odds.claimed_margins.items())),
        )

    def show_score(self, score: Score) -> None:
        self._write(par=score.par, score=score.strokes, term=term_for(score))

    def show_bowling(self, game: Bowling) -> None:
        self._write(
            frames=[asdict(frame) for frame in game.frames],
            total=game.total,
            finished=game.finished,
            max_possible=game.max_possible,
        )

    def _write(self, **keys: object) -> None:
        # ASCII escapes preserve any name exactly, and keep control characters off the terminal.
        self.output.write(json.dumps({"version": VERSION, **keys}, indent=2) + "\n")


def _hole(played: PlayedHole) -> dict[str, object]:
    return {
        **asdict(played.hole),
        "player": _turn(played.hole, played.player),
        "rolf": {**_turn(played.hole, played.opponent), "claimed": played.opponent.claimed},
    }


def _turn(hole: Hole, turn: Finished) -> dict[str, object]:
    return {
        "distances": turn.distances,
        "ending": turn.ending,
        "strokes": turn.strokes,
        "term": term_for_turn(hole, turn),
    }
