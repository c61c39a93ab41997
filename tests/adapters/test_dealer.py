from itertools import permutations

import pytest

from adapters.sources.dealer import Dealer
from domain.golf.player import Ending
from tests.golf import play
from tests.program import COURSE, FIXTURES, RAIN, saved

JSON = ("--presenter", "json")


@pytest.fixture(scope="module")
def deals():
    return [Dealer(seed).load() for seed in range(300)]


def test_a_deal_is_a_believable_full_round(deals):
    lengths = {3: (100, 220), 4: (250, 420), 5: (425, 560)}
    for deal in deals:
        holes, shots = deal.course.holes, deal.shots
        assert [hole.number for hole in holes] == list(range(1, 19))
        assert all(lengths[hole.par][0] <= hole.length <= lengths[hole.par][1] for hole in holes)
        assert len(shots.long) == len(shots.approach) == len(shots.putts) == 100
    assert {sum(hole.par for hole in deal.course.holes) for deal in deals} == {70, 71, 72}
    assert len({deal.shots for deal in deals}) == len(deals)


def test_at_most_one_hole_in_five_is_picked_up_and_one_round_in_five_rained_off(deals):
    rounds = [play(deal.course, deal.shots) for deal in deals]
    turns = [t for round_ in rounds for h in round_.holes for t in (h.player, h.opponent)]
    assert sum(turn.ending is Ending.PICKED_UP for turn in turns) <= len(turns) / 5
    assert sum(round_.rain is not None for round_ in rounds) <= len(rounds) / 5


def test_a_seed_stands_for_the_same_round_for_good(run):
    stored = run("play", "--replay", FIXTURES / "round-v1.json", "--name", "Joakim")
    assert run("play", "--random", 7) == stored._replace(code=0)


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
