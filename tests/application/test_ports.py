import pytest

from application import ports


@pytest.mark.parametrize(
    ("port", "method"),
    [
        (ports.RoundSource, "load"),
        (ports.RoundPresenter, "show_round"),
        (ports.OddsPresenter, "show_odds"),
        (ports.ScorePresenter, "show_score"),
        (ports.BowlingPresenter, "show_bowling"),
        (ports.Shuffler, "shuffled"),
        (ports.Progress, "count_off"),
    ],
)
def test_an_adapter_that_lacks_its_ports_method_cannot_be_built(port, method):
    class Silent(port):
        pass

    with pytest.raises(TypeError, match=method):
        Silent()
