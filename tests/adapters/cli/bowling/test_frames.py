import random
from collections import Counter
from itertools import permutations, product

import pytest

from adapters.cli.bowling.typed_game import read_rolls
from adapters.cli.exit_codes import UsageError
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
        ("7,2 10,0 5,4", 37),
        ("7 2, 10 0, 5 4", 37),
        ("7,2;10,0;5,4", 37),
        ("72;X,54", 37),
        ("10 | 0-5 | 4", 20),
        ("X, 7 2, 4", 28),
        ("X-7/-9-", 48),
        ("9---7-X-S72", 44),
        ("× 7/ 9–", 48),
        ("10,0 | " * 9 + "7", 237),
        ("10,0\n" * 9 + "7", 237),
        ("[[10], [7, 3]]", 20),
        ("[[10, 0], [7, 2]]", 28),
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
        ("[10, 7, 3]", [10, 7, 3]),
        ("3 4 - 5", [3, 4, 0, 5]),
        ("7 2\t" * 9 + "X - 4", [7, 2] * 9 + [10, 0, 4]),
        ("- - 8 1 - - X", [0, 0, 8, 1, 0, 0, 10]),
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
        ("81 10- 45", '"10" could be ten pins'),
        ("7/-7/-10-45", 'Frame 3: "10" could be ten pins'),
        ("10 10 11", '"11" is not one ball'),
        ("10 - 7 2", "the strike's empty box"),
        ("X 34 - -", "A lone dash stands among whole frames. Join a miss"),
        ("X 34 9 -", "A lone dash stands among whole frames"),
        ("- " * 9 + "7/3", "A lone dash stands among whole frames"),
        ("- " * 18 + "7/3", "A lone dash stands among whole frames"),
        ("- " * 21, "the game is over"),
        ("X-7/-9--56", "Frame 4: 6 cannot fall"),
        ("X-" * 9 + "X-7", "could be 11 balls, or 12"),
    ],
)
def test_a_doubt_that_no_separator_settles_is_refused(game, doubt):
    assert doubt in refusal(game)


@pytest.mark.parametrize(
    "separator", [" ", ",", ", ", " ,", ";", "; ", "|", " | ", "\n", ",\n", "|\n", "-"], ids=ascii
)
def test_a_10_among_marks_is_refused_with_any_separator(separator):
    assert '"10" could be ten pins' in refusal(separator.join(["81", "10", "45"]))


@pytest.mark.parametrize(
    "game",
    [
        "X 0,5 3,2",
        "10,0 7",
        "10,0;5,4",
        "10, 0 5, 4",
        "7 2  10 0  5 4",
        "7 2\t10 0\t5 4",
        "7 - 2 8 - 1",
        "10,0-5,4",
        "7 2 - 8 1",
        "7,2-10,0-5,4",
        "10,0 " * 5 + "\n" + "7,2 " * 5,
    ],
    ids=ascii,
)
def test_separators_that_give_two_games_are_refused(game):
    assert "Put | between the frames" in refusal(game)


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


def outcome(text, frames):
    try:
        rolls = read_rolls(text)
    except UsageError as error:
        return " ".join(error.args)
    assert rolls == [pins for frame in frames for pins in frame], text
    return "scored"


@pytest.mark.parametrize("miss", ["-", "–"])
def test_with_hyphens_between_frames_only_a_dash_in_the_tenth_may_be_in_doubt(miss):
    dice = random.Random(miss)
    scored = 0
    for _ in range(300):
        frames = whole_game(dice)
        told = outcome("-".join("".join(marks(frame, miss)) for frame in frames), frames)
        if frames[-1][:2] == [10, 0]:  # X-7 may be two balls
            assert told == "scored" or " balls, or " in told
        else:
            assert told == "scored"
            scored += 1
    assert scored > 250


UNCLEAR = "It is not clear which separators stand between the frames"
BLANKS = [" ", "  ", "\t"]
PUNCTUATION = [",", ", ", ";"]
BARS_AND_LINES = ["\n", "|", " | "]
# What stands between the balls of a frame, and what between the frames.
PAIRINGS = [
    *product([*BLANKS, *PUNCTUATION, "-", " - "], BARS_AND_LINES),
    *product([*BLANKS, "-", " - "], PUNCTUATION),
    *product([",", ";", "-"], BLANKS),
    *permutations([",", ";"]),
    *product([",", ";"], [", "]),
    (", ", ";"),
]
# With these, a strike's second box is nearly always refused, as it could be the next frame's ball.
WEAK_PAIRINGS = [*permutations(BLANKS, 2), *product([", "], [",", *BLANKS])]
NEVER_SCORED_WITH_BOXES = [(" ", "  "), ("  ", " "), ("\t", " "), (", ", "\t")]
CASES = [
    *product(PAIRINGS, [counts, two_boxes], [16]),
    *product(WEAK_PAIRINGS, [counts], [16]),
    *((each, two_boxes, 1) for each in WEAK_PAIRINGS if each not in NEVER_SCORED_WITH_BOXES),
]


@pytest.mark.parametrize(
    ("pairing", "written", "least_scored"),
    CASES,
    ids=lambda each: getattr(each, "__name__", ascii(each)),
)
def test_a_whole_game_is_scored_as_itself_or_refused_for_its_separators(
    pairing, written, least_scored
):
    between_balls, between_frames = pairing
    dice = random.Random(between_balls + between_frames)
    outcomes = Counter()
    for _ in range(20):
        frames = whole_game(dice)
        text = between_frames.join(between_balls.join(written(frame)) for frame in frames)
        outcomes[outcome(text, frames).partition(".")[0]] += 1
    assert outcomes.keys() <= {"scored", UNCLEAR}
    assert outcomes["scored"] >= least_scored


@pytest.mark.parametrize("written", [counts, two_boxes])
@pytest.mark.parametrize(
    ("between_balls", "between_frames"), list(permutations(" ,;", 2)), ids=ascii
)
def test_so_is_a_game_of_any_length_with_spaces_commas_and_semicolons(
    between_balls, between_frames, written
):
    dice = random.Random(between_balls + between_frames)
    outcomes = Counter()
    for _ in range(200):
        frames = whole_game(dice)[: dice.randint(2, 10)]
        text = between_frames.join(between_balls.join(written(frame)) for frame in frames)
        outcomes[outcome(text, frames).partition(".")[0]] += 1
    assert outcomes.keys() <= {"scored", UNCLEAR}
    assert outcomes["scored"] > 150
