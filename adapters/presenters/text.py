from collections.abc import Callable, Iterable
from dataclasses import dataclass

from adapters.output import Output
from adapters.presenters.blocks import Block
from adapters.presenters.wording.round import round_report
from application.ports import RoundPresenter, Setup
from domain.golf.round import Round


@dataclass(frozen=True)
class TextPresenter(RoundPresenter):
    """Words each result as blocks, and leaves their layout to a format's `render`."""

    render: Callable[[Iterable[Block]], str]
    output: Output

    def show_round(self, setup: Setup, round_: Round) -> None:
        self.output.write(self.render(round_report(round_)))
