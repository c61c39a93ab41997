import json
import os
from pathlib import Path

import pytest

from tests.support.program import COURSE, FIXTURES, JOAKIM_WINS, SHOTS, launch, needs_unix, saved
from tests.support.reports import DEMO

FILES = {
    "r.json": (FIXTURES / "round-v1.json").read_bytes(),
    "c.json": COURSE,
    "s.json": SHOTS,
    "config.ini": b"[endpoints]\ncourse = c.json\nshots = s.json",
    "my.ini": b"[game]\nplayer = Bo",
}


@pytest.fixture
def files():
    for name, content in FILES.items():
        saved(name, content)


@pytest.mark.parametrize(
    "words",
    [
        "play --replay r.json -o r.json --presenter html",
        "play --replay r.json -o r.json",
        "odds --replay r.json -o r.json",
        "play --demo -o c.json",
        "play --course r.json -o c.json",
        "term 4 3 -o s.json",
        "play --demo --config my.ini --course c.json -o c.json",
        "play --demo --config my.ini --shots s.json -o s.json",
        "play --replay r.json --course c.json -o r.json",
        "play --replay r.json --shots s.json -o r.json",
        "play --demo --course c.json -o c.json",
        "play --replay r.json --shots s.json -o ./s.json",
        "play -o c.json",
        "play -o missing/../s.json",
        "term 4 3 -o config.ini",
        "bowl X --config my.ini -o my.ini",
    ],
)
def test_no_run_writes_over_an_input(run, files, words):
    assert "Refusing to write over" in run(*words.split()).failure(2)
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == FILES


@pytest.mark.parametrize("link", [os.link, pytest.param(os.symlink, marks=needs_unix("symlinks"))])
def test_nor_by_another_name(run, files, link):
    link("c.json", "link")
    assert "it holds the course" in run("play", "-o", "link").failure(2)


def test_nor_over_its_stdin():
    with saved("game.txt", "X 7/").open() as stdin:
        assert "it holds the input" in launch("bowl", "-o", "game.txt", stdin=stdin).failure(2)


def test_nor_over_the_demo(run, mocker):
    mocker.patch("adapters.sources.demo.FOLDER", saved("demo/shots.json", SHOTS).parent)
    assert "it holds the demo" in run("play", "--demo", "-o", "demo/shots.json").failure(2)


@pytest.mark.parametrize("name", ["club.csv", "Club.CSV", "club.tsv", "other.Ini", ".csv"])
def test_a_card_or_settings_are_never_written(run, name):
    assert "is only ever read" in run("play", "--random", "-o", name).failure(2)
    assert list(Path().iterdir()) == []
    file = saved(name, "old")
    run("term", 4, 3, "-o", name).failure(2)
    assert file.read_text() == "old"


@needs_unix("symlinks")
@pytest.mark.parametrize(("link", "target"), [("link", "club.csv"), ("club.csv", "elsewhere")])
def test_nor_through_a_link(run, link, target):
    Path(link).symlink_to(saved(target, "old"))
    assert "is only ever read" in run("play", "--demo", "-o", link).failure(2)


def test_a_replay_may_be_saved_under_another_name_and_an_earlier_report_replaced(run, files):
    assert run("play", "--replay", "r.json", "--name", "Cy", "-o", "new.json") == (0, "", "")
    assert "against Cy's 110" in run("play", "--replay", "new.json").out
    assert run("play", "--demo", "-o", "new.json") == (0, "", "")
    assert JOAKIM_WINS in run("play", "--replay", "new.json").out


@pytest.mark.parametrize("words", ["play --demo {}", "bowl {} 7 -", "bowl - 5 {}", "term 4 {} 3"])
@pytest.mark.parametrize("flag", ["-o -", "--output -", "--output=-"])
def test_a_dash_is_stdout(run, words, flag):
    assert run(*words.format(flag).split()) == run(*words.format("").split())._replace(code=0)
    assert list(Path().iterdir()) == []


@needs_unix("/dev/stdout")
@pytest.mark.parametrize("name", ["stdout", "stderr", "fd"])
def test_a_file_that_the_shell_appends_to_is_appended_to(name):
    log = saved("log", "before\n")
    with log.open("a") as opened:
        if name == "fd":
            name, streams = f"fd/{opened.fileno()}", {"pass_fds": [opened.fileno()]}
        else:
            streams = {name: opened}
        assert launch("play", "--demo", "-o", f"/dev/{name}", **streams).code == 0
    assert log.read_text("utf-8") == "before\n" + DEMO


def test_the_null_device_takes_anything(run):
    assert run("play", "--demo", "-o", os.devnull) == (0, "", "")


@pytest.mark.parametrize("target", ["missing/odds.txt", "."])
def test_a_place_that_cannot_be_written_is_reported_before_any_work(run, server, target):
    assert f"Cannot write to {target}: " in run("odds", *server.flags, "-o", target).failure(1)
    assert server.hits == {}


def allow_only_tiny_files():
    import resource  # not on Windows

    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))


@needs_unix("a limit on file size")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_write_that_is_cut_short_exits_1(unbuffered):
    env = {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    with Path("round.txt").open("w") as file:
        result = launch("play", "--demo", stdout=file, preexec_fn=allow_only_tiny_files, env=env)
    assert result.failure(1) == "Cannot write to standard output: File too large.\n"


@needs_unix("a limit on file size")
def test_a_failed_run_leaves_the_file_untouched():
    file = saved("round.txt", "old")
    launch("play", "--demo", "--course", "missing", "-o", file).failure(1)
    no_bytecode = {"PYTHONDONTWRITEBYTECODE": "1"}
    result = launch("play", "--demo", "-o", file, preexec_fn=allow_only_tiny_files, env=no_bytecode)
    assert result.failure(1).startswith("Cannot write to round.txt")
    assert (file.read_text(), list(Path().iterdir())) == ("old", [file])


@needs_unix("symlinks and modes")
def test_the_file_keeps_its_link_and_its_mode(run):
    file = saved("round.txt", "old")
    file.chmod(0o600)
    Path("link").symlink_to(file)
    assert run("play", "--demo", "-o", "link") == (0, "", "")
    assert (JOAKIM_WINS in file.read_text("utf-8"), file.stat().st_mode & 0o777) == (True, 0o600)


@needs_unix("symlinks")
def test_the_draft_is_written_beside_a_links_target(run, mocker):
    """A draft beside the link could not be moved to a target on another disk."""
    file = saved("elsewhere/round.txt", "old").resolve()
    Path("link").symlink_to(file)
    moved = mocker.spy(Path, "replace")
    assert run("play", "--demo", "-o", "link") == (0, "", "")
    assert moved.call_args.args[0].resolve().parent == file.parent


def test_a_round_saved_as_json_replays_whatever_presenter_is_configured(run):
    saved("config.ini", "[output]\npresenter = markdown")
    assert run("play", "--demo", "-o", "r.json") == (0, "", "")
    assert run("play", "--replay", "r.json").out.startswith("# Greenhill")


def test_every_path_may_start_at_home(run, monkeypatch):
    for name, content in FILES.items():
        home = saved(f"home/{name}", content).parent.resolve()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    flags = "--replay ~/r.json --course ~/c.json --shots=~/s.json --config ~/my.ini -o ~/out.txt"
    assert run("play", *flags.split()) == (0, "", "")
    assert (home / "out.txt").read_text("utf-8").startswith("Greenhill")


@pytest.mark.parametrize(
    ("content", "what"),
    [
        (COURSE, "a course"),
        (COURSE.decode().encode("utf-16"), "a course"),
        (COURSE.replace(b"Greenhill", "Åre".encode("cp1252")), "a course"),
        (COURSE.replace(b'"name"', b'"version": 1, "name"'), "a course"),
        (COURSE.replace(b"]", b",]"), "a course"),
        (COURSE.replace(b'"holes"', b'"Holes"'), "a course"),
        (COURSE.replace(b'"holes"', b'"hols"'), "a course"),
        (COURSE.replace(b'"', b"'"), "a course"),
        (COURSE.replace(b'"', "”".encode()), "a course"),
        (b"PK\x03\x04\x14\x00\x06\x00", "a workbook, or other data that is not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00", "a workbook, or other data that is not text"),
        (SHOTS.upper(), "shots"),
        (b"Hole\tPar\tMetres\n1\t4\t320", "a course"),
        (SHOTS, "shots"),
        (b'{"long": [190]', "shots"),
    ],
)
@pytest.mark.parametrize("name", ["c.json", "c.txt"])
def test_a_course_or_shots_that_nothing_names_are_not_replaced(run, name, content, what):
    saved("config.ini", f"course = {name}")
    file = saved(name, content)
    assert f"it holds {what}." in run("play", "--random", 2, "-o", file).failure(2)
    assert file.read_bytes() == content


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
@pytest.mark.parametrize("words", ["play --random 2", "odds --demo", "term 4 4", "bowl 3 4 5"])
def test_any_earlier_report_is_replaced(run, words, presenter):
    assert run(*words.split(), "--presenter", presenter, "-o", "report").code == 0
    assert run("play", "--demo", "-o", "report") == (0, "", "")
    assert Path("report").read_text("utf-8") == DEMO


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
@pytest.mark.parametrize("name", ["Par", "Hole,Par,m,", '"holes":', "'long':"])
@pytest.mark.parametrize(
    "words", ["play --random 1", "play --demo --shots none.json", "odds --demo --rounds 1"]
)
def test_no_name_makes_a_report_look_like_an_input(run, words, name, presenter):
    saved("none.json", {"long": [], "approach": [], "putts": []})
    course = saved("course.json", json.loads(COURSE) | {"name": name})
    flags = ["--course", course, "--name", name, "--presenter", presenter, "-o", "report"]
    for _ in range(2):
        assert run(*words.split(), *flags) == (0, "", "")


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
@pytest.mark.parametrize("command", ["play", "odds --rounds 1"])
@pytest.mark.parametrize(
    "course",
    [COURSE.decode(), json.dumps(json.loads(COURSE)), "Par,m\n4,320\n"],
    ids=["lines", "one line", "a card"],
)
def test_a_course_with_a_report_appended_is_not_replaced(run, course, command, presenter):
    report = run(*command.split(), "--random", 1, "--presenter", presenter).out
    file = saved("my.json", course + report)
    assert "it holds a course" in run("play", "--random", 1, "-o", file).failure(2)


@pytest.mark.parametrize("target", ["new/", "new/.", "old/"])
def test_a_folders_name_is_not_taken_for_a_files(run, target):
    file = saved("old", "old")
    assert "it names a folder" in run("play", "--demo", "-o", target).failure(1)
    assert (list(Path().iterdir()), file.read_text()) == ([file], "old")


@needs_unix("deleting the current folder")
def test_a_deleted_working_folder_stops_only_a_run_that_writes_there(run, tmp_path, monkeypatch):
    gone = tmp_path / "gone"
    gone.mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert "folder no longer exists" in run("play", "--demo", "-o", "round.txt").failure(1)
    assert run("play", "--demo", "-o", tmp_path / "round.txt") == (0, "", "")
    assert run("play", "--demo") == (0, DEMO, "")
