"""A game as a bowler types it. One that could be read in two ways is refused."""

import re
from collections.abc import Sequence

from adapters.cli.bowling_hyphens import Reading, only_reading, possible_readings
from adapters.cli.bowling_marks import frame_of_the_next_ball, game_of
from adapters.cli.exit_codes import UsageError
from adapters.presenters.wording.bowling import MISS
from domain.bowling import FRAMES, PINS, Bowling

_WORD = re.compile(r"[^\s,|]+")


def read_rolls(text: str) -> list[int]:
    words = _WORD.findall(text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    _refuse_empty_boxes(words)
    reading = only_reading(words)
    game = game_of(reading)
    if not game.finished and _has_lines_of_several_frames(text, reading):
        advice = "Put one game on one line, and give bowl one player at a time."
        raise UsageError("These lines could be one game, or several players' games.", advice)
    return game.rolls


def refuse_leading_dashes(text: str) -> None:
    """For a game whose first argument is --."""
    if not any(game.finished for game in _possible_games(_WORD.findall(text))):
        doubt = "A first -- could end the options, or be a gutter frame."
        raise UsageError(doubt, "Leave it out, or write the frame as 00 (0 0 among single balls).")


def _possible_games(words: Sequence[str]) -> list[Bowling]:
    return [game_of(reading) for reading in possible_readings(words)]


def _refuse_empty_boxes(words: list[str]) -> None:
    """A lone dash after a strike is a miss only if that alone finishes the game."""
    unboxed = _without_empty_boxes(words)
    if unboxed == words:
        return
    with_misses, with_boxes = _possible_games(words), _possible_games(unboxed)
    if not with_misses and not with_boxes:
        return  # it has some other fault
    finishes_with_misses = any(game.finished for game in with_misses)
    finishes_with_boxes = any(game.finished for game in with_boxes)
    if finishes_with_misses and not finishes_with_boxes:
        return
    doubt = "A lone dash after a strike could be a miss, or the strike's empty box."
    if not with_misses:
        raise UsageError(doubt, "Leave an empty box out.")
    if not with_boxes:
        raise UsageError(doubt, "Write 0 for a miss.")
    raise UsageError(doubt, "Write 0 for a miss, or leave an empty box out.")


def _without_empty_boxes(words: list[str]) -> list[str]:
    """The game, if every lone dash after a strike is the second box of that frame."""
    kept: list[str] = []
    has_an_empty_box = False
    for place, word in enumerate(words):
        if has_an_empty_box and word == MISS:
            has_an_empty_box = False
            continue
        kept.append(word)
        games = _possible_games(kept)
        if not games:
            return kept + words[place + 1 :]
        has_an_empty_box = any(map(_ends_in_a_strike_before_the_tenth, games))
    return kept


def _ends_in_a_strike_before_the_tenth(game: Bowling) -> bool:
    """In the tenth frame, a strike is followed by a box for each further ball."""
    return len(game.frames) < FRAMES and game.frames[-1].rolls == (PINS,)


def _has_lines_of_several_frames(text: str, reading: Reading) -> bool:
    words_per_line = [len(_WORD.findall(line)) for line in text.splitlines() if _WORD.search(line)]
    if len(words_per_line) == 1:
        return False
    start = 0
    for count in words_per_line:
        before, after = game_of(reading[:start]), game_of(reading[: start + count])
        if len(after.frames) > frame_of_the_next_ball(before):
            return True
        start += count
    return False
