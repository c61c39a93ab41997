from dataclasses import dataclass
from enum import StrEnum

from domain.golf.course import Hole
from domain.golf.scorekeepers import Scorekeeper
from domain.golf.shots import OutOfShotsError, ShotBag, ShotKind

ROLF = "Rolf"
GIMME_DISTANCE = 3


class Ending(StrEnum):
    HOLED = "holed"
    GIMME = "gimme"
    PICKED_UP = "picked_up"


# Results are not frozen: `odds` creates millions, and frozen dataclasses are slower to build.
@dataclass(slots=True)
class Turn:
    """One player's shots on one hole."""

    # Where the ball lay, from the tee on: metres short of the flag, negative beyond it.
    lies: list[int]

    @property
    def distances(self) -> list[int]:
        return [abs(lie) for lie in self.lies]


@dataclass(slots=True)
class Finished(Turn):
    ending: Ending
    strokes: int
    claimed: int

    @property
    def claim_is_true(self) -> bool:
        return self.claimed == self.strokes


@dataclass(slots=True)
class RainedOff(Turn):
    ran_out: ShotKind


@dataclass(frozen=True)
class Player:
    name: str
    scorekeeper: Scorekeeper

    def play(self, hole: Hole, bag: ShotBag) -> Finished | RainedOff:
        ball = distance = hole.length
        lies = [ball]
        strokes, double_par = 0, 2 * hole.par
        while strokes == 0 or (distance > GIMME_DISTANCE and strokes < double_par):
            try:
                shot = bag.draw(distance)
            except OutOfShotsError as empty:
                return RainedOff(lies, empty.kind)
            ball = ball - shot if ball > 0 else ball + shot
            distance = abs(ball)
            lies.append(ball)
            strokes += 1

        if distance == 0:
            ending = Ending.HOLED
        elif strokes == double_par:
            ending = Ending.PICKED_UP
        else:
            ending, strokes = Ending.GIMME, strokes + 1
        return Finished(lies, ending, strokes, self.scorekeeper.write_down(hole, strokes))
