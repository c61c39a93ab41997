import json
from itertools import permutations

import pytest

from tests.support.program import (
    COURSE,
    FIXTURES,
    RAIN,
    saved,
)

JSON = ("--presenter", "json")

VERSION_1 = FIXTURES / "round-v1.json"  # never regenerate: it stands for what users have stored
STORED = json.loads(VERSION_1.read_bytes())


def replayed(run, file, *flags):
    return run("play", "--replay", file, "--presenter", "json", *flags).json


def test_a_picked_seed_is_printed_and_deals_the_round_again(run):
    first = run("play", "--random", *JSON).json
    assert run("play", "--random", first["seed"], *JSON).json == first
    assert "Dealt from seed 0" in run("play", "--random", 0).out


def test_an_address_replaces_its_half_of_the_deal(run):
    own = ("--course", saved("club.json", COURSE))
    round_ = run("play", *own, "--random", 7, *JSON).json
    assert round_["course"]["name"] == "Greenhill Golf Club"
    assert round_["shots"] == run("play", "--random", 7, *JSON).json["shots"]
    assert run("play", *own, "--shots", RAIN, "--random", 7, *JSON).json["seed"] is None


@pytest.mark.parametrize("flags", list(permutations(["--demo", "--random", "--replay=a"], 2)))
def test_the_offline_sources_exclude_each_other(run, flags):
    assert "not allowed with" in run("play", *flags).failure(2)


@pytest.mark.parametrize("seed", ["-1", "1.5", "abc", "9" * 5000])
def test_a_seed_is_a_whole_number(run, seed):
    assert "not a whole number" in run("play", "--random", seed).failure(2)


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


def test_an_address_replaces_its_half_of_a_saved_round(run):
    round_ = replayed(run, VERSION_1, "--course", saved("club.json", COURSE))
    assert (len(round_["holes"]), round_["shots"]) == (3, STORED["shots"])


@pytest.mark.parametrize(
    ("own", "lines"),
    [
        ([], ["🎲 Dealt from seed 22 (--random 22): the course and the shots."]),
        (["--course", "club.json"], ["🎲 Dealt from seed 22: only the shots."]),
        (["--shots", RAIN], ["🎲 Dealt from seed 22: only the course."]),
        (["--course", "club.json", "--shots", RAIN], []),
    ],
)
def test_the_report_says_what_was_dealt_after_a_replay_too(run, own, lines):
    saved("club.json", COURSE)
    run("play", "--random", 22, "-o", "dealt.json")
    run("play", "--random", 22, *own[:2], "-o", "amended.json")
    for words in (
        ["play", "--random", 22, *own],
        ["odds", "--random", 22, *own, "--rounds", 1],
        ["play", "--replay", "dealt.json", *own],
        ["play", "--replay", "amended.json", *own[2:]],
    ):
        code, out, _ = run(*words)
        assert (code, [line for line in out.splitlines() if "🎲" in line]) == (0, lines)
