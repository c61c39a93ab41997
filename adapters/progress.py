import sys
from collections.abc import Generator
from time import monotonic

from adapters.output.streams import is_terminal
from application.ports import Progress

QUIET_SECONDS = 1


class TerminalProgress(Progress):
    """A bar on stderr, if that is a terminal and the work turns out to be slow."""

    def count_off(self, rounds: int) -> Generator[int, None, None]:
        watched = is_terminal(sys.stderr)
        quiet_until = monotonic() + QUIET_SECONDS
        for done in range(rounds):
            if watched and monotonic() > quiet_until:
                yield from _with_bar(done, rounds)
                return
            yield done


def _with_bar(done: int, rounds: int) -> Generator[int, None, None]:
    from rich.console import Console  # imported late, as most runs show no bar
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=rounds, completed=done)
        for number in range(done, rounds):
            if number % 500 == 0:
                bar.update(task, completed=number)
            yield number
