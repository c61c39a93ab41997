from collections import Counter
from itertools import permutations

import pytest

from application.ports import (
    BowlingPresenter,
    OddsPresenter,
    RoundPresenter,
    ScorePresenter,
    Setup,
    SourceError,
)
from application.use_cases.estimate_odds import EstimateOdds
from application.use_cases.lineup import Lineup
from application.use_cases.name_score import NameScore
from application.use_cases.play_round import PlayRound
from application.use_cases.score_bowling import ScoreBowling
from domain.golf.round import Totals
from domain.golf.scorekeepers import OneStrokeKinder
from domain.golf.terms import Score, Term
from tests.support.golf import TWENTY_METRE_PAR_3, shots_of

# You take two shots and a gimme. Rolf takes three and a gimme, and writes down 3.
SETUP = Setup(TWENTY_METRE_PAR_3, shots_of(approach=[40, 21, 40, 40, 21]))
LINEUP = Lineup(OneStrokeKinder, "Joakim", chosen_name=None)


class FakeSource:
    def __init__(self, setup):
        self.setup = setup
        self.loads = 0

    def load(self):
        self.loads += 1
        return self.setup


@pytest.fixture
def presenter(mocker):
    return mocker.create_autospec(RoundPresenter, instance=True)


def test_play_shows_the_round_that_the_source_sets_up(presenter):
    PlayRound(FakeSource(SETUP), LINEUP, presenter)()
    setup, round_ = presenter.show_round.call_args.args
    assert (setup, round_.player.name) == (SETUP, "Joakim")
    assert round_.totals == Totals(par=3, player=3, opponent=4, opponent_claims=3)


def test_play_shows_nothing_when_the_source_fails(presenter, mocker):
    source = mocker.Mock(**{"load.side_effect": SourceError("down")})
    with pytest.raises(SourceError):
        PlayRound(source, LINEUP, presenter)()
    presenter.show_round.assert_not_called()


def test_term_shows_the_score(mocker):
    presenter = mocker.create_autospec(ScorePresenter, instance=True)
    NameScore(Score(par=4, strokes=3), presenter)()
    assert presenter.show_score.call_args.args[0].term is Term.BIRDIE


def test_bowl_shows_the_scored_game(mocker):
    presenter = mocker.create_autospec(BowlingPresenter, instance=True)
    ScoreBowling([10, 3, 4], presenter)()
    assert presenter.show_bowling.call_args.args[0].total == 24


class EveryOrder:
    """Hands out each order of the approaches once. The other lists are empty."""

    seed = 0

    def __init__(self, approach):
        self._orders = permutations(approach)

    def shuffled(self, values):
        return iter(next(self._orders) if values else ())


class NoProgress:
    def count_off(self, rounds):
        yield from range(rounds)


def exact_odds(mocker, approach, orders, lineup=LINEUP):
    presenter = mocker.create_autospec(OddsPresenter, instance=True)
    source = FakeSource(Setup(TWENTY_METRE_PAR_3, shots_of(approach=approach)))
    EstimateOdds(orders, source, lineup, EveryOrder(approach), NoProgress(), presenter)()
    assert source.loads == 1
    return presenter.show_odds.call_args.args[2]


def test_odds_over_every_order_of_a_tiny_bag_are_exact(mocker):
    # From 20 m, a 40 changes nothing and a 21 ends the turn with a gimme. So all depends on where
    # the two 21s lie among the five shots: 10 ways, each in 12 orders. With a and b 40s before
    # them the margin is b - a, and Rolf shaves a stroke if b is 2 or more.
    odds = exact_odds(mocker, [21, 21, 40, 40, 40], orders=120)
    assert odds.margins == Counter([-3, -2, -1, -1, 0, 0, 1, 1, 2, 3] * 12)
    assert odds.claimed_margins == Counter([-3, -2, -1, -1, 0, 0, 1, 0, 1, 2] * 12)
    assert list(odds.winners.values()) == [48, 24, 48]
    assert list(odds.claimed_winners.values()) == [36, 36, 48]
    assert (odds.rounds, odds.rained_off, odds.strokes_shaved_a_round) == (120, 0, 0.3)


def test_honest_odds_are_even_in_the_rain_too(mocker):
    odds = exact_odds(mocker, [20, 21, 25, 40, 60, 60], orders=720)
    assert 0 < odds.rained_off < 720
    assert odds.margins == {-margin: count for margin, count in odds.margins.items()}


class ShavesOnce:
    has_shaved = False

    def write_down(self, hole, strokes):
        written = strokes if self.has_shaved else strokes - 1
        self.has_shaved = True
        return written


def test_each_round_of_the_odds_has_a_fresh_scorekeeper(mocker):
    lineup = Lineup(ShavesOnce, "Joakim", chosen_name=None)
    assert exact_odds(mocker, [21, 21, 40], orders=6, lineup=lineup).strokes_shaved_a_round == 1
