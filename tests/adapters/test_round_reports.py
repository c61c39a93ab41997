import html
import json
import os
import pty
import re
import unicodedata
from pathlib import Path

import cmarkgfm
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.output import Output
from adapters.presenters import console, markdown
from adapters.presenters.wording.round import round_report
from application.ports import Setup
from tests.golf import SHORT_HOLE, course_of, play, shots_of
from tests.program import COURSE, RAIN, SHOTS, launch, saved

DEMO = """\
Greenhill Golf Club

Hole 1 (par 3, 150 m)
  Joakim: 150 → 32 → 2, gimme ⛳ 3 strokes · Par
  Rolf:   150 → 30 → 5 → 1, gimme ⛳ 4 strokes (writes down 3 🙄) · Bogey

Hole 2 (par 4, 340 m)
  Joakim: 340 → 150 → 55 → 5 → 7 → 0, holed out 🎉 5 strokes · Bogey
  Rolf:   340 → 165 → 5 → 13 → 2, gimme ⛳ 5 strokes (writes down 4 🙄) · Bogey

Hole 3 (par 5, 480 m)
  Joakim: 480 → 280 → 95 → 7 → 1, gimme ⛳ 5 strokes · Par
  Rolf:   480 → 315 → 145 → 35 → 8 → 2, gimme ⛳ 6 strokes (writes down 5 🙄) · Bogey

Result

Scorecard    | 1 | 2 | 3 | Total
Par          | 3 | 4 | 5 | 12
Joakim       | 3 | 5 | 5 | 13
Rolf         | 4 | 5 | 6 | 15
Rolf claims  | 3 | 4 | 5 | 12

Against par: Joakim +1, Rolf +3.

🏆 Joakim wins with 13 strokes against Rolf's 15.
🙄 According to Rolf, he won 12–13.
"""
RAINED_OFF = """\
# Greenhill Golf Club

## Hole 1 (par 3, 150 m)

- Joakim: 150 → 32 → 2, gimme ⛳ 3 strokes · Par
- Rolf: 150 → 30 → 5 → 1, gimme ⛳ 4 strokes (writes down 3 🙄) · Bogey

## Hole 2 (par 4, 340 m)

- Joakim: 340 → 150 → 55 → 5 → 7 → 0, holed out 🎉 5 strokes · Bogey
- Rolf: 340 → 165 → 5 → 3, gimme ⛳ 4 strokes · Par

## Hole 3 (par 5, 480 m)

- Joakim: 480 → 280, rained off ☔

☔ Rain! The long shots ran out for Joakim, so hole 3 does not count.

## Result

| Scorecard   |  1 |  2 | Total |
| ----------- | -: | -: | ----- |
| Par         |  3 |  4 | 7     |
| Joakim      |  3 |  5 | 8     |
| Rolf        |  4 |  4 | 8     |
| Rolf claims |  3 |  4 | 7     |

2 of 3 holes played.

Against par: Joakim +1, Rolf +1.

🤝 It is a draw: Joakim and Rolf took 8 strokes each.

🙄 According to Rolf, he won 7–8.
"""


def report(course=SHORT_HOLE, name="Joakim", render=console.render, **lists):
    setup = Setup(course, shots_of(**lists))
    return render(round_report(setup, play(course, setup.shots, name)))


def test_the_whole_console_report(run):
    assert run("play", "--demo") == (0, DEMO, "")


def test_the_whole_markdown_report(run):
    assert run("play", "--demo", "--shots", RAIN, "--presenter", "markdown") == (0, RAINED_OFF, "")


def test_the_whole_json_report(run):
    def turn(distances, ending, strokes, term, **more):
        return {"distances": distances, "ending": ending, "strokes": strokes, "term": term, **more}

    course = json.loads(COURSE)
    turns = [
        {
            "player": turn([150, 32, 2], "gimme", 3, "Par"),
            "rolf": turn([150, 30, 5, 1], "gimme", 4, "Bogey", claimed=3),
        },
        {
            "player": turn([340, 150, 55, 5, 7, 0], "holed", 5, "Bogey"),
            "rolf": turn([340, 165, 5, 3], "gimme", 4, "Par", claimed=4),
        },
    ]
    assert run("play", "--demo", "--shots", RAIN, "--presenter", "json").json == {
        "version": 1,
        "player_name": "Joakim",
        "seed": None,
        "course": course,
        "shots": json.loads(RAIN.read_bytes()),
        "holes": [hole | pair for hole, pair in zip(course["holes"], turns, strict=False)],
        "rain": {"hole": 3, "ran_out": "long"},
        "totals": {"par": 7, "player": 8, "rolf": 8, "rolf_claims": 7},
        "winner": "draw",
        "claimed_winner": "rolf",
    }


def test_json_for_a_dry_round_and_for_a_pick_up(run):
    dry = run("play", "--demo", "--presenter", "json").json
    assert (dry["rain"], dry["winner"], dry["shots"]) == (None, "player", json.loads(SHOTS))
    shots = saved("shots.json", {"long": [], "approach": [120] * 12, "putts": []})
    turn = run("play", "--demo", "--shots", shots, "--presenter", "json").json["holes"][0]["rolf"]
    assert (turn["ending"], turn["term"]) == ("picked_up", None)


@pytest.mark.parametrize(
    ("approach", "line"),
    [
        ([20, 21], "  Joakim: 20 → 0, hole-in-one 🎉 1 stroke"),
        ([20, 21], "🏆 Joakim wins with 1 stroke against Rolf's 2."),
        ([20, 21], "😇 For once, Rolf's card is true: he lost 2–1."),
        ([20, 20], "🤝 It is a draw: Joakim and Rolf took 1 stroke each."),
        ([20, 20], "😇 For once, Rolf's card is true: it was a draw, 1–1."),
        ([40, 20, 20], "  Joakim: 20 → 20 → 0, holed out 🎉 2 strokes · Birdie"),
        ([40, 20, 20], "🏆 Rolf wins with 1 stroke against Joakim's 2."),
        ([40, 20, 20], "😇 For once, Rolf's card is true: he won 1–2."),
        ([20, 40, 21], "Against par: Joakim -2, Rolf E."),
        ([40, 21, 40, 40, 21], "🙄 According to Rolf, it was a draw, 3–3."),
        ([20] + [40] * 6, "😤 Even on his own card, Rolf admits that he lost 5–1."),
        ([40] * 6 + [20], f"  Joakim: {'20 → ' * 6}20, picked up ✋ 6 strokes"),
        ([25], "☔ Rain! The putts ran out for Joakim, so hole 1 does not count."),
    ],
)
def test_every_outcome_has_its_line(approach, line):
    assert line in report(approach=approach).splitlines()


def test_rain_before_any_hole_is_finished_is_said_plainly():
    assert report(approach=[20, 40]) == (
        "Unnamed course\n\n"
        "Hole 1 (par 3, 20 m)\n"
        "  Joakim: 20 → 0, hole-in-one 🎉 1 stroke\n"
        "  Rolf:   20 → 20, rained off ☔\n\n"
        "☔ Rain! The approach shots ran out for Rolf, so hole 1 does not count.\n\n"
        "Result\n\n"
        "0 of 1 hole played.\n\n"
        "🤝 No hole was finished, so it is a 0–0 draw.\n"
        "😇 Even Rolf has nothing to claim.\n"
    )


def card(text):
    return [line for line in text.splitlines() if " | " in line]


def test_past_nine_holes_the_card_is_split_into_out_and_in():
    text = report(course_of(*[20] * 11, par=5), approach=[40] * 10 + [20] * 21)
    assert card(text) == [
        "Scorecard    |  1 |  2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | Out",
        "Par          |  5 |  5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 |  45",
        "Joakim       | 10 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |  18",
        "Rolf         |  1 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |   9",
        "Rolf claims  |  1 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |   9",
        "Scorecard    | 10 | 11 |   |   |   |   |   |   |   |  In | Total",
        "Par          |  5 |  5 |   |   |   |   |   |   |   |  10 | 55",
        "Joakim       |  1 |  1 |   |   |   |   |   |   |   |   2 | 20",
        "Rolf         |  1 |  1 |   |   |   |   |   |   |   |   2 | 11",
        "Rolf claims  |  1 |  1 |   |   |   |   |   |   |   |   2 | 11",
    ]


def test_nine_holes_stay_on_one_card():
    assert card(report(course_of(*[20] * 9), approach=[20] * 18))[0].endswith("| 9 | Total")


def test_a_full_card_fits_80_columns_and_is_two_tables_in_markdown(run):
    full = ("play", "--random", 7, "--name", "N" * 16)
    assert max(map(len, card(run(*full).out))) <= 80
    assert on_github(run(*full, "--presenter", "markdown").out).count("<table>") == 2


@pytest.mark.parametrize("name", ["松山英樹", "松山英樹" * 3, "Rene\u0301e", "Long " * 30 + "John"])
def test_columns_line_up_for_any_name(name):
    def columns(text):
        wide = (1 + (unicodedata.east_asian_width(c) == "W") for c in text)
        return sum(wide) - sum(unicodedata.combining(c) > 0 for c in text)

    text = report(name=name, approach=[20, 20])
    assert len({columns(line.split("|")[0]) for line in card(text)}) == 1
    assert len({columns(line.split("20 →")[0]) for line in text.splitlines() if "→" in line}) == 1


def test_a_player_called_rolf_gets_a_correct_card(run):
    assert card(run("play", "--demo", "--name", "Rolf").out)[2:] == [
        "Rolf (you)   | 3 | 5 | 5 | 13",
        "Rolf         | 4 | 5 | 6 | 15",
        "Rolf claims  | 3 | 4 | 5 | 12",
    ]


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
def test_control_characters_never_reach_the_terminal(run, presenter):
    name = "A\x1b[2J\r\n\x07\x7f\x9b\u2028\u202e\ud800B"
    course = saved("course.json", json.loads(COURSE) | {"name": name})
    played = run("play", "--demo", "--course", course, "--name", name, "--presenter", presenter)
    refused = run("play", "--demo", "--course", saved("bad\x1b.json", {"holes": name}))
    assert (played.code, refused.code) == (0, 1)
    assert (played.out + refused.err).replace("\n", "").isprintable()


def on_github(text):
    return cmarkgfm.github_flavored_markdown_to_html(text)


def assert_shown_as_typed(name):
    def page(name):
        text = report(course_of(20, name=name), name, markdown.render, approach=[20, 21])
        return on_github(text).replace("<!-- raw HTML omitted -->", "")

    escaped = html.escape(name, quote=False).replace('"', "&quot;")
    assert page(name) == page("Joakim").replace("Joakim", escaped)


@pytest.mark.parametrize(
    "name",
    [
        *("a|b", "*x*", "<b>x</b>", "[x](y)", "1. x", "1) x", "- x", "+ x", "# x #", "> x"),
        *("`x`", "~~x~~", "_x_", "a\\|b", "&amp;", "---", "[ ] x", "![x](y)", "$x$", ":smile:"),
        *("www.example.com", "https://example.com", "ann@example.com"),
    ],
)
def test_markdown_shows_a_name_as_typed(name):
    assert_shown_as_typed(name)


@given(st.text(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~1aw", max_size=8).map(str.strip).filter(bool))
def test_markdown_shows_any_punctuation_as_typed(name):
    assert_shown_as_typed(name)


def on_a_terminal(*words, **env):
    screen, terminal = pty.openpty()
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal) as stdout:
        assert launch(*words, stdout=stdout, env={"TERM": "xterm", "NO_COLOR": ""} | env).code == 0
        os.write(terminal, b"END")
        text = b""
        while not text.endswith(b"END"):
            text += shown.read(4096)
    return text.decode().replace("\r\n", "\n").removesuffix("END")


def test_colour_shows_on_a_terminal_and_adds_no_meaning():
    text = on_a_terminal("play", "--demo")
    assert "\x1b[31mBogey" in text
    assert re.sub(r"\x1b\[[0-9;]*m", "", text) == DEMO


def test_no_colour_under_no_color_or_in_a_file():
    assert on_a_terminal("play", "--demo", NO_COLOR="1") == DEMO
    assert on_a_terminal("play", "--demo", "-o", "round.txt") == ""
    assert Path("round.txt").read_text("utf-8") == DEMO


@pytest.mark.parametrize("old_console", [True, False])
def test_no_colour_on_an_old_windows_console(mocker, old_console):
    mocker.patch.dict(os.environ, NO_COLOR="", TERM="")
    mocker.patch("adapters.output.sys", platform="win32")
    mocker.patch("rich.console.detect_legacy_windows", return_value=old_console)
    assert Output().shows_colour is not old_console
