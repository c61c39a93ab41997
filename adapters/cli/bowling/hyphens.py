"""A dash in a word such as 7-2 is a miss to some bowlers, and to others parts two balls."""

import re
from collections.abc import Sequence

from adapters.cli.bowling.frames import as_frames
from adapters.cli.bowling.marks import MARK, TEN, Reading, Word, game_of, is_possible
from adapters.cli.exit_codes import UsageError
from adapters.phrases import quoted
from adapters.presenters.wording.bowling import MISS, SPARE, STRIKE
from domain.bowling import FRAMES, Rack

_BALL_AND_HYPHEN = re.compile(f"({TEN}|{MARK})-")
_FRAME_AND_HYPHEN = re.compile(f"([Xx]|(?:{MARK}){{2}})-(?=.)")
_MOST_BALLS = 3  # in a frame
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}


def possible_readings(words: Sequence[str]) -> list[Reading]:
    """Each way to read the words as a game. The first has the most misses."""
    if len(words) == 1:
        return _readings_of_one_word(words[0])
    if by_frames := as_frames(words):
        return by_frames
    readings: list[Reading] = [[]]
    for text in words:
        ways = [word for word in (_as_marks(text), _as_hyphenated(text)) if word]
        longer = ([*reading, word] for reading in readings for word in ways)
        readings = list(filter(is_possible, longer))
    return [reading for reading in readings if not _stops_at_a_stray_miss(reading)]


def likeliest_reading(words: Sequence[str]) -> Reading:
    """For words that are no possible game. Rolling this reading gives the fault."""
    if len(words) == 1:
        *frames, last = _parts_between_hyphens(words[0])
        if frames and len(last.replace(MISS, "")) <= _MOST_BALLS:
            words = [*frames, last]
    return [_as_hyphenated(text) or _as_marks(text) for text in words]


def only_reading(readings: list[Reading]) -> Reading:
    """Refuses two possible games, unless the one without hyphens is finished.

    So X-7 may end a game: as two balls, it would leave one to play. But in 7-2 8- after eight
    strikes, the miss would run on into the tenth frame, and that settles nothing.
    """
    first, other = readings[0], readings[-1]
    if first == other:
        return first
    end = next(count for count, word in enumerate(first, 1) if word != other[count - 1])
    if not _has_hyphens(first) and game_of(first).finished and game_of(first[:end]).between_frames:
        return first
    raise _doubt(first[:end], other[:end])


def _readings_of_one_word(text: str) -> list[Reading]:
    """Without a stronger separator, hyphens may also part the frames, as in 45-54."""
    readings: list[Reading] = []
    for word in (_as_marks(text), *_as_hyphenated_frames(text), _as_hyphenated(text)):
        if word and is_possible([word]) and [word] not in readings:
            readings.append([word])
    return readings


def _has_hyphens(reading: Reading) -> bool:
    return any(word.has_hyphens for word in reading)


def _stops_at_a_stray_miss(reading: Reading) -> bool:
    """Whoever writes 8-1 for a frame does not go on with 8-5 for a frame and a half."""
    if not _has_hyphens(reading):
        return False
    last = reading[-1]
    is_read_as_marks = _as_hyphenated(last.text) is not None and not last.has_hyphens
    return is_read_as_marks and not game_of(reading).between_frames


def _as_marks(text: str) -> Word:
    return Word(text, [text] if text == TEN else re.findall(MARK, text))


def _as_hyphenated(text: str) -> Word | None:
    """For a word with a hyphen between each ball and the next, such as 7-2 or 8-/-X."""
    balls = _BALL_AND_HYPHEN.findall(text + "-")
    is_hyphenated = len(balls) > 1 and "-".join(balls) == text
    return Word(text, balls, has_hyphens=True) if is_hyphenated else None


def _as_hyphenated_frames(text: str) -> list[Word]:
    parts = _parts_between_hyphens(text)
    readings = as_frames(parts) if len(parts) > 1 else []
    balls = ([ball for frame in reading for ball in frame.balls] for reading in readings)
    return [Word(text, each, has_hyphens=True) for each in balls]


def _parts_between_hyphens(text: str) -> list[str]:
    """A frame before the tenth is X or two marks, so X-9--72 is X, 9- and 72."""
    parts: list[str] = []
    while len(parts) < FRAMES - 1 and (frame := _FRAME_AND_HYPHEN.match(text)):
        parts.append(frame[1])
        text = text[frame.end() :]
    return [*parts, text]


def _doubt(longer: Reading, shorter: Reading) -> UsageError:
    """About their last word, which the two read differently."""
    few, many = (_in_words(len(reading[-1].balls)) for reading in (shorter, longer))
    doubt = f"{quoted(longer[-1].text)} could be {few} balls, or {many}."
    advice = f"Write {_spelt_plainly(shorter)} for {few}, or {_spelt_plainly(longer)} for {many}."
    return UsageError(doubt, advice)


def _in_words(count: int) -> str:
    return _COUNTS.get(count, str(count))


def _spelt_plainly(reading: Reading) -> str:
    """Its last word, with a space after each rack, and no dash that could be read otherwise."""
    rolls = game_of(reading).rolls[-len(reading[-1].balls) :]
    text, rack = "", Rack()
    for pins in rolls:
        if pins == rack.standing:
            text += f"{STRIKE if rack.fresh else SPARE} "
        elif rack.fresh:
            text += str(pins)
        else:
            text += f"{pins or MISS} "  # 10 would not be one and a miss
        rack = rack.after(pins) if rack.fresh else Rack()
    return text.strip()
