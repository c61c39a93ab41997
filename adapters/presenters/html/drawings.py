"""Where things go in the pictures. The templates draw them."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, copysign, floor, sqrt
from typing import NamedTuple

from domain.golf.player import Ending, Finished, Turn
from domain.golf.round import PlayedHole, Totals
from domain.golf.shots import SHORTEST_APPROACH

HOLE_WIDTH, HOLE_MARGIN = 330, 30
NAME_HEIGHT, FLAG_HEIGHT, SHOT_HEIGHT = 18, 18, 17
FIGURE_GAP, DIGIT_WIDTH = 7, 8
LEAD_HEIGHT, LEAD_GRID_LINES = 260, 8


class Flight(NamedTuple):
    start: float
    end: float
    y: int
    left: int  # metres to the flag afterwards

    def figure_at(self, flag: float) -> float:
        """The x of its figure's middle: ahead of the ball, or behind it if the pole is too near."""
        ahead = copysign(FIGURE_GAP + self._figure_width / 2, self.end - self.start)
        return round(self.end - ahead if self._is_cramped(flag) else self.end + ahead, 1)

    def figure_y(self, flag: float) -> int:
        """A figure behind its ball is lowered, to clear the arc."""
        return self.y + (12 if self._is_cramped(flag) else 4)

    @property
    def _figure_width(self) -> int:
        return DIGIT_WIDTH * len(str(self.left))

    def _is_cramped(self, flag: float) -> bool:
        room = flag - self.end if self.end > self.start else self.end - flag
        return 0 < room < 1.5 * FIGURE_GAP + self._figure_width


class Lane(NamedTuple):
    top: int
    tee: float
    flights: list[Flight]
    ending: Ending | None  # None if it rained

    @property
    def flag_top(self) -> int:
        """Each player has a flag of their own, below their name, so that no name crosses a pole."""
        return self.top + NAME_HEIGHT

    @property
    def first_row(self) -> int:
        return self.flag_top + FLAG_HEIGHT

    def given_putt(self, flag: float) -> Flight:
        last = self.flights[-1]
        return Flight(last.end, flag, last.y + SHOT_HEIGHT, 0)


class HoleDrawing(NamedTuple):
    width: int
    height: int
    flag: float
    green: tuple[float, float]
    lanes: list[Lane]


def hole_drawing(turns: Sequence[Turn]) -> HoleDrawing:
    """A row for each shot, so that a ball that goes to and fro never covers its own track."""
    green = (SHORTEST_APPROACH, -SHORTEST_APPROACH)
    reach = [_stretched(lie) for turn in turns for lie in (*turn.lies, *green)]
    scale = (HOLE_WIDTH - 2 * HOLE_MARGIN) / (max(reach) - min(reach))

    def x(lie: int) -> float:
        return round(HOLE_MARGIN + (max(reach) - _stretched(lie)) * scale, 1)

    lanes, top = [], 0
    for turn in turns:
        ending = turn.ending if isinstance(turn, Finished) else None
        lane = Lane(top, x(turn.lies[0]), [], ending)
        for row, (start, end) in enumerate(pairwise(turn.lies)):
            y = lane.first_row + row * SHOT_HEIGHT
            lane.flights.append(Flight(x(start), x(end), y, abs(end)))
        lanes.append(lane)
        rows = len(lane.flights)
        if ending is Ending.GIMME:
            rows += 1  # for the putt that is given
        top = lane.first_row + max(rows, 1) * SHOT_HEIGHT
    return HoleDrawing(HOLE_WIDTH, top, x(0), (x(green[0]), x(green[1])), lanes)


def _stretched(lie: int) -> float:
    """A square-root scale, which gives a putt room beside a long shot."""
    return copysign(sqrt(abs(lie)), lie)


class Point(NamedTuple):
    x: float  # per cent of the width, so that the chart stretches and its text does not
    y: float
    lead: int


class LeadChart(NamedTuple):
    height: int
    numbers: list[int]
    grid: list[Point]
    true: list[Point]
    claimed: list[Point]


def lead_chart(holes: Sequence[PlayedHole]) -> LeadChart:
    so_far = [Totals.over(holes[:count]) for count in range(len(holes) + 1)]
    true = [totals.margin for totals in so_far]
    claimed = [totals.claimed_margin for totals in so_far]
    highest, lowest = max(1, *true, *claimed), min(-1, *true, *claimed)
    step = ceil((highest - lowest) / LEAD_GRID_LINES)
    top = step * ceil(highest / step)
    bottom = step * floor(lowest / step)

    def point(played: int, lead: int) -> Point:
        y = LEAD_HEIGHT * (top - lead) / (top - bottom)
        return Point(round(100 * played / len(holes), 2), round(y, 1), lead)

    return LeadChart(
        LEAD_HEIGHT,
        [played.hole.number for played in holes],
        [point(0, lead) for lead in range(bottom, top + 1, step)],
        [point(*pair) for pair in enumerate(true)],
        [point(*pair) for pair in enumerate(claimed)],
    )
