"""A dash in a word such as 7-2 is a miss to some bowlers, and to others parts two balls."""

from collections.abc import Sequence

from adapters.cli.bowling_marks import Word, as_hyphenated, as_marks, game_of
from adapters.cli.exit_codes import UsageError
from adapters.phrases import quoted
from adapters.presenters.wording.bowling import MISS, SPARE, STRIKE
from domain.bowling import Rack

Reading = list[Word]

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


def possible_readings(texts: Sequence[str]) -> list[Reading]:
    """Each way to read the words as a game. The first has the most misses."""
    readings: list[Reading] = [[]]
    for text in texts:
        ways = [word for word in (as_marks(text), as_hyphenated(text)) if word]
        longer = ([*reading, word] for reading in readings for word in ways)
        readings = [reading for reading in longer if _is_possible(reading)]
    return [reading for reading in readings if not _stops_at_a_stray_miss(reading)]


def only_reading(texts: Sequence[str]) -> Reading:
    """Refuses words that are two possible games. Rolling an impossible one gives its fault."""
    readings = possible_readings(texts)
    if not readings:
        return [as_hyphenated(text) or as_marks(text) for text in texts]
    first, *others = readings
    # So X-7 ends a game that has no other hyphens: as two balls, it would leave one to play.
    is_finished_by_its_misses = not _has_separators(first) and game_of(first).finished
    if others and not is_finished_by_its_misses:
        raise _doubt(first, others[-1])
    return first


def _is_possible(reading: Reading) -> bool:
    try:
        game_of(reading)
    except UsageError:
        return False
    return True


def _has_separators(reading: Reading) -> bool:
    return any(word.has_separators for word in reading)


def _stops_at_a_stray_miss(reading: Reading) -> bool:
    """Whoever writes 8-1 for a frame does not go on with 7-2 for a frame and a half."""
    if not _has_separators(reading):
        return False
    last = reading[-1]
    is_read_as_marks = as_hyphenated(last.text) is not None and not last.has_separators
    return is_read_as_marks and not game_of(reading).between_frames


def _doubt(one: Reading, other: Reading) -> UsageError:
    """About the first word that the two read differently."""
    place = next(place for place, word in enumerate(one) if word != other[place])
    more, fewer = (len(reading[place].balls) for reading in (one, other))
    long, short = (_spelt_plainly(reading[: place + 1]) for reading in (one, other))
    few, many = _COUNTS.get(fewer, fewer), _COUNTS.get(more, more)
    doubt = f"{quoted(one[place].text)} could be {few} balls, or {many}."
    return UsageError(doubt, f"Write {short} for {few}, or {long} for {many}.")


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
