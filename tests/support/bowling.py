import pytest
from hypothesis import strategies as st

from adapters.cli.bowling.typed_game import read_rolls
from adapters.cli.exit_codes import UsageError

NINE = "X " * 9


def refusal(game):
    with pytest.raises(UsageError) as caught:
        read_rolls(game)
    return " ".join(caught.value.args)


def legal_frames(ball):
    """A whole game, built without the code under test. `ball` knocks down some standing pins."""
    frames = []
    for _ in range(9):
        first = ball(10)
        frames.append([10] if first == 10 else [first, ball(10 - first)])
    first = ball(10)
    second = ball(10 - first or 10)
    if first == 10:
        return [*frames, [first, second, ball(10 - second or 10)]]
    return [*frames, [first, second, ball(10)] if first + second == 10 else [first, second]]


@st.composite
def whole_games(draw):
    frames = legal_frames(lambda standing: draw(st.just(standing) | st.integers(0, standing)))
    return [pins for frame in frames for pins in frame]
