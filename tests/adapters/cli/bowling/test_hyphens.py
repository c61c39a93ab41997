import re

import pytest
from hypothesis import given

from adapters.cli.bowling.typed_game import read_rolls
from domain.bowling import Bowling
from tests.support.bowling import NINE, refusal, whole_games


@pytest.mark.parametrize(
    ("game", "total"),
    [("8-1 7-2 X 9-/ X 6-3 X X 9-0 8-/-X", 163), ("9-0 " * 10, 90), ("-".join("X" * 12), 300)],
)
def test_a_hyphenated_game_is_scored(game, total):
    assert Bowling(read_rolls(game)).total == total


@pytest.mark.parametrize(
    ("game", "plainly"),
    [
        ("9-0 X", "9- X"),
        ("1-0 X", "1- X"),
        (NINE + "7-2", NINE + "72"),
        ("8-1 7-2", "81 72"),
        ("8-1 7", "81 7"),
        ("8-1\n7-2", "81 72"),
        ("8-1 9- S7-2 F-/ 9-- X", "81 9- 72 -/ 9- X"),
        ("8-1 10 0-10", "81 X -/"),
        ("3 4 7-2", "34 72"),
        ("8-1 " * 9 + "X-/", "81 " * 9 + "X0/"),
    ],
)
def test_a_word_that_fails_as_marks_has_its_hyphens_between_the_balls(game, plainly):
    assert read_rolls(game) == read_rolls(plainly)


@pytest.mark.parametrize(
    ("game", "plainly"),
    [("9- " * 9 + "X-7", "9- " * 9 + "X07"), ("X 8-5", "X 8- 5"), ("X-7 8-1 X", "X 07 81 X")],
)
def test_a_dash_is_a_miss_if_only_that_is_possible_or_finishes_the_game(game, plainly):
    assert read_rolls(game) == read_rolls(plainly)


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("8-5 X", "Frame 1: 5 cannot fall"),
        ("8-1 8-5", "Frame 2: 5 cannot fall"),
        ("8-1 7 2-3", 'Frame 2: it is unfinished before "2-3"'),
        ("8-1 7-2\n6-3", "several players"),
    ],
)
def test_a_fault_in_a_hyphenated_game_is_named(game, fault):
    assert fault in refusal(game)


def test_a_word_that_could_be_either_is_refused():
    told = '"7-2" could be two balls, or three. Write 72 for two, or 7- 2 for three.'
    assert refusal("7-2") == told


@pytest.mark.parametrize("before", ["", "XX", "4545"])
@pytest.mark.parametrize(
    ("word", "fewer", "more"),
    [
        *((f"{a}-{b}", [a, b], [a, 0, b]) for a, b in ((1, 0), (0, 0), (0, 5), (7, 3), (9, 0))),
        *((f"{split}-2", [7, 2], [7, 0, 2]) for split in ("S7", "(7)", "⑦")),
        ("X-7", [10, 7], [10, 0, 7]),
        ("X-0", [10, 0], [10, 0, 0]),
        ("X-7-2", [10, 7, 2], [10, 0, 7, 0, 2]),
    ],
)
def test_each_spelling_that_is_advised_gives_the_game_that_it_describes(before, word, fewer, more):
    advised = re.search(r"Write (.*) for \w+, or (.*) for", refusal(f"{before} {word}")).groups()
    rolled = read_rolls(before) if before else []
    assert [read_rolls(f"{before} {each}") for each in advised] == [rolled + fewer, rolled + more]


def test_among_hyphenated_frames_a_tenth_of_x_7_could_be_either():
    assert refusal("8-1 " * 9 + "X-7").endswith("Write X 7 for two, or X 07 for three.")


def test_a_miss_that_runs_on_into_the_tenth_frame_does_not_settle_a_doubt():
    assert '"7-2" could be two balls, or three.' in refusal("XXXXXXXX 7-2 8-")


@given(whole_games())
def test_any_whole_game_may_be_written_in_hyphenated_pin_counts(rolls):
    frames = ("-".join(map(str, frame.rolls)) for frame in Bowling(rolls).frames)
    assert read_rolls(" ".join(frames)) == rolls
