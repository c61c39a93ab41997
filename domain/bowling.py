from collections.abc import Iterable
from dataclasses import dataclass

from domain.errors import RuleError

FRAMES = 10
PINS = 10


class PinCountError(RuleError):
    """A negative number of pins, or more than are standing."""


class GameOverError(RuleError):
    pass


@dataclass(frozen=True)
class Rack:
    """The pins that a ball is rolled at."""

    standing: int = PINS
    fresh: bool = True

    def after(self, pins: int) -> "Rack":
        return Rack() if pins == self.standing else Rack(self.standing - pins, fresh=False)


@dataclass(frozen=True)
class Frame:
    rolls: tuple[int, ...]
    score: int | None  # None until every roll that it counts has been rolled


class Bowling:
    """A game of ten-pin bowling."""

    def __init__(self, rolls: Iterable[int] = ()) -> None:
        self._frames: list[list[int]] = []
        for pins in rolls:
            self.roll(pins)

    def roll(self, pins: int) -> None:
        if self.finished:
            raise GameOverError(pins, reason="the game is over, so there is no ball after it")
        if type(pins) is not int or pins < 0:
            raise PinCountError(pins, reason=f"{pins!r} is not a number of pins")
        if pins > (standing := self.rack.standing):
            left = "1 pin" if standing == 1 else f"{standing} pins"
            raise PinCountError(pins, reason=f"{pins} cannot fall with only {left} standing")
        if self.between_frames:
            self._frames.append([])
        self._frames[-1].append(pins)

    @property
    def rolls(self) -> list[int]:
        return [pins for frame in self._frames for pins in frame]

    @property
    def frames(self) -> list[Frame]:
        frames = []
        ahead = self.rolls
        for rolls in self._frames:
            count = _rolls_counted(rolls)
            frames.append(Frame(tuple(rolls), sum(ahead[:count]) if len(ahead) >= count else None))
            ahead = ahead[len(rolls) :]
        return frames

    @property
    def total(self) -> int:
        return sum(frame.score or 0 for frame in self.frames)

    @property
    def between_frames(self) -> bool:
        if not self._frames:
            return True
        rolls = self._frames[-1]
        if len(self._frames) == FRAMES:
            return len(rolls) == _rolls_counted(rolls)
        return len(rolls) == 2 or rolls[0] == PINS

    @property
    def finished(self) -> bool:
        return len(self._frames) == FRAMES and self.between_frames

    @property
    def rack(self) -> Rack:
        """The pins standing for the next ball."""
        rack = Rack()
        for pins in [] if self.between_frames else self._frames[-1]:
            rack = rack.after(pins)
        return rack

    @property
    def max_possible(self) -> int:
        best = Bowling(self.rolls)
        while not best.finished:
            best.roll(best.rack.standing)
        return best.total


def _rolls_counted(frame: list[int]) -> int:
    """A strike counts the next two rolls and a spare the next one: three in all, either way."""
    return 3 if sum(frame[:2]) >= PINS else 2
