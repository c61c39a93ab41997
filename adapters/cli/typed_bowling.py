"""Games as bowlers write them: pin counts, or the marks of a score sheet."""

import re
from itertools import accumulate, pairwise

from adapters.cli.exit_codes import UsageError
from adapters.phrases import quoted
from adapters.presenters.wording.bowling import MISS, SPARE, STRIKE
from domain.bowling import FRAMES, PINS, Bowling, GameOverError, PinCountError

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
_HYPHENATED = re.compile(r"([Ss]?[0-9]|\([1-9]\)|[①-⑨])-([0-9])")
_WORD = re.compile(r"[^\s,|]+")


def read_rolls(text: str) -> list[int]:
    """Refuses a game that is impossible, or that could be read in two ways."""
    words = _WORD.findall(text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    if balls := next(filter(None, map(_HYPHENATED.fullmatch, words)), None):
        advice = "Write {0}{1} for two, or {0}- {1} for three.".format(*balls.groups())
        raise UsageError(f"{quoted(balls[0])} could be two balls, or three.", advice)
    unboxed = _without_empty_boxes(words)
    if unboxed != words and (_is_finished(unboxed) or not _is_finished(words)):
        doubt = "A lone dash after a strike could be a miss, or the strike's empty box."
        raise UsageError(doubt, "Write 0 for a miss, or leave an empty box out.")
    game = _game(words)
    if not game.finished and _has_lines_of_several_frames(text, game):
        advice = "Put one game on one line, and give bowl one player at a time."
        raise UsageError("These lines could be one game, or several players' games.", advice)
    return game.rolls


def refuse_leading_dashes(text: str) -> None:
    """For a game whose first argument is --."""
    if not _is_finished(_WORD.findall(text)):
        doubt = "A first -- could end the options, or be a gutter frame."
        raise UsageError(doubt, "Leave it out, or write the frame as 00 (0 0 among single balls).")


def _is_finished(words: list[str]) -> bool:
    try:
        return _game(words).finished
    except UsageError:
        return False


def _without_empty_boxes(words: list[str]) -> list[str]:
    """The game, if every lone dash after a strike is the second box of that frame."""
    kept = []
    follows_a_strike, is_first_ball = False, True
    for word in words:
        is_a_box = follows_a_strike and word == MISS
        follows_a_strike = word.upper().endswith(STRIKE) or (word == TEN and is_first_ball)
        if not is_a_box:
            kept.append(word)
            is_first_ball = follows_a_strike or not is_first_ball
    return kept


def _has_lines_of_several_frames(text: str, game: Bowling) -> bool:
    lines = [words for line in text.splitlines() if (words := _WORD.findall(line))]
    balls = [sum(1 if word == TEN else len(BALL.findall(word)) for word in line) for line in lines]
    frame_of = [number for number, frame in enumerate(game.frames) for _ in frame.rolls]
    spans = pairwise(accumulate(balls, initial=0))
    return len(lines) > 1 and any(len(set(frame_of[start:end])) > 1 for start, end in spans)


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
