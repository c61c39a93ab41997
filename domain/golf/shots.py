from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

LONGEST_APPROACH = 150
SHORTEST_APPROACH = 20


class ShotKind(StrEnum):
    LONG = "long"
    APPROACH = "approach"
    PUTTS = "putts"


class OutOfShotsError(Exception):
    def __init__(self, kind: ShotKind) -> None:
        self.kind = kind

    def __str__(self) -> str:
        return f'the "{self.kind}" list has no shots left'


@dataclass(frozen=True, slots=True)
class Shots:
    """Three lists of shot lengths, in metres."""

    long: tuple[int, ...]
    approach: tuple[int, ...]
    putts: tuple[int, ...]


@dataclass(slots=True)
class _Pile:
    kind: ShotKind
    shots: Iterator[int]


class ShotBag:
    """The shots that are left. Both players draw from one bag."""

    def __init__(
        self, shots: Shots, order: Callable[[Sequence[int]], Iterator[int]] = iter
    ) -> None:
        self._long = _Pile(ShotKind.LONG, order(shots.long))
        self._approach = _Pile(ShotKind.APPROACH, order(shots.approach))
        self._putts = _Pile(ShotKind.PUTTS, order(shots.putts))

    def draw(self, distance: int) -> int:
        """The next unused shot for a ball this far from the flag."""
        if distance > LONGEST_APPROACH:
            pile = self._long
        elif distance >= SHORTEST_APPROACH:
            pile = self._approach
        else:
            pile = self._putts
        shot = next(pile.shots, None)
        if shot is None:
            raise OutOfShotsError(pile.kind)
        return shot
