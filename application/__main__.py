"""The entry point: arguments → settings → container → use case."""

import gc
import sys

INTERRUPTED = 130


def main(words: list[str]) -> int:
    # Imported inside the try, so that Ctrl-C during start-up prints no traceback either.
    try:
        from adapters.exits import exit_code

        return exit_code(lambda: _run(words))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> None:
    from adapters import cli, config, output, overwriting
    from application import __version__
    from application.container import Container

    container = Container()
    presenters = container.presenter.providers
    flags = cli.parse(words, __version__, presenters)
    settings = config.load_settings(flags, presenters, output.tell)
    cli.refuse_idle_card_flags(flags, settings)
    overwriting.refuse_overwriting(flags, settings)
    container.flags.from_dict(flags)
    container.settings.from_dict(vars(settings))
    container.output().check()
    container.use_case()()


def script() -> None:
    # Garbage collection during imports and at exit frees almost nothing, and slows every run.
    gc.set_threshold(100_000)
    code = main(sys.argv[1:])
    gc.freeze()
    sys.exit(code)


if __name__ == "__main__":
    script()
