import json
import os

import pytest

from tests.support.program import (
    COURSE,
    RAIN,
    ROOT,
    SHOTS,
    launch,
    saved,
)
from tests.support.reports import DEMO
from tests.support.server import answer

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

☔ Rain! The long shots ran out for Joakim, so the round ended at hole 3, \
which does not count.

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


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
def test_control_characters_never_reach_the_terminal(run, presenter):
    name = "A\x1b[2J\r\n\x07\x7f\x9b\u2028\u202e\ud800B"
    course = saved("course.json", json.loads(COURSE) | {"name": name})
    played = run("play", "--demo", "--course", course, "--name", name, "--presenter", presenter)
    bad = saved("bad.json", {"holes": name})
    refused = run("play", "--demo", "--course", bad, "--shots", "no\x1b.json")
    assert (played.code, refused.code) == (0, 1)
    assert (played.out + refused.err).replace("\n", "").isprintable()


def test_a_value_reaches_the_server_as_typed(run, server):
    asked = []
    server.routes["/a%20b"] = lambda request: (asked.append(request.path), answer(COURSE)(request))
    endpoints = f"course = {server.url}/a%20b?x=${{HOME}}\nshots = {server.url}/shots"
    saved("config.ini", f"[endpoints]\n{endpoints}")
    assert (run("play").code, asked) == (0, ["/a%20b?x=$%7BHOME%7D"])


def test_a_failed_source_exits_1_and_bad_settings_exit_2(run):
    assert "no such file" in run("play", "--demo", "--course", "no.json").failure(1)
    assert "does not exist" in run("play", "--demo", "--config", "no.ini").failure(2)


@pytest.mark.parametrize(
    "login",
    ["ZED:ZED-a-long-password-of-many-words-and-ZED", "ZED", "ZED:ZED ZED,ZED", "ZED:ZED/ZED#ZED"],
)
@pytest.mark.parametrize(
    "words",
    [
        *("{}", "play {}", "play --demo={}", "play --nope={}", "term {} 3", "bowl 1 2 3 4 5 {}"),
        *(f"odds --{flag} {{}}" for flag in ("random", "rounds", "seed", "presenter", "unit")),
        *(f"play --demo --{flag} {{}}" for flag in ("config", "course", "shots", "output")),
        *(f"play --demo --course c.csv --{flag} {{}}" for flag in ("tee", "par")),
        *("play --replay {}", "play --demo -o {}.csv"),
    ],
)
def test_no_message_shows_a_login_whichever_argument_held_it(run, words, login):
    saved("c.csv", "Par,m\n4,320")
    code, _, err = run(*(word.format(f"ftp://{login}@127.0.0.1/a") for word in words.split()))
    assert (code > 0, err != "", "ZED" in err) == (True, True, False)


@pytest.mark.parametrize("line", ["timeout = {}", "{}", "[{}]"])
def test_nor_one_that_is_misplaced_in_config_ini(run, line):
    address = "https://bob:zed-a-long-password-of-many-words-and-more@host/"
    saved("config.ini", "[endpoints]\n" + line.format(address))
    assert "zed" not in run("play", "--demo").failure(2)


@pytest.mark.parametrize(
    ("words", "advised"),
    [
        ("--random --course no.json", False),
        ("--demo --shots no.json", False),
        ("--course no.csv", False),
        ("--random --course http://127.0.0.1:1/course", True),
        ("", True),
    ],
)
def test_other_endpoints_are_advised_only_where_a_url_or_a_configured_one_failed(
    run, words, advised
):
    saved("config.ini", f"[endpoints]\ncourse = no.json\nshots = {saved('shots.json', SHOTS)}")
    assert ("set other endpoints" in run("play", *words.split()).failure(1)) is advised


def test_a_card_in_config_ini_serves_play_and_odds(run):
    saved("Åre.csv", "Par,Metres\n3,150")
    saved("config.ini", f"[endpoints]\ncourse = Åre.csv\nshots = {saved('shots.json', SHOTS)}")
    assert run("play").out.startswith("Åre\n\nHole 1 (par 3, 150 m)\n")
    assert run("odds", "--rounds", 9).out.startswith("Åre\n")


@pytest.mark.parametrize("command", ["play", "odds --rounds 9"])
@pytest.mark.parametrize("source", ["", "--demo --course c.csv", "--random --course c.csv"])
def test_every_run_that_reads_a_card_says_so_on_stderr(run, command, source):
    saved("c.csv", "Par,White (m)\n3,150\n4,300")
    saved("config.ini", f"[endpoints]\ncourse = c.csv\nshots = {saved('shots.json', SHOTS)}")
    code, _, err = run(*command.split(), *source.split())
    assert (code, err) == (0, 'Read 2 holes: par 7 from "Par", 450 metres from "White (m)".\n')


@pytest.mark.parametrize("command", ["play", "odds --rounds 9"])
@pytest.mark.parametrize("source", ["", "--random --course c.csv", "--demo --course {}/c.csv"])
def test_the_card_flags_apply_wherever_the_card_comes_from(run, server, command, source):
    card = saved("c.csv", "Men's Par,Ladies' Par,White,Red\n4,5,420,400")
    server.routes["/c.csv"] = answer(card.read_bytes())
    saved("config.ini", f"[endpoints]\ncourse = c.csv\nshots = {saved('shots.json', SHOTS)}")
    words = f"{command} {source.format(server.url)} --tee RED --unit Yds --par ladies"
    code, _, err = run(*words.split())
    assert (code, err) == (0, 'Read 1 hole: par 5 from "Ladies\' Par", 400 yards from "Red".\n')


@pytest.mark.parametrize("flag", ["--tee red", "--unit m", "--par red"])
@pytest.mark.parametrize("words", ["play --demo", "odds --random", "play --course c.json"])
def test_the_card_flags_are_bad_usage_with_any_other_course(run, words, flag):
    saved("config.ini", "[endpoints]\ncourse = c.csv")
    message = run(*words.split(), *flag.split()).failure(2)
    assert message.startswith(f"Only a club's card takes {flag.split()[0]}.")


def test_an_unknown_unit_is_bad_usage(run):
    message = run("play", "--demo", "--course", "c.csv", "--unit", "feet").failure(2)
    assert '"feet" is not metres or yards' in message


@pytest.mark.parametrize("key", ["course", "shots"])
def test_a_stray_address_stops_only_a_run_that_would_use_it(run, server, key):
    saved("config.ini", f"[simulator]\n{key} = 1024")
    for words in (["term", 4, 3], ["bowl", "X"], ["play", "--demo"], ["play", *server.flags]):
        code, _, err = run(*words)
        assert (code, err.partition(":")[0]) == (0, "Ignoring ./config.ini")
    other = "shots" if key == "course" else "course"
    for words in (["play"], ["odds"], ["play", f"--{other}", f"{server.url}/{other}"]):
        assert f"{key} belongs under [endpoints]" in run(*words).failure(2)


@pytest.mark.parametrize(
    ("key", "words", "stops"),
    [
        ("player", "play --demo", True),
        ("player", "odds --random", True),
        ("player", "play --demo --name Bo", False),
        ("player", "play --replay r.json", False),
        ("player", "term 4 3", False),
        ("presenter", "bowl X", True),
        ("presenter", "play --demo -o round.txt", True),
        ("presenter", "play --demo -o round.md", False),
        ("presenter", "term 4 3 --presenter console", False),
        ("timeout", "play --demo", False),
    ],
)
def test_any_other_stray_setting_stops_only_a_run_that_would_use_it(run, key, words, stops):
    run("play", "--demo", "-o", "r.json")
    saved("config.ini", f"[video]\n{key} = vlc")
    code, _, err = run(*words.split())
    expected = (2, f"config.ini: {key} belongs under [") if stops else (0, "Ignoring ./config.ini")
    assert (code, err[: len(expected[1])]) == expected


def test_the_name_in_a_flag_beats_the_one_in_config_ini(run):
    saved("config.ini", "[game]\nplayer = Bo")
    assert "🏆 Bo wins" in run("play", "--demo").out
    assert "🏆 Cy wins" in run("play", "--demo", "--name", "Cy").out


@pytest.mark.parametrize("presenter", ["console", "html"])
@pytest.mark.parametrize("command", ["play --random 22", "odds --demo --rounds 500"])
def test_rolfs_name_is_written_once(command, presenter):
    saved("sitecustomize.py", "import domain.golf; domain.golf.ROLF = 'Nobody'")
    env = {"PYTHONPATH": os.pathsep.join([".", str(ROOT)])}
    out = launch(*command.split(), "--presenter", presenter, env=env).out
    assert ("Nobody" in out, "Rolf" in out) == (True, False)
