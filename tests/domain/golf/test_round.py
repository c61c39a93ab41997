"""From 20 m, a 20 is holed, a 21 leaves a gimme and a 40 leaves 20 m on the far side."""

from itertools import pairwise

import pytest
from hypothesis import given

from domain.golf.course import Course, Hole
from domain.golf.player import Ending, Finished
from domain.golf.round import Totals, Winner
from domain.golf.scorekeepers import Scorekeeper
from tests.support.golf import TWENTY_METRE_PAR_3, any_course, any_shots, course_of, play


def scores(round_):
    return [(played.player.strokes, played.opponent.strokes) for played in round_.holes]


def test_holes_are_played_as_they_come_even_out_of_order_or_twice():
    course = Course(None, (Hole(7, 3, 20), Hole(2, 3, 30), Hole(7, 3, 40)))
    round_ = play(course, approach=[20, 20, 30, 30, 40, 40])
    assert [played.hole.number for played in round_.holes] == [7, 2, 7]


def test_you_finish_the_hole_before_rolf_draws_from_the_same_bag():
    (played,) = play(course_of(150, par=3), approach=[118, 30, 120, 25], putts=[4]).holes
    assert played.player.distances == [150, 32, 2]
    assert played.opponent.distances == [150, 30, 5, 1]


@pytest.mark.parametrize(
    ("distance", "kind"), [(151, "long"), (150, "approach"), (20, "approach"), (19, "putts")]
)
def test_the_distance_left_picks_the_shot(distance, kind):
    assert play(course_of(distance, par=3)).rain.stopped.ran_out == kind


def test_an_overshoot_leaves_the_difference_on_the_far_side():
    turn = play(course_of(10, par=3), putts=[16, 12, 6, 10]).holes[0].player
    assert turn.lies == [10, -6, 6, 0]
    assert turn.distances == [10, 6, 6, 0]


def test_a_shot_of_no_length_is_a_stroke_and_not_rain():
    assert scores(play(TWENTY_METRE_PAR_3, approach=[0, 20, 20])) == [(2, 1)]


def test_a_hole_in_one_against_a_gimme():
    round_ = play(TWENTY_METRE_PAR_3, approach=[20, 21])
    assert scores(round_) == [(1, 2)]
    assert round_.holes[0].player.ending is Ending.HOLED
    assert round_.holes[0].opponent.ending is Ending.GIMME


def test_equal_totals_draw_and_an_empty_list_that_nobody_needs_brings_no_rain():
    round_ = play(TWENTY_METRE_PAR_3, approach=[20, 20])
    assert (scores(round_), round_.totals.winner, round_.rain) == ([(1, 1)], Winner.DRAW, None)


def test_three_metres_is_a_gimme_and_fewest_strokes_wins():
    round_ = play(TWENTY_METRE_PAR_3, approach=[23, 20])
    assert (scores(round_), round_.totals.winner) == ([(2, 1)], Winner.OPPONENT)


def test_four_metres_is_putted():
    round_ = play(TWENTY_METRE_PAR_3, approach=[24, 20], putts=[4])
    assert (scores(round_), round_.holes[0].player.distances) == ([(2, 1)], [20, 4, 0])


def test_a_gimme_uses_no_putt():
    assert play(TWENTY_METRE_PAR_3, approach=[21, 24], putts=[4]).holes[0].opponent.distances == [
        20,
        4,
        0,
    ]


def test_a_tee_within_gimme_distance_is_still_played():
    assert scores(play(course_of(2, par=3), putts=[2, 1])) == [(1, 2)]


def test_even_a_tee_one_metre_away_is_played_towards_the_flag():
    assert play(course_of(1, par=3), putts=[1, 3]).holes[0].opponent.lies == [1, -2]


@pytest.mark.parametrize(("claimed", "is_true"), [(3, False), (4, True), (5, False)])
def test_a_claim_is_true_only_if_it_is_the_strokes(claimed, is_true):
    assert Finished([], Ending.HOLED, strokes=4, claimed=claimed).claim_is_true is is_true


def test_within_gimme_distance_after_double_par_is_picked_up():
    round_ = play(TWENTY_METRE_PAR_3, approach=[40] * 5 + [21, 20])
    assert (scores(round_), round_.holes[0].player.ending) == ([(6, 1)], Ending.PICKED_UP)


@pytest.mark.parametrize(
    ("shots", "ending"), [([40] * 5 + [20], Ending.HOLED), ([40] * 4 + [21], Ending.GIMME)]
)
def test_finishing_on_double_par_is_no_pick_up(shots, ending):
    turn = play(TWENTY_METRE_PAR_3, approach=[*shots, 20]).holes[0].player
    assert (turn.strokes, turn.ending) == (6, ending)


def test_rolf_shaves_a_picked_up_hole():
    turn = play(TWENTY_METRE_PAR_3, approach=[20] + [40] * 6).holes[0].opponent
    assert (turn.ending, turn.strokes, turn.claimed) == (Ending.PICKED_UP, 6, 5)


def test_rolf_does_not_shave_a_par():
    assert play(TWENTY_METRE_PAR_3, approach=[20, 40, 21]).totals == Totals(
        par=3, player=1, opponent=3, opponent_claims=3
    )


def test_rolfs_card_never_decides_the_winner_and_may_claim_a_draw():
    totals = play(TWENTY_METRE_PAR_3, approach=[40, 21, 40, 40, 21]).totals
    assert totals == Totals(par=3, player=3, opponent=4, opponent_claims=3)
    assert (totals.winner, totals.claimed_winner) == (Winner.PLAYER, Winner.DRAW)


def test_rolfs_claim_may_be_a_loss():
    assert play(TWENTY_METRE_PAR_3, approach=[20] + [40] * 6).totals.claimed_winner is Winner.PLAYER


def test_rain_on_rolf_voids_your_hole_in_one_and_leaves_a_draw():
    round_ = play(TWENTY_METRE_PAR_3, approach=[20])
    assert (round_.totals, round_.totals.winner) == (
        Totals(par=0, player=0, opponent=0, opponent_claims=0),
        Winner.DRAW,
    )
    assert round_.rain.finished.strokes == 1


def test_holes_before_the_rain_count():
    round_ = play(course_of(20, 20, par=3), approach=[20, 20])
    assert (scores(round_), round_.rain.hole.number, round_.rain.finished) == ([(1, 1)], 2, None)


def test_150_metres_needs_an_approach_whatever_else_is_in_the_bag():
    assert play(course_of(150, par=3), long=[150, 150]).rain.stopped.ran_out == "approach"


@given(any_course, any_shots)
def test_no_score_is_above_double_par(course, shots):
    for played in play(course, shots).holes:
        assert 1 <= played.player.strokes <= 2 * played.hole.par
        assert 1 <= played.opponent.strokes <= 2 * played.hole.par


@given(any_course, any_shots)
def test_rolfs_claim_is_never_above_his_score_and_yours_is_true(course, shots):
    for played in play(course, shots).holes:
        assert played.opponent.strokes - played.opponent.claimed in (0, 1)
        assert played.player.claimed == played.player.strokes


@given(any_course, any_shots)
def test_shots_are_used_in_order_and_once(course, shots):
    round_ = play(course, shots)
    turns = [turn for played in round_.holes for turn in (played.player, played.opponent)]
    if round_.rain:
        turns += filter(None, (round_.rain.finished, round_.rain.stopped))
    used = {"long": [], "approach": [], "putts": []}
    for turn in turns:
        for before, after in pairwise(turn.lies):
            kind = "long" if abs(before) > 150 else "putts" if abs(before) < 20 else "approach"
            used[kind].append(abs(before - after))
    for kind, lengths in used.items():
        assert tuple(lengths) == getattr(shots, kind)[: len(lengths)]
    if round_.rain:
        empty = round_.rain.stopped.ran_out
        assert len(used[empty]) == len(getattr(shots, empty))


def test_a_scorekeeper_whose_method_is_misspelt_cannot_be_built():
    class Misspelt(Scorekeeper):
        def writedown(self, hole, strokes):
            return strokes

    with pytest.raises(TypeError, match="write_down"):
        Misspelt()
