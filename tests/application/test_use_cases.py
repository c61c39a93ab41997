import pytest

from application.container import Container
from application.ports import BowlingPresenter, RoundPresenter, ScorePresenter, Setup, SourceError
from application.use_cases.lineup import Lineup
from application.use_cases.name_score import NameScore
from application.use_cases.play_round import PlayRound
from application.use_cases.score_bowling import ScoreBowling
from domain.golf.round import Totals
from domain.golf.scorekeepers import OneStrokeKinder
from domain.golf.terms import Score, Term
from tests.golf import SHORT_HOLE, shots_of

SETUP = Setup(SHORT_HOLE, shots_of(approach=[40, 21, 40, 40, 21]))
LINEUP = Lineup(OneStrokeKinder(), "Joakim")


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
    assert (setup, round_.totals, round_.player.name) == (SETUP, Totals(3, 3, 4, 3), "Joakim")


def test_play_shows_nothing_when_the_source_fails(presenter, mocker):
    source = mocker.Mock(**{"load.side_effect": SourceError("down")})
    with pytest.raises(SourceError):
        PlayRound(source, LINEUP, presenter)()
    presenter.show_round.assert_not_called()


def test_the_container_wires_play_to_whatever_stands_behind_the_ports(presenter):
    container = Container(flags={"command": "play"}, settings={"player": "Ann"})
    container.source.override(FakeSource(SETUP))
    container.presenter.override(presenter)
    container.use_case()()
    _, round_ = presenter.show_round.call_args.args
    assert (round_.player.name, round_.totals.opponent_claims) == ("Ann", 3)


def test_term_shows_the_score(mocker):
    presenter = mocker.create_autospec(ScorePresenter, instance=True)
    NameScore(Score(4, 3), presenter)()
    assert presenter.show_score.call_args.args[0].term is Term.BIRDIE


def test_bowl_shows_the_scored_game(mocker):
    presenter = mocker.create_autospec(BowlingPresenter, instance=True)
    ScoreBowling([10, 3, 4], presenter)()
    assert presenter.show_bowling.call_args.args[0].total == 24
