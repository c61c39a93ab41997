from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

LONGEST_APPROACH = 150
SHORTEST_APPROACH = 20


class ShotKind(StrEnum):
    LONG = "long"
    APPROACH = "approach"
    PUTTS = "putts"


def shot_from(distance: int) -> ShotKind:
    if distance > LONGEST_APPROACH:
        return ShotKind.LONG
    if distance >= SHORTEST_APPROACH:
        return ShotKind.APPROACH
    return ShotKind.PUTTS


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
        self._left = {
            ShotKind.LONG: order(shots.long),
            ShotKind.APPROACH: order(shots.approach),
            ShotKind.PUTTS: order(shots.putts),
        }

    def draw(self, kind: ShotKind) -> int | None:
        """The next unused shot of this kind, or None if its list is empty."""
        return next(self._left[kind], None)
