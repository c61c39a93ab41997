import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.notation.bowling import read_rolls
from adapters.presenters import console
from adapters.presenters.wording.bowling import bowling_report
from domain.bowling import Bowling
from tests.domain.test_bowling import whole_games
from tests.program import finish, start

NINE = "X " * 9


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
def test_a_game_reads_the_same_as_arguments_or_quoted(run, game, rolls):
    for words in (game.split(), [game]):
        frames = run("bowl", *words, "--presenter", "json").json["frames"]
        assert [pins for frame in frames for pins in frame["rolls"]] == rolls


def test_flags_may_stand_among_the_rolls(run):
    assert run("bowl", "-7", "--presenter=json", "--", "5-").json["total"] == 12


def test_a_game_may_come_on_stdin():
    assert "Final score: 300" in finish(start("bowl"), b"X\r\n" * 12).out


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
        ("X --format", "unrecognized arguments: --format"),
    ],
)
def test_a_doubtful_game_is_refused_with_the_frame_and_the_reason(run, game, message):
    assert message in run("bowl", *game.split()).failure(2)


def test_the_console_sheet(run):
    assert run("bowl", "X 7/ 9- X -8 8/ F6 X X X81").out == (
        "┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┐\n"
        "│  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │  10   │\n"
        "├─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┤\n"
        "│ X   │ 7 / │ 9 - │ X   │ - 8 │ 8 / │ - 6 │ X   │ X   │ X 8 1 │\n"
        "│  20 │  39 │  48 │  66 │  74 │  84 │  90 │ 120 │ 148 │   167 │\n"
        "└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┘\n"
        "\n"
        "🎳 Final score: 167\n"
    )


def test_markdown_leaves_a_waiting_frame_blank(run):
    assert run("bowl", "-- 34 X 7", "--presenter", "markdown").out == (
        "| Frame |   1 |   2 |  3 |  4 |  5 |  6 |  7 |  8 |  9 | 10 |\n"
        "| ----- | --: | --: | -: | -: | -: | -: | -: | -: | -: | -: |\n"
        "| Rolls | - - | 3 4 |  X |  7 |    |    |    |    |    |    |\n"
        "| Total |   0 |   7 |    |    |    |    |    |    |    |    |\n"
        "\n"
        "🎳 Score so far: 7. Most still possible: 227.\n"
    )


def test_json(run):
    assert run("bowl", 3, 4, "--presenter", "json").json == {
        "version": 1,
        "frames": [{"rolls": [3, 4], "score": 7}],
        "total": 7,
        "finished": False,
        "max_possible": 277,
    }


@given(whole_games(), st.integers(1, 21), st.sampled_from([" ", ""]))
def test_printed_marks_read_back_as_the_same_rolls(rolls, count, space):
    marks = console.render(bowling_report(Bowling(rolls[:count]))).splitlines()[3]
    assert read_rolls(marks.replace(" ", space).replace("│", "|")) == rolls[:count]
