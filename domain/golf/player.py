from dataclasses import dataclass
from enum import StrEnum

from domain.golf.course import Hole
from domain.golf.scorekeepers import Scorekeeper
from domain.golf.shots import ShotBag, ShotKind, shot_from

GIMME_DISTANCE = 3


class Ending(StrEnum):
    HOLED = "holed"
    GIMME = "gimme"
    PICKED_UP = "picked_up"


@dataclass(frozen=True, slots=True)
class Turn:
    """One player's go at one hole."""

    # Where the ball lay, from the tee on: metres short of the flag, negative beyond it.
    lies: tuple[int, ...]

    @property
    def distances(self) -> list[int]:
        return [abs(lie) for lie in self.lies]


@dataclass(frozen=True, slots=True)
class Finished(Turn):
    ending: Ending
    strokes: int
    claimed: int


@dataclass(frozen=True, slots=True)
class RainedOff(Turn):
    ran_out: ShotKind


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    scorekeeper: Scorekeeper

    def play(self, hole: Hole, bag: ShotBag) -> Finished | RainedOff:
        ball = hole.length
        lies = [ball]
        strokes = 0
        while True:
            kind = shot_from(abs(ball))
            shot = bag.draw(kind)
            if shot is None:
                return RainedOff(tuple(lies), kind)
            ball = ball - shot if ball > 0 else ball + shot
            lies.append(ball)
            strokes += 1
            if ball == 0:
                return self._finish(hole, lies, Ending.HOLED, strokes)
            if strokes == 2 * hole.par:
                return self._finish(hole, lies, Ending.PICKED_UP, strokes)
            if abs(ball) <= GIMME_DISTANCE:
                return self._finish(hole, lies, Ending.GIMME, strokes + 1)

    def _finish(self, hole: Hole, lies: list[int], ending: Ending, strokes: int) -> Finished:
        return Finished(tuple(lies), ending, strokes, self.scorekeeper.write_down(hole, strokes))
