import pytest

from adapters.sources.dealer import Dealer
from adapters.sources.replay import Replay
from domain.golf.player import Ending
from tests.support.golf import play
from tests.support.program import FIXTURES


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


def test_a_seed_stands_for_the_same_deal_for_good():
    stored = Replay(str(FIXTURES / "round-v1.json"), timeout=10, dealer_for=Dealer).load()
    dealt = Dealer(7).load()
    assert (dealt.course, dealt.shots, dealt.deal.seed) == (stored.course, stored.shots, 7)
