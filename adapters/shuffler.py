from collections.abc import Iterator, Sequence
from math import floor
from random import Random

from application.ports import Shuffler


class SeededShuffler(Shuffler):
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._random = Random(seed).random

    def shuffled(self, values: Sequence[int]) -> Iterator[int]:
        """Shuffles lazily, so that no time is spent on shots that are never played."""
        pool, random = list(values), self._random
        for left in range(len(pool), 0, -1):
            yield pool.pop(floor(random() * left))
