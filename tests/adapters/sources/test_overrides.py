from threading import Barrier

import pytest

from adapters.sources.dealer import Dealer
from adapters.sources.demo import Demo
from adapters.sources.endpoints import Endpoints
from adapters.sources.overrides import Overrides
from tests.support.program import (
    COURSE,
    SHOTS,
    saved,
)


@pytest.mark.parametrize(
    ("halves", "seed"), [([], 7), (["course"], 7), (["shots"], 7), (["course", "shots"], None)]
)
def test_an_address_replaces_its_half_and_the_seed_stays_while_a_dealt_half_does(halves, seed):
    files = {"course": saved("course.json", COURSE), "shots": saved("shots.json", SHOTS)}
    addresses = {half: str(file) if half in halves else None for half, file in files.items()}
    setup = Overrides(Dealer(7), timeout=10, cards=None, **addresses).load()
    assert setup.course == (Demo() if "course" in halves else Dealer(7)).load().course
    assert setup.shots == (Demo() if "shots" in halves else Dealer(7)).load().shots
    assert setup.seed == seed


@pytest.mark.parametrize(("own", "other"), [("course", "shots"), ("shots", "course")])
def test_an_endpoint_that_is_replaced_is_not_asked_and_the_other_is_fetched_meanwhile(
    server, own, other
):
    both_asked = Barrier(2, timeout=5)
    for path, half in (("/own", own), (f"/{other}", other)):
        respond = server.routes[f"/{half}"]
        server.routes[path] = lambda request, then=respond: (both_asked.wait(), then(request))
    endpoints = Endpoints(f"{server.url}/course", f"{server.url}/shots", timeout=10, cards=None)
    addresses = {own: f"{server.url}/own", other: None}
    assert Overrides(endpoints, timeout=10, cards=None, **addresses).load() == Demo().load()
    assert server.hits == {"/own": 1, f"/{other}": 1}
