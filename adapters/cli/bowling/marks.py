"""Rolls a game that is written in pin counts, or in the marks of a score sheet."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adapters.cli.exit_codes import UsageError
from adapters.phrases import quoted
from adapters.presenters.wording.bowling import SPARE, STRIKE
from domain.bowling import FRAMES, PINS, Bowling, GameOverError, PinCountError

MARKS = (
    "Marks: X strike, / spare, - miss, F foul, G gutter, or the number of pins."
    " A split is S7, (7) or ⑦."
)
_SPLITS = {
    mark: pins
    for pins in range(1, PINS)
    for mark in (f"S{pins}", f"({pins})", chr(ord("①") + pins - 1))
}
_PIN_COUNTS = {str(pins): pins for pins in range(PINS + 1)} | {"-": 0, "F": 0, "G": 0} | _SPLITS
TEN = str(PINS)
MARK = r"[Ss][1-9]|\([1-9]\)|."
WORD = re.compile(r"[^\s,;|]+")


class Word(NamedTuple):
    """A word or a frame as it is typed, and one way to read it."""

    text: str
    balls: list[str]
    has_spaces: bool = False  # or commas, between its balls
    has_hyphens: bool = False  # dashes that stand between its balls, and are no misses


Reading = list[Word]


def game_of(words: Sequence[Word]) -> Bowling:
    """Refuses an impossible roll, and a mixture of single balls and whole frames."""
    joined = [word for word in words if _is_joined(word)]
    if not joined:
        return _ball_by_ball(words)
    try:
        return _frame_by_frame(words)
    except UsageError:
        # If most words are single balls, report the error as such. X fits either notation.
        telling = [word for word in words if word.text.upper() != STRIKE]
        if len(joined) < len(telling) / 2:
            return _ball_by_ball(words)
        raise


def is_possible(words: Sequence[Word]) -> bool:
    try:
        game_of(words)
    except UsageError:
        return False
    return True


def frame_of_the_next_ball(game: Bowling) -> int:
    """Counted from 1. A game that is over stays in its last frame."""
    frame = len(game.frames) + 1 if game.between_frames else len(game.frames)
    return min(frame, FRAMES)


def not_a_mark(mark: str) -> str:
    return f"{mark!r} is not a mark"


def _is_joined(word: Word) -> bool:
    """Several marks with nothing between them, such as 72."""
    return len(word.balls) > 1 and not (word.has_spaces or word.has_hyphens)


def _ball_by_ball(words: Sequence[Word]) -> Bowling:
    game = Bowling()
    among_marks = any(word.text.upper() in (STRIKE, SPARE) for word in words)
    for word in words:
        if _is_joined(word):
            raise _mixed(game, f"{quoted(word.text)} is not one ball")
        if len(word.balls) > 1:
            _refuse_unfinished_frame(game, word)
        if among_marks and word.text == TEN:
            _refuse_ten(game, one_and_a_miss="1 0")
        for ball in word.balls:
            _roll(game, ball)
    return game


def _frame_by_frame(words: Sequence[Word]) -> Bowling:
    game = Bowling()
    for word in words:
        _refuse_unfinished_frame(game, word)
        for place, ball in enumerate(word.balls):
            if word.text == TEN:
                _refuse_ten(game, one_and_a_miss="1-")
            elif _is_joined(word) and word.balls[place : place + 2] == list(TEN):
                _refuse_ten(game, one_and_a_miss="1G")  # a dash inside a word may be a hyphen
            _roll(game, ball)
    return game


def _refuse_unfinished_frame(game: Bowling, word: Word) -> None:
    """Only the tenth frame may be spread over several words."""
    if not game.between_frames and len(game.frames) < FRAMES:
        raise _mixed(game, f"it is unfinished before {quoted(word.text)}")


def _refuse_ten(game: Bowling, one_and_a_miss: str) -> None:
    if game.rack.standing < PINS or game.finished:
        return
    advice = f"Write {STRIKE if game.rack.fresh else SPARE} for ten pins"
    if not Bowling([*game.rolls, 1]).finished:
        advice += f", or {one_and_a_miss} for one and a miss"
    raise _refusal(game, '"10" could be ten pins, or one and a miss', f"{advice}.")


def _roll(game: Bowling, mark: str) -> None:
    try:
        game.roll(_pins(game, mark))
    except GameOverError as error:
        raise _refusal(game, error, "bowl scores one game at a time.") from None
    except PinCountError as error:
        raise _refusal(game, error) from None


def _pins(game: Bowling, mark: str) -> int:
    rack = game.rack
    if mark.upper() in _SPLITS and not rack.fresh:  # the S of 7S2 may mean a spare
        raise _refusal(game, f"a split ({mark}) cannot be a second ball", MARKS)
    if mark.upper() in _PIN_COUNTS:
        return _PIN_COUNTS[mark.upper()]
    if mark.upper() not in (STRIKE, SPARE):
        raise _refusal(game, not_a_mark(mark), MARKS)
    if mark == SPARE and rack.fresh and not game.finished:
        raise _refusal(game, "a spare (/) needs a first ball before it")
    if mark != SPARE and not rack.fresh:
        raise _refusal(game, "a strike (X) cannot be a second ball", "Write / for a spare.")
    return rack.standing


def _mixed(game: Bowling, reason: str) -> UsageError:
    advice = "This is neither pin counts (0 to 10) nor whole frames. Write it one way."
    return _refusal(game, reason, advice)


def _refusal(game: Bowling, reason: object, *advice: str) -> UsageError:
    return UsageError(f"Frame {frame_of_the_next_ball(game)}: {reason}.", *advice)
