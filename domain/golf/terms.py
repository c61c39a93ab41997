from dataclasses import dataclass
from enum import Enum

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


class ImpossibleParError(ValueError):
    pass


class ImpossibleStrokesError(ValueError):
    pass


@dataclass(frozen=True)
class Score:
    par: int
    strokes: int

    def __post_init__(self) -> None:
        if self.par not in PARS:
            raise ImpossibleParError(self.par)
        if self.strokes < 1:
            raise ImpossibleStrokesError(self.strokes)

    @property
    def over_par(self) -> int:
        return self.strokes - self.par

    @property
    def term(self) -> Term | None:
        """None for a score too high to have a name."""
        if self.strokes == 1:
            return Term.HOLE_IN_ONE
        return next((term for term in Term if term.value == self.over_par), None)
