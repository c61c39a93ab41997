import pytest

from adapters.notation.bowling import MARKS, read_rolls
from tests.program import finish, launch, start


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
        "--",
        "-- X",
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


def test_two_lines_are_scored_as_one_game_with_a_notice():
    _, out, err = finish(start("bowl"), b"X 7/ 9-\n81 X 45\n")
    assert ("so far: 85." in out, err) == (True, "The 2 lines were read as one game.\n")
