import pytest
from rich.progress import Progress

from adapters.progress import TerminalProgress


@pytest.mark.parametrize(
    ("terminal", "seconds", "shown"), [(True, 2, True), (True, 0.5, False), (False, 2, False)]
)
def test_a_bar_shows_only_on_a_terminal_and_after_a_second(mocker, terminal, seconds, shown):
    mocker.patch("adapters.progress.is_terminal", return_value=terminal)
    mocker.patch("adapters.progress.monotonic", side_effect=[0, 0, 0, *[seconds] * 9])
    bar = mocker.patch("rich.progress.Progress")
    assert list(TerminalProgress().count_off(5)) == [0, 1, 2, 3, 4]
    assert bar.called is shown


def test_the_bar_keeps_up_with_the_rounds(mocker):
    mocker.patch("adapters.progress.is_terminal", return_value=True)
    mocker.patch("adapters.progress.monotonic", side_effect=[0, *[0] * 100, 2])
    bar = Progress(disable=True)
    mocker.patch("rich.progress.Progress", return_value=bar)
    rounds = TerminalProgress().count_off(2000)
    shown = {done: task.percentage for done in rounds for task in bar.tasks}
    assert [shown[done] for done in (100, 500, 1000, 1999)] == [5, 25, 50, 75]
