import json

import pytest

from tests.program import COURSE, FIXTURES, RAIN, saved

VERSION_1 = FIXTURES / "round-v1.json"  # never regenerate: it stands for what users have stored
STORED = json.loads(VERSION_1.read_bytes())


def replayed(run, file, *flags):
    return run("play", "--replay", file, "--presenter", "json", *flags).json


def test_a_version_1_file_opens_whole(run):
    round_ = replayed(run, VERSION_1)
    assert {key: round_[key] for key in STORED} == STORED
    assert round_["totals"] == {"par": 72, "player": 110, "rolf": 102, "rolf_claims": 87}


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
@pytest.mark.parametrize("source", [["--random", 3], ["--demo", "--shots", RAIN]])
def test_a_saved_round_replays_the_same(run, presenter, source):
    original = ("play", *source, "--name", "松山\n英樹")
    assert run(*original, "--presenter", "json", "-o", "round.json").code == 0
    again = run("play", "--replay", "round.json", "--presenter", presenter)
    assert again == run(*original, "--presenter", presenter)._replace(code=0)


def test_the_stored_name_beats_the_config_but_not_the_flag(run):
    saved("config.ini", "[game]\nplayer = Bo")
    assert replayed(run, VERSION_1)["player_name"] == "Åsa"
    assert replayed(run, VERSION_1, "--name", "Cy")["player_name"] == "Cy"


def test_no_stored_score_is_trusted(run):
    forged = STORED | {"holes": [], "totals": {"player": 1}, "winner": "player"}
    assert replayed(run, saved("a.json", forged)) == replayed(run, VERSION_1)


@pytest.mark.parametrize("spell", [float, str])
def test_numbers_may_be_spelt_as_in_any_document(run, spell):
    file = saved("a.json", json.loads(VERSION_1.read_bytes(), parse_int=spell))
    assert replayed(run, file) == replayed(run, VERSION_1)


def test_a_powershell_redirect_replays(run):
    file = saved("a.json", VERSION_1.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert replayed(run, file) == replayed(run, VERSION_1)


def test_an_address_replaces_its_half(run):
    round_ = replayed(run, VERSION_1, "--course", saved("club.json", COURSE))
    assert (len(round_["holes"]), round_["shots"]) == (3, STORED["shots"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED | {"version": 2}, "its version is 2, and only version 1 is known"),
        (STORED | {"version": True}, "not a saved round"),
        ({"version": "1.0.0", "name": "a package"}, "not a saved round"),
        (COURSE, "not a saved round"),
        ([1], "not a saved round"),
        ({"version": 1, "par": 4, "score": 3, "term": "Birdie"}, "not a saved round"),
        ("# Greenhill", "not JSON"),
        (STORED | {"player_name": 5}, "player_name is 5; it must be text"),
        (STORED | {"shots": STORED["shots"] | {"long": [1]}}, "shots.long[0] is 1"),
    ],
)
def test_anything_else_is_refused(run, content, cause):
    message = run("play", "--replay", saved("a.json", content)).failure(1)
    assert "the saved round at a.json" in message
    assert cause in message
