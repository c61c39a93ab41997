from collections import Counter

import pytest

from domain.golf.odds import Odds
from domain.golf.round import Winner
from tests.support.golf import course_of, play


def test_a_tally_counts_margins_winners_rain_and_shaved_strokes():
    odds, two_holes = Odds(), course_of(20, 20, par=3)
    odds.count(play(two_holes, approach=[40, 21, 40, 40, 21]))  # 3 to 4, claimed 3, then rain
    odds.count(play(two_holes, approach=[21, 20, 21, 20]))  # 4 to 2
    odds.count(play(two_holes, approach=[21, 20, 21, 20]))
    odds.count(play(two_holes, approach=[40, 21, 40, 40, 21]))
    assert (odds.margins, odds.claimed_margins) == ({1: 2, -2: 2}, {0: 2, -2: 2})
    assert odds.winners == {Winner.PLAYER: 2, Winner.DRAW: 0, Winner.OPPONENT: 2}
    assert odds.claimed_winners == {Winner.PLAYER: 0, Winner.DRAW: 2, Winner.OPPONENT: 2}
    assert (odds.rounds, odds.rained_off, odds.strokes_shaved_a_round) == (4, 2, 0.5)


def test_a_round_is_washed_out_only_if_no_hole_was_finished():
    odds = Odds()
    for approach in ([20], [20], [20, 20]):
        odds.count(play(course_of(20, 20, par=3), approach=approach))
    assert (odds.rained_off, odds.washed_out) == (3, 2)


@pytest.mark.parametrize(
    ("count", "low", "high"),  # the 95% Wilson intervals for 10 rounds
    [
        (0, 0, 0.2775),
        (2, 0.0567, 0.5098),
        (5, 0.2366, 0.7634),
        (8, 0.4902, 0.9433),
        (10, 0.7225, 1),
    ],
)
def test_the_margin_of_error_is_the_longer_arm_of_the_interval(count, low, high):
    longer_arm = max(count / 10 - low, high - count / 10)
    assert Odds(Counter({0: 10})).margin_of_error(count) == pytest.approx(longer_arm, abs=1e-4)
