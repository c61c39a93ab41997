from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from domain.golf.course import Course, Hole
from domain.golf.player import Finished, Player, RainedOff
from domain.golf.shots import ShotBag


class Winner(Enum):
    PLAYER = auto()
    DRAW = auto()
    OPPONENT = auto()

    @classmethod
    def by(cls, margin: int) -> "Winner":
        if margin == 0:
            return cls.DRAW
        return cls.PLAYER if margin > 0 else cls.OPPONENT


@dataclass(slots=True)
class PlayedHole:
    """A hole that both players finished."""

    hole: Hole
    player: Finished
    opponent: Finished


@dataclass(slots=True)
class Rain:
    hole: Hole
    stopped: RainedOff
    # The player's turn, if the rain came during the opponent's.
    finished: Finished | None = None


@dataclass(slots=True)
class Totals:
    par: int
    player: int
    opponent: int
    opponent_claims: int

    @classmethod
    def over(cls, holes: Iterable[PlayedHole]) -> Self:
        par = player = opponent = opponent_claims = 0
        for played in holes:
            par += played.hole.par
            player += played.player.strokes
            opponent += played.opponent.strokes
            opponent_claims += played.opponent.claimed
        return cls(par, player, opponent, opponent_claims)

    @property
    def margin(self) -> int:
        """The player's lead: fewest strokes wins."""
        return self.opponent - self.player

    @property
    def claimed_margin(self) -> int:
        return self.opponent_claims - self.player

    @property
    def winner(self) -> Winner:
        return Winner.by(self.margin)

    @property
    def claimed_winner(self) -> Winner:
        return Winner.by(self.claimed_margin)


@dataclass(slots=True)
class Round:
    course: Course
    player: Player
    holes: list[PlayedHole]
    rain: Rain | None

    @classmethod
    def play(cls, course: Course, bag: ShotBag, player: Player, opponent: Player) -> Self:
        holes = []
        rain = None
        for hole in course.holes:
            first = player.play(hole, bag)
            if isinstance(first, RainedOff):
                rain = Rain(hole, stopped=first)
                break
            second = opponent.play(hole, bag)
            if isinstance(second, RainedOff):
                rain = Rain(hole, stopped=second, finished=first)
                break
            holes.append(PlayedHole(hole, first, second))
        return cls(course, player, holes, rain)

    @property
    def totals(self) -> Totals:
        return Totals.over(self.holes)
