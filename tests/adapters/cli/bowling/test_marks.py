import re

import pytest

from adapters.cli.bowling.typed_game import read_rolls
from tests.support.bowling import NINE, refusal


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
        (NINE + "X0X", "Frame 10: a strike (X) cannot be a second ball"),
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
        ("X 9? 72", "'?' is not a mark"),
        ("X 7?", "Frame 2: '?' is not a mark"),
        ("-\x1b", "Frame 1: '\\x1b' is not a mark"),
        (",", "Give a game"),
    ],
)
def test_a_doubtful_game_is_refused_with_the_frame_and_the_reason(game, message):
    assert message in refusal(game)


@pytest.mark.parametrize(
    ("game", "before", "after"),
    [
        ("X 10 9/", [10], [9, 1]),
        ("7 / 10", [7, 3], []),
        ("X 0 10", [10, 0], []),
        ("101", [], [1]),
        ("X1072", [10], [7, 2]),
    ],
)
def test_each_spelling_advised_for_a_10_gives_what_it_says(game, before, after):
    ten, one = re.search(r"Write (.*) for ten pins, or (.*) for one and", refusal(game)).groups()
    assert read_rolls(game.replace("10", ten)) == [*before, 10, *after]
    assert read_rolls(game.replace("10", one)) == [*before, 1, 0, *after]


def test_one_and_a_miss_is_not_advised_for_the_last_ball():
    assert refusal(NINE + "X X 10").endswith("Write X for ten pins.")
