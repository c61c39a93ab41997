import json

import pytest

from adapters.sources.dealer import Dealer
from adapters.sources.replay import Replay
from application.ports import SourceError
from tests.support.program import COURSE, FIXTURES, saved

VERSION_1 = FIXTURES / "round-v1.json"  # never regenerate: it stands for what users have stored
STORED = json.loads(VERSION_1.read_bytes())


def replayed(content):
    return Replay(str(saved("a.json", content)), timeout=10, dealer_for=Dealer).load()


def test_no_stored_score_is_trusted():
    forged = STORED | {"holes": [], "totals": {"player": 1}, "winner": "player"}
    assert replayed(forged) == replayed(STORED)


@pytest.mark.parametrize("spell", [float, str])
def test_numbers_may_be_spelt_as_in_any_document(spell):
    assert replayed(json.loads(VERSION_1.read_bytes(), parse_int=spell)) == replayed(STORED)


def test_a_dealt_course_that_was_renamed_is_still_the_seeds():
    assert replayed(STORED | {"course": STORED["course"] | {"name": "Home"}}).deal.includes_course


def test_a_powershell_redirect_replays():
    assert replayed(VERSION_1.read_text().replace("\n", "\r\n").encode("utf-16")) == replayed(
        STORED
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED | {"version": 2}, "its version is 2, and only version 1 is known"),
        (STORED | {"version": True}, "not a saved round"),
        ({"version": "1.0.0", "name": "a package"}, "not a saved round"),
        (COURSE, "not a saved round"),
        ([1], "not a saved round"),
        ({"version": 1, "par": 4, "score": 3, "term": "Birdie"}, "not a saved round"),
        ("# Greenhill", "not JSON"),
        (STORED | {"player_name": 5}, "player_name is 5; it must be text"),
        (STORED | {"shots": STORED["shots"] | {"long": [1]}}, "shots.long[0] is 1"),
    ],
)
def test_anything_else_is_refused(content, cause):
    with pytest.raises(SourceError, match=r"the saved round at a\.json") as caught:
        replayed(content)
    assert cause in "\n".join(caught.value.args)
