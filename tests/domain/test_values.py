from dataclasses import FrozenInstanceError, fields, replace

import pytest

from domain.bowling import Frame, Rack
from domain.golf import Course, Hole, Honest, Player, Shots
from domain.golf.terms import Score


@pytest.mark.parametrize(
    "value",
    [
        Hole(1, 3, 20),
        Course(None, ()),
        Shots((), (), ()),
        Player("Bo", Honest()),
        Score(4, 3),
        Rack(),
        Frame((), 0),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_cannot_be_changed_and_equals_its_copy(value):
    with pytest.raises(FrozenInstanceError):
        setattr(value, fields(value)[0].name, None)
    assert {replace(value)} == {value}
