import pytest

from tests.support.program import finish, start


def test_a_score_gets_its_name_and_nothing_else(run):
    assert run("term", 4, 3) == (0, "Birdie\n", "")
    assert run("term", 4, -1).failure(2) == "The score is -1; it must be at least 1.\n"


def test_the_other_presenters(run):
    assert run("term", 4, "--presenter", "markdown", 3).out == "Birdie\n"
    document = run("term", 4, 3, "--presenter", "JSON").json
    assert document == {"version": 1, "par": 4, "score": 3, "term": "Birdie"}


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
