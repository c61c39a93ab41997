from functools import cache
from itertools import product
from threading import Barrier
from types import SimpleNamespace

import pytest

from adapters.cli.settings import Settings
from adapters.sources.demo import Demo
from application.container import Container
from application.ports import RoundPresenter, Setup
from tests.support.golf import TWENTY_METRE_PAR_3, shots_of
from tests.support.program import FIXTURES

METHODS = {"play": "show_round", "odds": "show_odds", "term": "show_score", "bowl": "show_bowling"}


def serves(presenter, command):
    """A presenter need not implement every port."""
    return hasattr(Container(settings={"presenter": presenter}).presenter(), METHODS[command])


SOURCES = Container.source.providers
CHOICES = [
    (command, source, presenter)
    for command, source, presenter in product(METHODS, SOURCES, Container.presenter.providers)
    if serves(presenter, command)
]


@pytest.mark.parametrize("presenter", ["console", "markdown", "json", "html"])
def test_the_bundled_presenters_serve_every_command(presenter):
    assert [name for name in Container.use_case.providers if not serves(presenter, name)] == []


@pytest.mark.parametrize(("command", "source", "presenter"), CHOICES)
def test_every_choice_of_every_selector_builds_and_runs(command, source, presenter, server, capsys):
    settings = Settings(f"{server.url}/course", f"{server.url}/shots", presenter=presenter)
    values = {"text": "4 3", "rounds": 1, "seed": 0, "replay": str(FIXTURES / "round-v1.json")}
    flags = {"command": command, "source": source, **values}
    Container(flags=flags, settings=vars(settings)).use_case()()
    assert capsys.readouterr().out


def test_play_is_wired_to_whatever_stands_behind_the_ports(mocker):
    setup = Setup(TWENTY_METRE_PAR_3, shots_of(approach=[20, 40, 40, 40, 20]))
    presenter = mocker.create_autospec(RoundPresenter, instance=True)
    container = Container(flags={"command": "play"}, settings={"player": "Ann"})
    container.source.override(mocker.Mock(load=lambda: setup))
    container.presenter.override(presenter)
    container.use_case()()
    _, round_ = presenter.show_round.call_args.args
    assert (round_.player.name, round_.totals.opponent, round_.totals.opponent_claims) == (
        "Ann",
        4,
        3,
    )


@pytest.mark.parametrize(("own", "other"), [("course", "shots"), ("shots", "course")])
def test_a_replaced_endpoint_is_never_asked_even_if_the_source_is_wrapped(server, own, other):
    both_asked = Barrier(2, timeout=5)
    for path, half in (("/own", own), (f"/{other}", other)):
        respond = server.routes[f"/{half}"]
        server.routes[path] = lambda request, then=respond: (both_asked.wait(), then(request))
    container = Container(
        flags={"source": "endpoints", own: f"{server.url}/own"},
        settings=vars(Settings(f"{server.url}/course", f"{server.url}/shots")),
    )
    container.endpoints.override(SimpleNamespace(load=cache(container.endpoints().load)))
    assert container.source().load() == container.source().load() == Demo().load()
    assert server.hits == {"/own": 1, f"/{other}": 1}
