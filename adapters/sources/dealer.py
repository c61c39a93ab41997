"""A made-up round. Any change here changes the round that a seed stands for."""

from collections.abc import Sequence
from random import Random, randrange
from typing import TypeVar

from adapters.sources.schemas import APPROACH, LONG, MOST_SHOTS, PUTTS, course_from, shots_from
from application.ports import Deal, RoundSource, Setup

T = TypeVar("T")

PLACES = ("Birch", "Crow", "Elk", "Fox", "Heron", "Juniper", "Otter", "Pine", "Rowan", "Willow")
GROUNDS = ("Bay", "Brook", "Heath", "Hill", "Lake", "Meadow", "Ridge", "Valley")
NINES = ((3, 3, 4, 4, 4, 4, 4, 5, 5), (3, 3, 4, 4, 4, 4, 4, 4, 5))  # par 36 and par 35
LENGTHS = {3: range(110, 191, 5), 4: range(270, 401, 5), 5: range(430, 521, 5)}


class Dealer(RoundSource):
    def __init__(self, seed: int | None) -> None:
        self._seed = randrange(1, 1_000_000) if seed is None else seed

    def load(self) -> Setup:
        dice = Dice(self._seed)
        return Setup(course_from(_course(dice)), shots_from(_shots(dice)), deal=Deal(self._seed))


class Dice:
    def __init__(self, seed: int) -> None:
        # Only random() is guaranteed to give the same numbers in every Python version.
        self._random = Random(seed).random

    def pick(self, choices: Sequence[T], earliest_of: int = 1) -> T:
        """A random choice. A higher `earliest_of` favours the start of the sequence."""
        share = min(self._random() for _ in range(earliest_of))
        return choices[int(share * len(choices))]

    def mixed(self, values: Sequence[T]) -> list[T]:
        return sorted(values, key=lambda _: self._random())


def _course(dice: Dice) -> dict[str, object]:
    pars = dice.mixed(dice.pick(NINES)) + dice.mixed(dice.pick(NINES))
    return {
        "name": f"{dice.pick(PLACES)} {dice.pick(GROUNDS)} Golf Club",
        "holes": [
            {"number": number, "par": par, "length": dice.pick(LENGTHS[par])}
            for number, par in enumerate(pars, 1)
        ],
    }


def _shots(dice: Dice) -> dict[str, object]:
    # Short shots are favoured: uniform lengths overshoot so often that pick-ups and rain abound.
    return {
        "long": [dice.pick(LONG) for _ in range(MOST_SHOTS)],
        "approach": [dice.pick(APPROACH, earliest_of=2) for _ in range(MOST_SHOTS)],
        "putts": [dice.pick(PUTTS, earliest_of=2) for _ in range(MOST_SHOTS)],
    }
