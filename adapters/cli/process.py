"""The life of the process: the garbage collector at its start, Ctrl-C, and its exit."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

INTERRUPTED = 130


def exit_code_of(run: Callable[[list[str]], None], words: list[str]) -> int:
    """`run` should do its own imports, so that Ctrl-C during them prints no traceback either."""
    try:
        from adapters.cli.exit_codes import exit_code

        return exit_code(lambda: run(words))
    except KeyboardInterrupt:
        return INTERRUPTED


def run_and_exit(main: Callable[[list[str]], int]) -> NoReturn:
    gc.set_threshold(100_000)  # a collection during imports frees almost nothing
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, _on_the_first_ctrl_c)
    code = main(sys.argv[1:])

    from adapters.sources.fetching import is_fetch_under_way

    if is_fetch_under_way():
        _exit_without_clean_up(code)
    gc.freeze()  # so that the last collection passes over the libraries' objects
    sys.exit(code)


def _on_the_first_ctrl_c(*_: object) -> NoReturn:
    """A second one exits at once, as it could come where nothing catches it."""
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    raise KeyboardInterrupt


def _exit_without_clean_up(code: int) -> NoReturn:
    """OpenSSL's clean-up would crash a thread that is still fetching."""
    for stream in (sys.stdout, sys.stderr):
        if stream is not None:
            with suppress(OSError):
                stream.flush()
    os._exit(code)
