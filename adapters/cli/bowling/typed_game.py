"""A game as a bowler types it. One that could be read in two ways is refused."""

import re
from collections.abc import Sequence

from adapters.cli.bowling.frames import as_frames, splits_into_frames
from adapters.cli.bowling.groupings import other_groupings, rivals_of
from adapters.cli.bowling.hyphens import likeliest_reading, only_reading, possible_readings
from adapters.cli.bowling.marks import (
    MARKS,
    WORD,
    Reading,
    frame_of_the_next_ball,
    game_of,
    not_a_mark,
)
from adapters.cli.exit_codes import UsageError
from adapters.presenters.wording.bowling import MISS, STRIKE
from adapters.redaction import has_a_secret
from domain.bowling import FRAMES, PINS, Bowling

# For what a phone types, and for the lists that a programmer pastes.
_USUAL_SIGNS = str.maketrans(
    {"\N{EN DASH}": MISS, "\N{MULTIPLICATION SIGN}": STRIKE, "[": "|", "]": "|"}
)
_OUTER_BRACKET = re.compile(r"\A\s*\[|\]\s*\Z")  # as bars, these would make the game one frame


def read_rolls(text: str) -> list[int]:
    _refuse_an_address(text)
    text = _OUTER_BRACKET.sub("", text).translate(_USUAL_SIGNS)
    games = [game_of(only_reading(readings)) for readings in splits_into_frames(text)]
    if not games:
        return _game_word_by_word(text).rolls
    game, *others = games
    _refuse_unless_all_are(game, others + rivals_of(game, text))
    return game.rolls


def refuse_leading_dashes(text: str) -> None:
    """For a game whose first argument is --."""
    text = text.translate(_USUAL_SIGNS)
    readings = [reading for split in splits_into_frames(text) for reading in split]
    if not any(
        game_of(each).finished for each in readings or possible_readings(WORD.findall(text))
    ):
        doubt = "A first -- could end the options, or be a gutter frame."
        raise UsageError(doubt, "Leave it out, or write the frame as 00 (0 0 among single balls).")


def _refuse_an_address(text: str) -> None:
    """Any other refusal may quote a word, which could be a piece of a login or a query."""
    if has_a_secret(text):
        mark = next(each for each in "@?#" if each in text)
        raise UsageError(f"{not_a_mark(mark)}.", MARKS)


def _refuse_unless_all_are(game: Bowling, games: list[Bowling]) -> None:
    if any(other.rolls != game.rolls for other in games):
        raise _unclear_frames()


def _unclear_frames() -> UsageError:
    doubt = "It is not clear which separators stand between the frames."
    return UsageError(doubt, 'Put | between the frames, as in "10,0 | 7,2" or "X | 72".')


def _game_word_by_word(text: str) -> Bowling:
    """For text whose parts are not its frames. Here all separators count alike."""
    words = WORD.findall(text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    _refuse_empty_boxes(words)
    readings = possible_readings(words)
    if not readings:
        _refuse_for_its_separators(text)
    reading = only_reading(readings) if readings else likeliest_reading(words)
    game = game_of(reading)
    if not game.finished and _has_lines_of_several_frames(text, reading):
        advice = "Put one game on one line, and give bowl one player at a time."
        raise UsageError("These lines could be one game, or several players' games.", advice)
    _refuse_unless_all_are(game, other_groupings(text))
    if not game.finished and _has_a_lone_dash_between_every_two_balls(text):
        doubt = "A lone dash could be a miss, or stand between two balls."
        raise UsageError(doubt, "Write 0 for a miss, or leave the dashes out.")
    return game


def _has_a_lone_dash_between_every_two_balls(text: str) -> bool:
    """As 7 - 2 has. In 7,-,2 the commas stand between the balls, so the dash is a miss."""
    words = WORD.findall(text)
    has_only_blanks = words == text.split()
    return has_only_blanks and len(words) % 2 == 1 and set(words[1::2]) == {MISS}


def _refuse_for_its_separators(text: str) -> None:
    """For text that is no game, so that a sound frame does not get the blame."""
    if other_groupings(text):
        raise _unclear_frames()
    words = WORD.findall(text)
    without_dashes = [word for word in words if word != MISS]
    # The last word may be a tenth frame, so the others are put just before that.
    frames_before = ["0 0"] * (FRAMES - len(without_dashes))
    if MISS in words and without_dashes and as_frames(frames_before + without_dashes):
        doubt = "A lone dash stands among whole frames."
        raise UsageError(doubt, "Join a miss to the other ball of its frame, as in 9-, -7 or --.")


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
    words_per_line = [len(WORD.findall(line)) for line in text.splitlines() if WORD.search(line)]
    if len(words_per_line) == 1:
        return False
    start = 0
    for count in words_per_line:
        before, after = game_of(reading[:start]), game_of(reading[: start + count])
        if len(after.frames) > frame_of_the_next_ball(before):
            return True
        start += count
    return False
