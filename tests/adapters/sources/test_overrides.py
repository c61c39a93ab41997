import pytest

from adapters.sources.dealer import Dealer
from adapters.sources.demo import Demo
from adapters.sources.documents import course_document, shots_document
from adapters.sources.overrides import Overrides
from application.ports import Deal
from tests.support.program import (
    COURSE,
    SHOTS,
    saved,
)


@pytest.mark.parametrize(
    ("halves", "deal"),
    [
        ([], Deal(7)),
        (["course"], Deal(7, includes_course=False)),
        (["shots"], Deal(7, includes_shots=False)),
        (["course", "shots"], None),
    ],
)
def test_an_address_replaces_its_half_and_the_seed_stays_while_a_dealt_half_does(halves, deal):
    files = {"course": saved("course.json", COURSE), "shots": saved("shots.json", SHOTS)}
    addresses = {half: str(file) if half in halves else None for half, file in files.items()}
    course = course_document(addresses["course"], None, card_reader=None)
    setup = Overrides(
        Dealer(7), course, shots_document(addresses["shots"], None), timeout=10
    ).load()
    assert setup.course == (Demo() if "course" in halves else Dealer(7)).load().course
    assert setup.shots == (Demo() if "shots" in halves else Dealer(7)).load().shots
    assert setup.deal == deal
