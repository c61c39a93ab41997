import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.cli.exit_codes import UsageError
from adapters.cli.typed_bowling import read_rolls
from adapters.presenters.wording.bowling import bowling_report
from domain.bowling import Bowling
from tests.support.bowling import whole_games
from tests.support.reports import plain_console

NINE = "X " * 9


def refusal(game):
    with pytest.raises(UsageError) as caught:
        read_rolls(game)
    return " ".join(caught.value.args)


@pytest.mark.parametrize(
    ("game", "rolls"),
    [
        *(
            (game, [10, 7, 3, 9, 0])
            for game in ("10 7 3 9 0", "X 7/ 9-", "x 7 / 9 f", "X,73,90", "|X|7/|9F|", "X7/9-")
        ),
        *((f"X {split} 9-", [10, 7, 2, 9, 0]) for split in ("S72", "s72", "(7)2", "⑦2")),
        *((f"10 {split} 2 9 0", [10, 7, 2, 9, 0]) for split in ("S7", "(7)", "⑦")),
        ("XS8/(1)0", [10, 8, 2, 1, 0]),
        (NINE + "X⑧/", [10] * 10 + [8, 2]),
        ("G7 8g", [0, 7, 8, 0]),
        ("1,F,10,3,4", [1, 0, 10, 3, 4]),
        ("9 - 10 3 4", [9, 0, 10, 3, 4]),
        ("G 10", [0, 10]),
        ("55 03", [5, 5, 0, 3]),
        ("1 0 10", [1, 0, 10]),
        ("-7 X", [0, 7, 10]),
        ("-/", [0, 10]),
        ("-F", [0, 0]),
        ("--", [0, 0]),
        ("-- X", [0, 0, 10]),
        ("--X", [0, 0, 10]),
        ("X -- 5- --", [10, 0, 0, 5, 0, 0, 0]),
        ("- - X 7", [0, 0, 10, 7]),
        ("9- 7", [9, 0, 7]),
        ("X" * 12, [10] * 12),
        *((NINE + tenth, [10] * 10 + [7, 3]) for tenth in ("X7/", "X 7/", "X 7 /", "X||73")),
        *((NINE + tenth, [10] * 9 + [7, 3, 10]) for tenth in ("7/X", "7/ X")),
    ],
)
def test_a_game_may_be_written_in_many_ways(game, rolls):
    assert read_rolls(game) == rolls


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ("56", "Frame 1: 6 cannot fall with only 5 pins standing."),
        ("10 9 2", "Frame 2: 2 cannot fall with only 1 pin standing."),
        ("/5", "Frame 1: a spare (/) needs a first ball"),
        (NINE + "X/", "Frame 10: a spare (/) needs a first ball"),
        ("5X", "Frame 1: a strike (X) cannot be a second ball"),
        (NINE + "X-X", "Frame 10: a strike (X) cannot be a second ball"),
        ("X" * 13, "Frame 10: the game is over"),
        (NINE + "25/", "Frame 10: the game is over"),
        (NINE + "X56", "Frame 10: 6 cannot fall"),
        ("X 10 9/", 'Frame 2: "10" could be ten pins, or one and a miss'),
        ("X109/", 'Frame 2: "10" could be'),
        ("3 4 11", "neither pin counts (0 to 10) nor whole frames"),
        ("3,4,5,2,8,1,19,6,3", 'Frame 4: "19" is not one ball'),
        ("19 6 3", 'Frame 1: "19" is not one ball'),
        ("10 10 11", 'Frame 3: "11" is not one ball'),
        ("X 7 / 9 - 19 3", 'Frame 4: "19" is not one ball'),
        ("81 72 9 45", 'Frame 3: it is unfinished before "45"'),
        ("81 10 45", 'Frame 2: "10" could be'),
        ("7 / 10", 'Frame 2: "10" could be'),
        ("7S2", "Frame 1: a split (S2) cannot be a second ball"),
        ("7s2", "Frame 1: a split (s2) cannot be a second ball"),
        ("X S 7", "Frame 2: 'S' is not a mark"),
        *((f"{game}\n{game}", "one game at a time") for game in ("X" * 12, "10 " * 12, "9- " * 10)),
        ("X 3 45", 'Frame 2: it is unfinished before "45"'),
        ("X 7?", "Frame 2: '?' is not a mark"),
        ("-\x1b", "Frame 1: '\\x1b' is not a mark"),
        (",", "Give a game"),
    ],
)
def test_a_doubtful_game_is_refused_with_the_frame_and_the_reason(game, message):
    assert message in refusal(game)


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
        *("10 - 7 2 4 3", "X - 7 2 4 3", "10,-,7,10,-,3", "9- x - 72", "3 4 10 -", "XX - 72"),
        "X - " * 9 + "X X X",  # only the box finishes it
        "10 - 3 " + "0 " * 14 + "4 6 2",  # both do
    ],
)
def test_a_lone_dash_after_a_strike_may_be_its_empty_box(game):
    assert "Write 0 for a miss, or leave an empty box out." in refusal(game)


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
        ("X7-2-", [10, 7, 0, 2, 0]),
        ("7 - 2", [7, 0, 2]),
    ],
)
def test_any_other_dash_is_a_miss(game, rolls):
    assert read_rolls(game) == rolls


@pytest.mark.parametrize("first", ["7", "0", "S7", "(7)", "⑦"])
@pytest.mark.parametrize("before", ["X", "3 4", "10"])
def test_a_dash_between_two_digits_may_be_a_hyphen(before, first):
    refused = refusal(f"{before} {first}-2")
    assert f'"{first}-2" could be two balls, or three.' in refused
    assert f"Write {first}2 for two, or {first}- 2 for three." in refused


@given(whole_games(), st.integers(1, 21), st.sampled_from([" ", ""]))
def test_printed_marks_read_back_as_the_same_rolls(rolls, count, space):
    marks = plain_console(bowling_report(Bowling(rolls[:count]))).splitlines()[3]
    text = marks.replace(" ", space).replace("│", "|")
    # A lone dash after a strike could be its empty box.
    assert read_rolls(re.sub(r"(X[ |]+)-(?=[ |])", r"\g<1>0", text)) == rolls[:count]
