"""The real process, against a real server."""

import os
import pstats
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from threading import Event

import pytest

from application import __version__
from tests.support.program import (
    HANG_LIMIT,
    JOAKIM_WINS,
    RAIN,
    ROOT,
    finish,
    launch,
    needs_unix,
    saved,
    start,
)
from tests.support.server import endless, silence


def test_editing_config_ini_changes_the_next_run(server):
    endpoints = f"[endpoints]\ncourse = {server.url}/course\nshots = {server.url}/shots\n"
    saved("config.ini", endpoints)
    assert launch("play") == (0, launch("play", "--demo").out, "")
    assert server.hits == {"/course": 1, "/shots": 1}
    saved("config.ini", endpoints + "[output]\npresenter = markdown")
    assert launch("play").out.startswith("# Greenhill Golf Club\n")


def test_a_rained_off_round_exits_0():
    code, out, _ = launch("play", "--demo", "--shots", RAIN)
    assert (code, "☔" in out) == (0, True)


@pytest.fixture
def crash_at_exit():
    """Stands in for OpenSSL's clean-up, which only now and then crashes a fetch under way."""
    saved("sitecustomize.py", "import atexit, os; atexit.register(os._exit, 139)")
    return {"PYTHONPATH": os.pathsep.join([".", str(ROOT)]), "PYTHONUNBUFFERED": ""}


def test_a_failed_run_exits_1_before_any_clean_up_and_loses_no_output(server, crash_at_exit):
    with Path("sitecustomize.py").open("a") as file:
        file.write("; print('still in the buffer', end='')")
    server.routes["/shots"] = silence
    words = ["play", "--course", "typo.json", "--shots", f"{server.url}/shots"]
    code, out, err = launch(*words, env=crash_at_exit)
    assert (code, out, "no such file" in err) == (1, "still in the buffer", True)


@pytest.mark.parametrize("course", [silence, endless(b" ", 0.05)])
def test_the_process_does_not_outlive_the_deadline(server, course, crash_at_exit):
    server.routes["/course"] = course
    saved("config.ini", "[endpoints]\ntimeout = 0.3")
    result = launch("play", *server.flags, env=crash_at_exit)
    assert "course: timed out after 0.3 s" in result.failure(1)


@needs_unix("signals")
def test_ctrl_c_exits_130_without_waiting_for_the_server(server, crash_at_exit):
    asked = Event()
    server.routes["/course"] = lambda request: (asked.set(), silence(request))
    saved("config.ini", "[endpoints]\ntimeout = 1000")
    process = start("play", *server.flags, env=crash_at_exit)
    assert asked.wait(HANG_LIMIT)
    process.send_signal(signal.SIGINT)
    assert finish(process) == (130, "", "")


CTRL_C_AT_EACH_IMPORT = """
import signal, sys

class Finder:
    def find_spec(self, name, *_):
        if name == "adapters.sources.fetching":
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Finder())
"""


@needs_unix("signals")
def test_a_second_ctrl_c_during_start_up_prints_no_traceback():
    saved("sitecustomize.py", CTRL_C_AT_EACH_IMPORT)
    env = {"PYTHONPATH": os.pathsep.join([".", str(ROOT)])}
    assert launch("play", "--demo", env=env) == (130, "", "")


@pytest.mark.parametrize(("course", "code"), [("course", 0), ("missing", 1)])
def test_with_no_fetch_under_way_python_cleans_up_as_usual(server, course, code):
    saved("sitecustomize.py", "import atexit; atexit.register(print, 'cleaned up')")
    env = {"PYTHONPATH": os.pathsep.join([".", str(ROOT)])}
    result = launch("play", "--demo", "--course", f"{server.url}/{course}", env=env)
    assert (result.code, result.out.splitlines()[-1]) == (code, "cleaned up")


def test_the_profiler_writes_its_report():
    words = [
        sys.executable,
        "-m",
        "cProfile",
        "-o",
        "profile",
        "-m",
        "application",
        "term",
        "4",
        "3",
    ]
    subprocess.run(words, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True)
    assert "read_score" in pstats.Stats("profile").get_stats_profile().func_profiles


def test_output_is_utf_8_whatever_the_code_page():
    env = {"PYTHONIOENCODING": "cp1252", "LC_ALL": "C", "PYTHONUTF8": "0"}
    assert JOAKIM_WINS in launch("play", "--demo", env=env).out
    assert launch("play", "--demo", "-o", "round.txt", env=env) == (0, "", "")
    assert JOAKIM_WINS in Path("round.txt").read_text("utf-8")


@pytest.mark.parametrize("words", [["play", "--demo"], ["--help"]])
def test_a_closed_pipe_ends_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert launch(*words, stdout=pipe) == (0, "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux for /dev/full")
def test_a_full_disk_is_one_line_and_exit_1():
    with Path("/dev/full").open("w") as full:
        message = launch("play", "--demo", stdout=full).failure(1)
    assert message == "Cannot write to standard output: No space left on device.\n"


@pytest.mark.parametrize("words", [[], ["--help"], ["play", "-h"]])
def test_help_leads_with_examples(words):
    code, out, err = launch(*words)
    assert (code, out.splitlines()[0], err) == (0, "examples:", "")
    assert max(map(len, out.splitlines())) <= 80


def test_version():
    assert launch("--version") == (0, f"uncle-rolf {__version__}\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dance"], "dance"),
        *(
            (["odds", "--demo", f"{flag}--"], "not a value")
            for flag in ("--rounds=", "--name=", "-o")
        ),
        (["play", "--random=--"], "not a value"),
        (["--demo", "play"], "give a command first"),
        (["play", "--demo", "--nope\x1b[0m"], "--nope [0m"),
        (["play", "--demo", "--presenter", "pdf"], "use console, markdown"),
        (["play", "--demo", "--name", " "], "empty"),
    ],
)
def test_bad_usage_exits_2(run, words, cause):
    assert cause in run(*words).failure(2)


def test_the_wheel_holds_all_that_play_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
    assert JOAKIM_WINS in launch("play", "--demo", env={"PYTHONPATH": "site"}).out
    assert "<svg" in launch("play", "--demo", "--presenter", "html", env={"PYTHONPATH": "site"}).out
    assert "uncle-rolf = " in next(Path("site").glob("*/entry_points.txt")).read_text()


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        (
            ["play", "--demo"],
            {"jinja2", "requests", "rich.progress", "adapters.sources.club_card.steps"},
        ),
        (["term", 4, 3], {"jinja2", "requests", "rich"}),
    ],
)
def test_slow_libraries_load_only_where_they_are_used(words, unused):
    log = launch(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & {*unused, "dependency_injector"} == {"dependency_injector"}
