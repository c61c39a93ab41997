"""A bowler who separates the frames is obeyed: each part of the text is one frame."""

import re
from collections.abc import Sequence

from adapters.cli.bowling.marks import MARK, TEN, WORD, Reading, Word, game_of, is_possible
from adapters.presenters.wording.bowling import MISS, STRIKE
from domain.bowling import FRAMES

# The strongest come first. Of those in one row, any may be the one between the frames.
_SEPARATORS = (
    (r"[\r\n]",),
    (r"\|",),
    (r"\s", ",", ";", "[,;]"),
)
_TEN_OR_MARK = re.compile(rf"(?<![^-]){TEN}(?![^-])|{MARK}")  # the 10 of 10-0, but not of X10
_MOST_MARKS = 5  # three balls, and two hyphens between them


def splits_into_frames(text: str) -> list[list[Reading]]:
    """The readings for each of its strongest separators that splits it into frames."""
    text = text.strip()
    for separators in _SEPARATORS:
        if found := [separator for separator in separators if re.search(separator, text)]:
            splits = (filter(WORD.search, re.split(separator, text)) for separator in found)
            by_split = (as_frames([part.strip() for part in parts]) for parts in splits)
            return [readings for readings in by_split if readings]
    return []


def as_frames(parts: Sequence[str]) -> list[Reading]:
    """Each game in which every part is one frame. The first has the most misses.

    The last frame may be unfinished, and the tenth may be spread over several parts.
    """
    readings: list[Reading] = [[]] if parts else []
    for number, part in enumerate(parts, 1):
        frame = min(number, FRAMES)
        longer = [[*reading, way] for reading in readings for way in _ways_to_read(part, frame)]
        possible = filter(is_possible, longer)
        readings = [reading for reading in possible if len(game_of(reading).frames) == frame]
    return readings


def _ways_to_read(part: str, frame: int) -> list[Word]:
    words = WORD.findall(part)
    marks = [mark for word in words for mark in _TEN_OR_MARK.findall(word)]
    if not 1 <= len(marks) <= _MOST_MARKS:
        return []
    text = words[0] if len(words) == 1 else part  # so that "10," is seen to be 10
    ways = []
    for balls in _with_and_without_hyphens(marks):
        has_spaces, has_hyphens = len(words) > 1, len(balls) < len(marks)
        if TEN in balls and len(balls) > 1 and not (has_spaces or has_hyphens):
            continue  # 10 is never joined to a mark, so the dash of 10-7 is no miss
        if frame < FRAMES and _is_a_strike_and_its_empty_box(balls):
            balls = balls[:1]
        way = Word(text, balls, has_spaces, has_hyphens)
        if way not in ways:
            ways.append(way)
    return ways


def _with_and_without_hyphens(marks: list[str]) -> list[list[str]]:
    """A dash between two marks is either a miss or a hyphen."""
    first, *rest = marks
    if not rest:
        return [[first]]
    endings = _with_and_without_hyphens(rest)
    if rest[0] == MISS and len(rest) > 1:
        endings += _with_and_without_hyphens(rest[1:])
    return [[first, *ending] for ending in endings]


def _is_a_strike_and_its_empty_box(balls: list[str]) -> bool:
    return len(balls) == 2 and balls[0].upper() in (STRIKE, TEN) and balls[1] in ("0", MISS)
