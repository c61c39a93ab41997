from collections.abc import Callable, Iterable
from dataclasses import dataclass

from adapters.output.streams import Output
from adapters.presenters.blocks import Block
from adapters.presenters.wording.bowling import bowling_report
from adapters.presenters.wording.odds import odds_report
from adapters.presenters.wording.round import round_report
from adapters.presenters.wording.terms import score_report
from application.ports import BowlingPresenter, OddsPresenter, RoundPresenter, ScorePresenter, Setup
from domain.bowling import Bowling
from domain.golf import Player, Round
from domain.golf.odds import Odds
from domain.golf.terms import Score


@dataclass(frozen=True)
class TextPresenter(RoundPresenter, OddsPresenter, ScorePresenter, BowlingPresenter):
    """Builds each result's report as blocks of text, which `render` lays out in its format."""

    render: Callable[[Iterable[Block]], str]
    output: Output

    def show_round(self, setup: Setup, round_: Round) -> None:
        self.output.write(self.render(round_report(setup, round_)))

    def show_odds(self, setup: Setup, player: Player, odds: Odds, seed: int) -> None:
        self.output.write(self.render(odds_report(setup, player, odds, seed)))

    def show_score(self, score: Score) -> None:
        self.output.write(self.render(score_report(score)))

    def show_bowling(self, game: Bowling) -> None:
        self.output.write(self.render(bowling_report(game)))
