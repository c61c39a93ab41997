from dataclasses import dataclass
from enum import Enum

from domain.errors import RuleError
from domain.golf.course import PARS


class Term(Enum):
    """The scores that have a name. Each value is the strokes over par."""

    HOLE_IN_ONE = None
    ALBATROSS = -3
    EAGLE = -2
    BIRDIE = -1
    PAR = 0
    BOGEY = 1
    DOUBLE_BOGEY = 2
    TRIPLE_BOGEY = 3
    QUADRUPLE_BOGEY = 4
    QUINTUPLE_BOGEY = 5


@dataclass(frozen=True)
class Score:
    par: int
    strokes: int

    def __post_init__(self) -> None:
        if self.par not in PARS:
            reason = "par is {}; it must be {}, {} or {}".format(self.par, *PARS)
            raise RuleError(self.par, reason=reason)
        if self.strokes < 1:
            reason = f"the score is {self.strokes}; it must be at least 1"
            raise RuleError(self.strokes, reason=reason)

    @property
    def over_par(self) -> int:
        return self.strokes - self.par

    @property
    def term(self) -> Term | None:
        """None for a score too high to have a name."""
        if self.strokes == 1:
            return Term.HOLE_IN_ONE
        return next((term for term in Term if term.value == self.over_par), None)
