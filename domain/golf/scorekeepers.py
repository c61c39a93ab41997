from abc import abstractmethod
from typing import Protocol

from domain.golf.course import Hole


class Scorekeeper(Protocol):
    @abstractmethod
    def write_down(self, hole: Hole, strokes: int) -> int:
        """What goes on the scorecard for a hole that took this many strokes."""


class Honest(Scorekeeper):
    def write_down(self, hole: Hole, strokes: int) -> int:
        return strokes


class OneStrokeKinder(Scorekeeper):
    def write_down(self, hole: Hole, strokes: int) -> int:
        return strokes - 1 if strokes > hole.par else strokes
