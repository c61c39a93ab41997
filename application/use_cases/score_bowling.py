from collections.abc import Sequence
from dataclasses import dataclass

from application.ports import BowlingPresenter
from domain.bowling import Bowling


@dataclass(frozen=True)
class ScoreBowling:
    rolls: Sequence[int]
    presenter: BowlingPresenter

    def __call__(self) -> None:
        self.presenter.show_bowling(Bowling(self.rolls))
