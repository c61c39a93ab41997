import re
import signal
from pathlib import Path

import pytest

from adapters.output.wrapping import width
from tests.support.program import finish, launch, needs_unix, start
from tests.support.reports import DEMO
from tests.support.terminal import Terminal, on_a_terminal

pytestmark = needs_unix("a pseudo-terminal")


def test_colour_shows_on_a_terminal_and_adds_no_meaning():
    text = on_a_terminal("play", "--demo", columns=100)
    assert "\x1b[31mBogey" in text
    assert re.sub(r"\x1b\[[0-9;]*m", "", text) == DEMO


def test_no_colour_under_no_color_or_in_a_file():
    assert on_a_terminal("play", "--demo", columns=100, NO_COLOR="1") == DEMO
    assert on_a_terminal("play", "--demo", "-o", "round.txt") == ""
    assert Path("round.txt").read_text("utf-8") == DEMO


@pytest.mark.parametrize("command", ["term", "bowl"])
def test_with_a_terminal_on_stdin_the_usage_is_shown_instead_of_waiting(command):
    with Terminal() as terminal:
        result = launch(command, stdin=terminal.device, env={"FORCE_COLOR": "1"})
    assert f"usage: uncle-rolf {command}" in result.failure(2)


def test_ctrl_c_under_the_bar_exits_130_and_brings_the_cursor_back():
    with Terminal() as terminal:
        words = ("odds", "--random", "--rounds", 10**7)
        process = start(*words, stderr=terminal.device, env={"TERM": "xterm"})
        terminal.wait_for("Playing", times=2)
        process.send_signal(signal.SIGINT)
        terminal.wait_for("\x1b[?25h")
        assert finish(process) == (130, "", "")


@pytest.mark.parametrize("columns", [80, 60])
@pytest.mark.parametrize(
    "words", ["play --random 22", "odds --random 22 --rounds 500", "bowl X X", "--help", "bowl -h"]
)
def test_every_line_fits_the_terminal(words, columns):
    lines = on_a_terminal(*words.split(), columns=columns).splitlines()
    assert columns / 2 < max(map(width, lines)) <= columns


def test_a_message_fits_too():
    words = ("play", "--demo", "--course", "no such place/" * 3)
    message = on_a_terminal(*words, columns=60, stream="stderr")
    assert max(map(width, message.splitlines())) <= 60
    assert message.split() == launch(*words).err.split()


def test_a_pipe_or_a_file_is_never_wrapped():
    assert launch("play", "--demo", env={"COLUMNS": "40"}).out == DEMO
    on_a_terminal("play", "--demo", "-o", "round.txt", columns=40)
    assert Path("round.txt").read_text("utf-8") == DEMO
