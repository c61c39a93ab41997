"""How a run ends: its message and its exit code."""

from collections.abc import Callable

from adapters.output.streams import tell
from application.ports import OutputError, SourceError

SUCCESS = 0
FAILURE = 1
BAD_USAGE = 2


class UsageError(Exception):
    """Bad flags, settings or input. Each argument is a line for the user."""


def exit_code(run: Callable[[], None]) -> int:
    try:
        run()
    except SourceError as error:
        tell(*error.lines)
        return FAILURE
    except OutputError as error:
        tell(*error.args)
        return FAILURE
    except UsageError as error:
        tell(*error.args)
        return BAD_USAGE
    return SUCCESS
