"""The entry point: arguments → settings → container → use case."""

import gc
import os
import sys
from contextlib import suppress

INTERRUPTED = 130


def main(words: list[str]) -> int:
    # Imported inside the try, so that Ctrl-C during start-up prints no traceback either.
    try:
        from adapters.cli.exit_codes import exit_code

        return exit_code(lambda: _run(words))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> None:
    from adapters.cli import commands, output_guard
    from adapters.cli.settings import load_settings
    from adapters.output.streams import tell
    from application import __version__
    from application.container import Container

    container = Container()
    presenters = container.presenter.providers
    flags = commands.parse(words, __version__, presenters)
    settings = load_settings(flags, presenters, tell)
    commands.refuse_idle_card_flags(flags, settings)
    output_guard.refuse_overwriting(flags, settings)
    container.flags.from_dict(flags)
    container.settings.from_dict(vars(settings))
    container.output().check()
    container.use_case()()


def script() -> None:
    # Garbage collection during imports frees almost nothing, and slows every run.
    gc.set_threshold(100_000)
    _exit_without_clean_up(main(sys.argv[1:]))


def _exit_without_clean_up(code: int) -> None:
    """After a failure a fetch may still be under way, and OpenSSL's clean-up would crash it."""
    for stream in (sys.stdout, sys.stderr):
        if stream is not None:
            with suppress(OSError):
                stream.flush()
    os._exit(code)


if __name__ == "__main__":
    script()
