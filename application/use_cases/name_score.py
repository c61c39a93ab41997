from dataclasses import dataclass

from application.ports import ScorePresenter
from domain.golf.terms import Score


@dataclass(frozen=True)
class NameScore:
    score: Score
    presenter: ScorePresenter

    def __call__(self) -> None:
        self.presenter.show_score(self.score)
