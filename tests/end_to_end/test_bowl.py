import pytest

from adapters.cli.bowling.marks import MARKS
from adapters.cli.bowling.typed_game import read_rolls
from tests.support.program import finish, launch, start


@pytest.mark.parametrize(
    "game",
    [
        "X 7/ 9-",
        "-7 X",
        "-/",
        "-F",
        "-G",
        "--G7",
        "--S72",
        "--" + " X" * 11,
        "--X",
        "X -- 5- --",
        "- - X 7",
    ],
)
def test_a_miss_is_not_taken_for_a_flag(run, game):
    for words in (game.split(), [game]):
        frames = run("bowl", *words, "--presenter", "json").json["frames"]
        assert [pins for frame in frames for pins in frame["rolls"]] == read_rolls(game)


def test_an_unknown_flag_is_not_taken_for_a_miss(run):
    assert "unrecognized arguments: --format" in run("bowl", "X", "--format").failure(2)


def test_flags_may_stand_among_the_rolls(run):
    assert run("bowl", "-7", "--presenter=json", "--", "5-").json["total"] == 12


def test_a_game_may_come_on_stdin():
    assert "Final score: 300" in finish(start("bowl"), b"X\r\n" * 12).out


def test_json(run):
    assert run("bowl", 3, 4, "--presenter", "json").json == {
        "version": 1,
        "frames": [{"rolls": [3, 4], "score": 7}],
        "total": 7,
        "finished": False,
        "max_possible": 277,
    }


def test_the_help_lists_the_marks():
    assert MARKS in " ".join(launch("bowl", "--help").out.split())


def test_two_lines_that_may_be_two_players_are_refused():
    assert "several players" in finish(start("bowl"), b"X 7/ 9-\n81 X 45\n").failure(2)


@pytest.mark.parametrize("words", ["--", "-- 9- X", "--presenter json -- -7", "--" + " X" * 12])
def test_a_first_double_dash_may_end_the_options(run, words):
    assert "Leave it out, or write the frame as 00" in run("bowl", *words.split()).failure(2)


def test_a_double_dash_is_a_gutter_frame_inside_an_argument_or_on_stdin(run):
    assert "so far: 9." in run("bowl", "-- 9- X").out
    assert finish(start("bowl"), b"-- 9- X") == run("bowl", "00", "9-", "X")
