import os
import pty

import pytest

from tests.program import finish, launch, start


@pytest.mark.parametrize(
    ("par", "score", "term"),
    [
        *((par, 1, "Hole in one") for par in (3, 4, 5)),
        (5, 2, "Albatross"),
        (4, 2, "Eagle"),
        (4, 3, "Birdie"),
        (4, 4, "Par"),
        (4, 5, "Bogey"),
        (4, 6, "Double bogey"),
        (3, 6, "Triple bogey"),
        (5, 8, "Triple bogey"),
        (4, 8, "Quadruple bogey"),
        (5, 10, "Quintuple bogey"),
        (4, 10, "6 over par"),
    ],
)
def test_a_score_has_its_name_and_nothing_else(run, par, score, term):
    assert run("term", par, score) == (0, f"{term}\n", "")


def test_the_other_presenters(run):
    assert run("term", 4, "--presenter", "markdown", 3).out == "Birdie\n"
    document = run("term", 4, 3, "--presenter", "JSON").json
    assert document == {"version": 1, "par": 4, "score": 3, "term": "Birdie"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("6 3", "Par is 6; it must be 3, 4 or 5."),
        ("4 0", "The score is 0; it must be at least 1."),
        ("4 -1", "The score is -1; it must be at least 1."),
        ("4 3.5", 'The score is "3.5"; it must be a whole number.'),
        ("four 3", 'Par is "four"'),
        ("4", "found 1 value."),
        ("4 3 2", "found 3 values."),
    ],
)
def test_bad_input_exits_2_with_the_cause(run, words, cause):
    assert cause in run("term", *words.split()).failure(2)


@pytest.mark.parametrize("piped", [b"4 3", b"4\n3\n", b"\xef\xbb\xbf4\r\n3\r\n"])
def test_par_and_score_may_come_on_stdin(piped):
    assert finish(start("term"), piped) == (0, "Birdie\n", "")


@pytest.mark.parametrize(
    ("piped", "cause"),
    [(b"", "Give a par"), ("4 3".encode("utf-16"), "UTF-8"), (b"4 " * 40_000, "too long")],
    ids=["empty", "utf-16", "long"],
)
def test_bad_stdin_exits_2(piped, cause):
    assert cause in finish(start("term"), piped).failure(2)


@pytest.mark.parametrize("command", ["term", "bowl"])
def test_with_a_terminal_on_stdin_the_usage_is_shown_instead_of_waiting(command):
    keyboard, terminal = pty.openpty()
    with os.fdopen(keyboard), os.fdopen(terminal) as stdin:
        assert f"usage: uncle-rolf {command}" in launch(
            command, stdin=stdin, env={"FORCE_COLOR": "1"}
        ).failure(2)
