"""Games as bowlers write them: pin counts, or the marks of a score sheet."""

import re
from collections.abc import Iterator

from adapters.exits import UsageError
from adapters.text import shortened
from domain.bowling import FRAMES, PINS, Bowling, Frame, ImpossibleRollError, Rack

STRIKE, SPARE, MISS, FOUL = "X", "/", "-", "F"
PIN_COUNTS = {str(pins): pins for pins in range(PINS + 1)}


def marks_of(frame: Frame) -> Iterator[str]:
    rack = Rack()
    for pins in frame.rolls:
        if pins == rack.standing:
            yield STRIKE if rack.fresh else SPARE
        else:
            yield str(pins) if pins else MISS
        rack = rack.after(pins)


def read_rolls(text: str) -> list[int]:
    words = re.findall(r"[^\s,|]+", text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    game = Bowling()
    if all(word in PIN_COUNTS for word in words):
        for word in words:
            _roll(game, PIN_COUNTS[word])
    else:
        _read_marks(game, words)
    return game.rolls


def _read_marks(game: Bowling, words: list[str]) -> None:
    by_frame = any(len(word) > 1 for word in words)
    for word in words:
        if by_frame and not game.between_frames and len(game.frames) < FRAMES:
            # "3 4 11" could be a mistyped pin count, and "3 45" could lack a ball.
            raise _refusal(
                game,
                f'it is unfinished before "{shortened(word)}"',
                "This is neither pin counts (0 to 10) nor whole frames. Write it one way.",
            )
        for index, mark in enumerate(word):
            if word.startswith(str(PINS), index) and game.rack.standing == PINS:
                raise _refusal(
                    game,
                    '"10" could be ten pins, or one and a miss',
                    "Among marks, write X (or /) or 1-. Pin counts go from 0 to 10.",
                )
            _roll(game, _pins(game, mark))


def _pins(game: Bowling, mark: str) -> int:
    rack = game.rack
    if mark.upper() in (MISS, FOUL):
        return 0
    if mark in PIN_COUNTS:
        return PIN_COUNTS[mark]
    if mark.upper() not in (STRIKE, SPARE):
        raise _refusal(game, f"{mark!r} is not a mark", "Use X, /, -, F or a number of pins.")
    if mark == SPARE and rack.fresh and not game.finished:
        raise _refusal(game, "a spare (/) needs a first ball before it")
    if mark != SPARE and not rack.fresh:
        raise _refusal(game, "a strike (X) cannot be a second ball", "Write / for a spare.")
    return rack.standing


def _roll(game: Bowling, pins: int) -> None:
    try:
        game.roll(pins)
    except ImpossibleRollError as error:
        raise _refusal(game, str(error)) from None


def _refusal(game: Bowling, reason: str, *advice: str) -> UsageError:
    frame = min(len(game.frames) + game.between_frames, FRAMES)
    return UsageError(f"Frame {frame}: {reason}.", *advice)
