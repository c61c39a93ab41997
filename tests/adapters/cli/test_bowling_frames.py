import random

import pytest

from adapters.cli.typed_bowling import read_rolls
from domain.bowling import Bowling
from tests.support.bowling import NINE, legal_frames, refusal


@pytest.mark.parametrize(
    ("game", "total"),
    [
        ("X " * 8 + "7-2 8-", 243),
        ("7 - 2, 8 - 1", 18),
        ("10,0 | 10,0 | 7,2", 55),
        ("X- | X0 | 10 - | 72", 85),
        ("10-0 10-0 7-2", 55),
        ("45-54-36-27-18-81-72-63-54-45", 90),
        ("X 7-2", 28),
        ("X\n7, 2\n8 | 1", 37),
    ],
)
def test_each_part_between_the_strongest_separators_is_one_frame(game, total):
    assert Bowling(read_rolls(game)).total == total


@pytest.mark.parametrize(
    ("tenth", "rolls"),
    [
        ("9/-X", [9, 1, 10]),
        ("X-7/", [10, 7, 3]),
        ("X7-2", [10, 7, 2]),
        ("X-7", [10, 0, 7]),
        ("X0", [10, 0]),
        ("10-0-0", [10, 0, 0]),
        ("10-7", [10, 7]),
        ("X-10", [10, 10]),
    ],
)
def test_the_tenth_frame_has_up_to_three_balls_and_no_empty_box(tenth, rolls):
    assert read_rolls(NINE + tenth) == [10] * 9 + rolls


@pytest.mark.parametrize(
    ("game", "rolls"),
    [
        ("10 0 7", [10, 0, 7]),
        ("X 7/, 9- X", [10, 7, 3, 9, 0, 10]),
        ("9-" * 10, [9, 0] * 10),
        ("X-7" + "9-" * 8, [10, 0, 7] + [9, 0] * 8),
    ],
)
def test_parts_that_are_no_frames_are_read_word_by_word(game, rolls):
    assert read_rolls(game) == rolls


def test_a_hyphen_between_frames_may_also_be_a_miss():
    assert refusal("X-81-X").endswith("Write X 81 X for four, or X 08 1- X for six.")


@pytest.mark.parametrize(
    ("game", "doubt"),
    [
        ("7-2", "could be two balls, or three"),
        ("81 10 45", '"10" could be ten pins'),
        ("81 10- 45", '"10" could be ten pins'),
        ("7/-7/-10-45", 'Frame 3: "10" could be ten pins'),
        ("10 10 11", '"11" is not one ball'),
        ("10 - 7 2", "the strike's empty box"),
    ],
)
def test_a_doubt_that_no_separator_settles_is_refused(game, doubt):
    assert doubt in refusal(game)


def whole_game(dice):
    def ball(standing):
        return dice.choice([0, standing, dice.randint(0, standing), dice.randint(0, standing)])

    return legal_frames(ball)


def marks(frame, miss="-"):
    written, standing, is_fresh = [], 10, True
    for pins in frame:
        if pins == standing:
            written.append("X" if is_fresh else "/")
            standing, is_fresh = 10, True
        else:
            written.append(str(pins or miss))
            standing, is_fresh = standing - pins, False
    return written


def counts(frame):
    return [str(pins) for pins in frame]


def two_boxes(frame):
    return counts(frame) if len(frame) > 1 else ["10", "0"]


def hyphen_if_open(frame):
    written = marks(frame, miss="0" if len(frame) == 3 else "-")  # X-7 would be in doubt here
    return "-".join(written) if all(map(str.isdigit, written)) else "".join(written)


# How one frame is written, and what stands between two frames.
STYLES = {
    "X 7/ 9-": (lambda frame: "".join(marks(frame)), " "),
    "X|7/|9-": (lambda frame: "".join(marks(frame)), "|"),
    "X, 7 /, 9 -": (lambda frame: " ".join(marks(frame)), ", "),
    "X 7-/ 9-0": (lambda frame: "-".join(marks(frame, miss="0")), " "),
    "X 7/ 7-2 9-": (hyphen_if_open, " "),
    "10 7-3 9-0": (lambda frame: "-".join(counts(frame)), " "),
    "10, 7 - 3, 9 - 0": (lambda frame: " - ".join(counts(frame)), ", "),
    "10,0 | 7,3 | 9,0": (lambda frame: ",".join(two_boxes(frame)), " | "),
    "a line for each frame": (lambda frame: " ".join(two_boxes(frame)), "\n"),
    "X-7/-9G": (lambda frame: "".join(marks(frame, miss="G")), "-"),
}


@pytest.mark.parametrize("style", STYLES)
def test_any_whole_game_is_read_as_it_was_bowled(style):
    written, separator = STYLES[style]
    dice = random.Random(style)
    for _ in range(300):
        frames = whole_game(dice)
        text = separator.join(map(written, frames))
        assert read_rolls(text) == [pins for frame in frames for pins in frame], text
