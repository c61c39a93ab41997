from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from domain.golf.round import Round, Winner

Z_95 = 1.96


@dataclass
class Odds:
    """A tally of rounds, which stays the same size however many it counts."""

    margins: Counter[int] = field(default_factory=Counter)
    claimed_margins: Counter[int] = field(default_factory=Counter)
    rained_off: int = 0
    washed_out: int = 0  # rained off before any hole was finished

    def count(self, round_: Round) -> None:
        totals = round_.totals
        self.margins[totals.margin] += 1
        self.claimed_margins[totals.claimed_margin] += 1
        self.rained_off += round_.rain is not None
        self.washed_out += not round_.holes

    @property
    def rounds(self) -> int:
        return self.margins.total()

    @property
    def winners(self) -> dict[Winner, int]:
        return _winners(self.margins)

    @property
    def claimed_winners(self) -> dict[Winner, int]:
        return _winners(self.claimed_margins)

    @property
    def strokes_shaved_a_round(self) -> float:
        return (_sum(self.margins) - _sum(self.claimed_margins)) / self.rounds

    def margin_of_error(self, count: int) -> float:
        """The 95% margin of error for an outcome that happened `count` times.

        This is the wider side of the Wilson interval. The usual formula would claim
        certainty about an outcome that happened never or always.
        """
        share, weight = count / self.rounds, Z_95**2 / self.rounds
        spread = sqrt(weight * share * (1 - share) + weight**2 / 4)
        return (spread + weight * abs(share - 0.5)) / (1 + weight)


def _winners(margins: Counter[int]) -> dict[Winner, int]:
    return {
        winner: sum(count for margin, count in margins.items() if Winner.by(margin) is winner)
        for winner in Winner
    }


def _sum(margins: Counter[int]) -> int:
    return sum(margin * count for margin, count in margins.items())
