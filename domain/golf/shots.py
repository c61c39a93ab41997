from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NoReturn

LONGEST_APPROACH = 150
SHORTEST_APPROACH = 20


class ShotKind(StrEnum):
    LONG = "long"
    APPROACH = "approach"
    PUTTS = "putts"


class OutOfShotsError(Exception):
    def __init__(self, kind: ShotKind) -> None:
        self.kind = kind


@dataclass(frozen=True, slots=True)
class Shots:
    """Three lists of shot lengths, in metres."""

    long: tuple[int, ...]
    approach: tuple[int, ...]
    putts: tuple[int, ...]


class ShotBag:
    """The shots that are left. Both players draw from one bag."""

    def __init__(
        self, shots: Shots, order: Callable[[Sequence[int]], Iterator[int]] = iter
    ) -> None:
        self._long = order(shots.long)
        self._approach = order(shots.approach)
        self._putts = order(shots.putts)

    def draw(self, distance: int) -> int:
        """The next unused shot for a ball this far from the flag."""
        if distance > LONGEST_APPROACH:
            return next(self._long, None) or _run_out(ShotKind.LONG)
        if distance >= SHORTEST_APPROACH:
            return next(self._approach, None) or _run_out(ShotKind.APPROACH)
        return next(self._putts, None) or _run_out(ShotKind.PUTTS)


def _run_out(kind: ShotKind) -> NoReturn:
    raise OutOfShotsError(kind)
