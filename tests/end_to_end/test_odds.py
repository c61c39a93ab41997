from collections import Counter
from itertools import permutations

import pytest

from tests.support.golf import TWENTY_METRE_PAR_3, play
from tests.support.program import FIXTURES, saved


def test_the_estimate_is_near_the_exact_odds_of_a_tiny_bag(run):
    approach, putts = [20, 21, 40, 40, 40, 25], [5, 9]
    orders = [(a, p) for a in permutations(approach) for p in permutations(putts)]
    exact = [play(TWENTY_METRE_PAR_3, approach=a, putts=p).totals for a, p in orders]
    course = saved("course.json", {"holes": [{"number": 1, "par": 3, "length": 20}]})
    shots = saved("shots.json", {"long": [], "approach": approach, "putts": putts})
    odds = run("odds", "--course", course, "--shots", shots, "--presenter", "json").json
    for key, margins in (
        ("margins", Counter(totals.margin for totals in exact)),
        ("claimed_margins", Counter(totals.claimed_margin for totals in exact)),
    ):
        expected = {str(margin): 10_000 * count / len(orders) for margin, count in margins.items()}
        assert odds[key] == pytest.approx(expected, abs=200)  # four standard errors at most


def test_the_whole_json_for_a_bag_with_one_order(run):
    shots = saved("shots.json", {"long": [], "approach": [120] * 12, "putts": []})
    assert run("odds", "--demo", "--shots", shots, "--presenter", "json").json == {
        "version": 1,
        "rounds": 10_000,
        "seed": 0,
        "winner": {"player": 0, "draw": 10_000, "rolf": 0},
        "claimed_winner": {"player": 0, "draw": 0, "rolf": 10_000},
        "rain": 10_000,
        "margins": {"0": 10_000},
        "claimed_margins": {"-1": 10_000},
    }


def test_the_seed_fixes_the_shuffles_for_any_source(run):
    def odds(*flags):
        return run("odds", "--rounds", "1,000", "--presenter", "json", *flags).json

    dealt = odds("--random", 7, "--seed", 1)
    assert (dealt["rounds"], dealt["seed"], dealt["deal_seed"]) == (1000, 1, 7)
    assert dealt == odds("--replay", FIXTURES / "round-v1.json", "--seed", 1)
    assert dealt["margins"] != odds("--random", 7)["margins"]


def test_the_endpoints_are_asked_once(run, server):
    assert run("odds", *server.flags, "--rounds", 5).code == 0
    assert server.hits == {"/course": 1, "/shots": 1}


@pytest.mark.parametrize("rounds", [0, 10_000_001, "1,5", "many"])
def test_rounds_has_limits(run, rounds):
    assert "from 1 to 10,000,000" in run("odds", "--demo", "--rounds", rounds).failure(2)
