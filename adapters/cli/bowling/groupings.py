"""Unusual ways to set frames apart. None is scored, but no other game may be scored instead."""

import re

from adapters.cli.bowling.frames import as_frames
from adapters.cli.bowling.marks import WORD, game_of
from domain.bowling import Bowling

_MOST_WORDS = 41  # 21 balls, and a dash between each two
_HYPHEN = re.compile(r"(?<=\S)-(?=\S)| - ")
_BETWEEN_FIGURES = re.compile(r"(?<=\d) - (?=\d)")


def other_groupings(text: str) -> list[Bowling]:
    return [*_grouped_by_hyphens(text), *_grouped_by_any_gap(text)]


def rivals_of(game: Bowling, text: str) -> list[Bowling]:
    """Spaces or commas in the wrong places can give frames too, with one ball left over."""
    has_bars_or_lines = re.search(r"[\r\n|]", text.strip())
    return [] if game.between_frames or has_bars_or_lines else other_groupings(text)


def _grouped_by_hyphens(text: str) -> list[Bowling]:
    """Whole frames, with hyphens between them or between their balls.

    10,0-7,2-5,4
    10 7 - 2 5 - 4
    """
    if len(WORD.findall(text)) < 2:
        return []
    games = _games_of(_HYPHEN.split(text)) + _games_of(_BETWEEN_FIGURES.sub("-", text).split())
    return [game for game in games if game.between_frames]


def _grouped_by_any_gap(text: str) -> list[Bowling]:
    """One gap stands between the balls of a frame, and all others between the frames.

    10 0  7 2  5 4
    """
    words = WORD.findall(text)
    if len(words) > _MOST_WORDS:
        return []
    gaps = WORD.split(text)[1:-1]
    games = []
    for between_balls in set(gaps):
        parts = words[:1]
        for gap, word in zip(gaps, words[1:], strict=True):
            if gap == between_balls:
                parts[-1] += f" {word}"
            else:
                parts.append(word)
        games += _games_of(parts)
    return games


def _games_of(parts: list[str]) -> list[Bowling]:
    """A dash in doubt is a miss if only that finishes the game."""
    games = [game_of(reading) for reading in as_frames(parts)] if len(parts) > 1 else []
    return [game for game in games if game.finished] or games
