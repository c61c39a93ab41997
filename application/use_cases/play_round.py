from dataclasses import dataclass

from application.ports import RoundPresenter, RoundSource
from application.use_cases.lineup import Lineup
from domain.golf import Round, ShotBag


@dataclass(frozen=True)
class PlayRound:
    source: RoundSource
    lineup: Lineup
    presenter: RoundPresenter

    def __call__(self) -> None:
        setup = self.source.load()
        you, rolf = self.lineup.players(setup)
        self.presenter.show_round(setup, Round.play(setup.course, ShotBag(setup.shots), you, rolf))
