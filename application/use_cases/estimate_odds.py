from contextlib import closing
from dataclasses import dataclass

from application.ports import OddsPresenter, Progress, RoundSource, Shuffler
from application.use_cases.lineup import Lineup
from domain.golf import Round, ShotBag
from domain.golf.odds import Odds


@dataclass(frozen=True)
class EstimateOdds:
    rounds: int
    source: RoundSource
    lineup: Lineup
    shuffler: Shuffler
    progress: Progress
    presenter: OddsPresenter

    def __call__(self) -> None:
        setup = self.source.load()
        odds = Odds()
        with closing(self.progress.count_off(self.rounds)) as rounds:
            for _ in rounds:
                you, rolf = self.lineup.players(setup)
                bag = ShotBag(setup.shots, order=self.shuffler.shuffled)
                odds.count(Round.play(setup.course, bag, you, rolf))
        self.presenter.show_odds(setup, you, odds, self.shuffler.seed)
