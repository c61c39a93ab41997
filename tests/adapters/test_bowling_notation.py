import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.exits import UsageError
from adapters.notation.bowling import read_rolls
from adapters.presenters import console
from adapters.presenters.wording.bowling import bowling_report
from domain.bowling import Bowling
from tests.domain.test_bowling import whole_games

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
        ("X 3 45", 'Frame 2: it is unfinished before "45"'),
        ("X 7?", "Frame 2: '?' is not a mark"),
        ("-\x1b", "Frame 1: '\\x1b' is not a mark"),
        (",", "Give a game"),
    ],
)
def test_a_doubtful_game_is_refused_with_the_frame_and_the_reason(game, message):
    assert message in refusal(game)


@given(whole_games(), st.integers(1, 21), st.sampled_from([" ", ""]))
def test_printed_marks_read_back_as_the_same_rolls(rolls, count, space):
    marks = console.render(bowling_report(Bowling(rolls[:count]))).splitlines()[3]
    assert read_rolls(marks.replace(" ", space).replace("│", "|")) == rolls[:count]
