import pytest
from hypothesis import given

from domain.bowling import Bowling, Rack
from domain.errors import RuleError
from tests.support.bowling import whole_games

NINE_EMPTY = [0] * 18


@pytest.mark.parametrize(
    ("rolls", "scores", "total"),
    [
        ([], [], 0),
        ([3, 4], [7], 7),
        ([6, 4, 3, 4], [13, 7], 20),
        ([10, 3, 4], [17, 7], 24),
        ([10, 10, 3, 4], [23, 17, 7], 47),
        ([0, 10, 3, 4], [13, 7], 20),
        ([3, 4, 10, 7], [7, None, None], 7),
        ([10] * 11, [30] * 9 + [None], 270),
    ],
)
def test_frames_are_scored_once_they_are_settled(rolls, scores, total):
    game = Bowling(rolls)
    assert ([frame.score for frame in game.frames], game.total) == (scores, total)
    assert not game.finished


@pytest.mark.parametrize(
    ("tenth", "score"),
    [((10, 5, 5), 20), ((5, 5, 10), 20), ((2, 5), 7), ((10, 10, 10), 30), ((10, 0, 10), 20)],
)
def test_the_tenth_frame_holds_its_extra_balls(tenth, score):
    game = Bowling([*NINE_EMPTY, *tenth])
    assert (game.frames[9].rolls, game.total, game.finished) == (tenth, score, True)


@pytest.mark.parametrize(
    ("rolls", "standing", "fresh"),
    [
        ([], 10, True),
        ([0], 10, False),
        ([7], 3, False),
        ([7, 2], 10, True),
        ([*NINE_EMPTY, 7, 3], 10, True),
        ([*NINE_EMPTY, 10, 4], 6, False),
    ],
)
def test_the_next_ball_meets_what_is_left_or_a_fresh_rack(rolls, standing, fresh):
    assert Bowling(rolls).rack == Rack(standing, fresh)


@pytest.mark.parametrize(("rolls", "most"), [([], 300), ([3, 4], 277), ([3, 4, 10, 7], 257)])
def test_the_most_still_possible(rolls, most):
    assert Bowling(rolls).max_possible == most


@pytest.mark.parametrize(
    ("rolls", "pins"),
    [
        *(([], pins) for pins in (-1, 11, 2.5, "3", True)),
        ([5], 6),
        ([*NINE_EMPTY, 10, 5], 6),
        ([*NINE_EMPTY, 2, 5], 1),
        ([10] * 12, 0),
    ],
)
def test_an_impossible_roll_raises_and_leaves_the_game_as_it_was(rolls, pins):
    game = Bowling(rolls)
    with pytest.raises(RuleError) as caught:
        game.roll(pins)
    assert isinstance(caught.value, ValueError)
    assert game.frames == Bowling(rolls).frames


@given(whole_games())
def test_every_legal_game_scores_0_to_300(rolls):
    game = Bowling(rolls)
    assert game.finished
    assert 0 <= sum(rolls) <= game.total <= 300


@given(whole_games())
def test_max_possible_never_rises_and_ends_at_the_total(rolls):
    mosts = [Bowling(rolls[:count]).max_possible for count in range(len(rolls) + 1)]
    assert mosts == sorted(mosts, reverse=True)
    assert mosts[-1] == Bowling(rolls).total
