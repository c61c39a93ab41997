"""A game as a bowler types it. One that could be read in two ways is refused."""

from collections.abc import Sequence

from adapters.cli.bowling_frames import as_frames, parts_of
from adapters.cli.bowling_hyphens import likeliest_reading, only_reading, possible_readings
from adapters.cli.bowling_marks import WORD, Reading, frame_of_the_next_ball, game_of
from adapters.cli.exit_codes import UsageError
from adapters.presenters.wording.bowling import MISS
from domain.bowling import FRAMES, PINS, Bowling


def read_rolls(text: str) -> list[int]:
    if readings := as_frames(parts_of(text)):
        return game_of(only_reading(readings)).rolls
    return _game_word_by_word(text).rolls


def refuse_leading_dashes(text: str) -> None:
    """For a game whose first argument is --."""
    readings = as_frames(parts_of(text)) or possible_readings(WORD.findall(text))
    if not any(game_of(reading).finished for reading in readings):
        doubt = "A first -- could end the options, or be a gutter frame."
        raise UsageError(doubt, "Leave it out, or write the frame as 00 (0 0 among single balls).")


def _game_word_by_word(text: str) -> Bowling:
    """For text whose parts are not its frames. Here all separators count alike."""
    words = WORD.findall(text)
    if not words:
        raise UsageError("Give a game, such as X 7/ 9- or 10 7 3 9 0.")
    _refuse_empty_boxes(words)
    readings = possible_readings(words)
    reading = only_reading(readings) if readings else likeliest_reading(words)
    game = game_of(reading)
    if not game.finished and _has_lines_of_several_frames(text, reading):
        advice = "Put one game on one line, and give bowl one player at a time."
        raise UsageError("These lines could be one game, or several players' games.", advice)
    return game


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
