import pytest
from hypothesis import strategies as st

from adapters.cli.exit_codes import UsageError
from adapters.cli.typed_bowling import read_rolls

NINE = "X " * 9


def refusal(game):
    with pytest.raises(UsageError) as caught:
        read_rolls(game)
    return " ".join(caught.value.args)


@st.composite
def whole_games(draw):
    """Legal games, built without the class under test."""
    rolls = []

    def ball(standing):
        rolls.append(draw(st.just(standing) | st.integers(0, standing)))
        return rolls[-1]

    for _ in range(9):
        if (first := ball(10)) < 10:
            ball(10 - first)
    first = ball(10)
    second = ball(10 - first or 10)
    if first == 10:
        ball(10 - second or 10)
    elif first + second == 10:
        ball(10)
    return rolls
