import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.cli.bowling.typed_game import read_rolls
from adapters.presenters.wording.bowling import bowling_report
from domain.bowling import Bowling
from tests.support.bowling import NINE, refusal, whole_games
from tests.support.reports import plain_console


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("X 7/ 9- 81 X 45\n\n", 85),
        ("10\n7\n3\n9\n0\n", 48),
        ("X\r\n7/\r\n\r\n9-\r\n", 48),
        ("10\n7 3\n9\n0\n|", 48),
        ("X\nS7/\n(8)1", 47),
        ("X X X X X\nX X X X X X X", 300),
    ],
)
def test_lines_are_one_game_if_each_is_a_ball_or_a_frame_or_they_finish_it(text, total):
    assert Bowling(read_rolls(text)).total == total


@pytest.mark.parametrize(
    "text", ["X 7/ 9-\r\n\r\n81 X 45", "X\nX X", "7\n2 4", "10 10\n10", "XX\nX"]
)
def test_any_other_lines_may_be_several_players(text):
    assert "Put one game on one line, and give bowl one player at a time" in refusal(text)


@pytest.mark.parametrize(
    "game",
    [
        *("10 - 7 2 4 3", "X - 7 2 4 3", "10,-,0,0,10,-,3", "3 4 10 -"),
        "10 - 3 " + "0 " * 14 + "4 6 2",  # both do
    ],
)
def test_a_lone_dash_after_a_strike_may_be_its_empty_box(game):
    assert "Write 0 for a miss, or leave an empty box out." in refusal(game)


@pytest.mark.parametrize(
    ("game", "advice"),
    [
        *((game, "Leave an empty box out.") for game in ("9- x - 72", "X - 7-2", "X - " * 9 + "X")),
        ("X - 7 5", "Write 0 for a miss."),
    ],
)
def test_only_a_spelling_that_is_a_possible_game_is_advised(game, advice):
    assert refusal(game).endswith(f"empty box. {advice}")


@pytest.mark.parametrize(
    ("game", "rolls"),
    [
        ("10 0 7 2", [10, 0, 7, 2]),
        ("X -7", [10, 0, 7]),
        ("9 - 10 7 -", [9, 0, 10, 7, 0]),
        ("0 10 - 7", [0, 10, 0, 7]),
        ("10 0 10 - 7", [10, 0, 10, 0, 7]),
        ("X - 7" + " 3 4" * 8, [10, 0, 7] + [3, 4] * 8),
        (NINE + "X - 5", [10] * 10 + [0, 5]),
        (NINE + "X -", [10] * 10 + [0]),
        (NINE + "X X -", [10] * 11 + [0]),
        ("10 " * 10 + "-", [10] * 10 + [0]),
        ("X7-2-", [10, 7, 0, 2, 0]),
        ("7 - 2 -", [7, 0, 2, 0]),
        ("7, -, 2", [7, 0, 2]),
        ("7 | - | 2", [7, 0, 2]),
        ("9 - " * 9 + "X - 5", [9, 0] * 9 + [10, 0, 5]),
    ],
)
def test_any_other_dash_is_a_miss(game, rolls):
    assert read_rolls(game) == rolls


@pytest.mark.parametrize("game", ["7 - 2", "6 - 4 - 9 - 1", "7 – 2"])
def test_an_unfinished_game_with_a_lone_dash_between_every_two_balls_is_refused(game):
    assert refusal(game).endswith("Write 0 for a miss, or leave the dashes out.")


@given(whole_games(), st.integers(1, 21), st.sampled_from([" ", ""]))
def test_printed_marks_read_back_as_the_same_rolls(rolls, count, space):
    marks = plain_console(bowling_report(Bowling(rolls[:count]))).splitlines()[3]
    text = marks.replace(" ", space).replace("│", "|")
    # A lone dash after a strike could be its empty box.
    assert read_rolls(re.sub(r"(X[ |]+)-(?=[ |])", r"\g<1>0", text)) == rolls[:count]


@pytest.mark.parametrize(
    ("game", "rolls"),
    [
        ("[1, -, 4]", [1, 0, 4]),
        ("[10, 0]", [10, 0]),
        (" [10, 0]\r\n", [10, 0]),
        ("[[10, 0]]", [10]),
        ("[10, 0], [7, 2]", [10, 7, 2]),
    ],
)
def test_only_the_brackets_inside_a_game_mark_its_frames(game, rolls):
    assert read_rolls(game) == rolls


def test_brackets_round_a_game_settle_no_doubt():
    assert refusal("[6 - 4 - 9 - 1]") == refusal("6 - 4 - 9 - 1")
