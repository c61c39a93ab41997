"""Games as bowlers write them: pin counts, or the marks of a score sheet."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from adapters.exits import UsageError
from adapters.text import quoted
from domain.bowling import FRAMES, PINS, Bowling, Frame, GameOverError, PinCountError, Rack

STRIKE, SPARE, MISS = "X", "/", "-"
MARKS = (
    "Marks: X strike, / spare, - miss, F foul, G gutter, or the number of pins."
    " A split is S7, (7) or ⑦."
)
SPLITS = {
    mark: pins
    for pins in range(1, PINS)
    for mark in (f"S{pins}", f"({pins})", chr(ord("①") + pins - 1))
}
PIN_COUNTS = {str(pins): pins for pins in range(PINS + 1)} | dict.fromkeys("-FG", 0) | SPLITS
BALL = re.compile(r"[Ss][1-9]|\([1-9]\)|.")
TEN = str(PINS)


def marks_of(frame: Frame) -> Iterator[str]:
    rack = Rack()
    for pins in frame.rolls:
        if pins == rack.standing:
            yield STRIKE if rack.fresh else SPARE
        else:
            yield str(pins) if pins else MISS
        rack = rack.after(pins)


def read_rolls(text: str, notify: Callable[[str], None] = lambda _: None) -> list[int]:
    words = re.findall(r"[^\s,|]+", text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    if (TEN, MISS) in pairwise(words):
        notify("A dash after 10 was read as a miss. If it is a strike's empty box, leave it out.")
    rolls = _game(words).rolls
    lines = sum(1 for line in text.splitlines() if line.strip())
    if 1 < lines < len(rolls):
        notify(f"The {lines} lines were read as one game.")
    return rolls


def _game(words: list[str]) -> Bowling:
    joined = [word for word in words if not _is_one_ball(word)]
    if not joined:
        return _ball_by_ball(words)
    try:
        return _frame_by_frame(words)
    except UsageError:
        # If most words are single balls, report the error as such. X fits either notation.
        if 2 * len(joined) < sum(word.upper() != STRIKE for word in words):
            return _ball_by_ball(words)
        raise


def _is_one_ball(word: str) -> bool:
    return word == TEN or BALL.fullmatch(word) is not None


def _ball_by_ball(words: list[str]) -> Bowling:
    game = Bowling()
    among_marks = any(word.upper() in (STRIKE, SPARE) for word in words)
    for word in words:
        if not _is_one_ball(word):
            raise _mixed(game, f"{quoted(word)} is not one ball")
        if among_marks:
            _refuse_ten(game, word)
        _roll(game, word)
    return game


def _frame_by_frame(words: list[str]) -> Bowling:
    game = Bowling()
    for word in words:
        if not game.between_frames and len(game.frames) < FRAMES:
            raise _mixed(game, f"it is unfinished before {quoted(word)}")
        for ball in BALL.finditer(word):
            _refuse_ten(game, word[ball.start() :])
            _roll(game, ball[0])
    return game


def _refuse_ten(game: Bowling, marks: str) -> None:
    if marks.startswith(TEN) and game.rack.standing == PINS and not game.finished:
        advice = "Among marks, write X (or /) or 1-. Pin counts go from 0 to 10."
        raise _refusal(game, '"10" could be ten pins, or one and a miss', advice)


def _roll(game: Bowling, mark: str) -> None:
    try:
        game.roll(_pins(game, mark))
    except GameOverError as error:
        raise _refusal(game, error, "bowl scores one game at a time.") from None
    except PinCountError as error:
        raise _refusal(game, error) from None


def _pins(game: Bowling, mark: str) -> int:
    rack = game.rack
    if mark.upper() in SPLITS and not rack.fresh:  # the S of 7S2 may mean a spare
        raise _refusal(game, f"a split ({mark}) cannot be a second ball", MARKS)
    if mark.upper() in PIN_COUNTS:
        return PIN_COUNTS[mark.upper()]
    if mark.upper() not in (STRIKE, SPARE):
        raise _refusal(game, f"{mark!r} is not a mark", MARKS)
    if mark == SPARE and rack.fresh and not game.finished:
        raise _refusal(game, "a spare (/) needs a first ball before it")
    if mark != SPARE and not rack.fresh:
        raise _refusal(game, "a strike (X) cannot be a second ball", "Write / for a spare.")
    return rack.standing


def _mixed(game: Bowling, reason: str) -> UsageError:
    advice = "This is neither pin counts (0 to 10) nor whole frames. Write it one way."
    return _refusal(game, reason, advice)


def _refusal(game: Bowling, reason: object, *advice: str) -> UsageError:
    frame = min(len(game.frames) + game.between_frames, FRAMES)
    return UsageError(f"Frame {frame}: {reason}.", *advice)
