import pickle

import pytest

from domain.bowling import Bowling, GameOverError, PinCountError
from domain.errors import RuleError
from domain.golf.shots import OutOfShotsError, ShotBag
from domain.golf.terms import Score
from tests.support.golf import shots_of


@pytest.mark.parametrize(
    ("attempt", "kind", "value", "sentence"),
    [
        (lambda: Bowling([7, 5]), PinCountError, 5, "5 cannot fall with only 3 pins standing"),
        (lambda: Bowling([9, 2]), PinCountError, 2, "2 cannot fall with only 1 pin standing"),
        (lambda: Bowling([-1]), PinCountError, -1, "-1 is not a number of pins"),
        (lambda: Bowling(["3"]), PinCountError, "3", "'3' is not a number of pins"),
        (
            lambda: Bowling([1] * 21),
            GameOverError,
            1,
            "the game is over, so there is no ball after it",
        ),
        (lambda: Score(6, 3), RuleError, 6, "par is 6; it must be 3, 4 or 5"),
        (lambda: Score(4, 0), RuleError, 0, "the score is 0; it must be at least 1"),
        (
            lambda: ShotBag(shots_of()).draw(5),
            OutOfShotsError,
            "putts",
            'the "putts" list has no shots left',
        ),
    ],
)
def test_an_error_says_what_was_wrong_and_keeps_the_value(attempt, kind, value, sentence):
    with pytest.raises(kind) as caught:
        attempt()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (str(error), error.args) == (sentence, (value,))


def test_an_error_without_a_reason_prints_its_value():
    assert str(PinCountError(5)) == "5"
