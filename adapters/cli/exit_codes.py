"""How a run ends: its message and its exit code."""

from collections.abc import Callable

from adapters.output.streams import tell
from application.ports import OutputError, SourceError


class UsageError(Exception):
    """Bad flags, settings or input. Each argument is a line for the user."""


def exit_code(run: Callable[[], None]) -> int:
    try:
        run()
    except (SourceError, OutputError, UsageError) as error:
        tell(*error.args)
        return 2 if isinstance(error, UsageError) else 1
    return 0
