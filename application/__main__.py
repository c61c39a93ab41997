"""The entry point: arguments → settings → container → use case."""

import sys

INTERRUPTED = 130


def main(words: list[str] | None = None) -> int:
    # The imports wait until here, so that Ctrl-C is quiet while they load too.
    try:
        from adapters.exits import exit_code

        return exit_code(lambda: _run(sys.argv[1:] if words is None else words))
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(words: list[str]) -> None:
    from adapters import cli, config, output
    from application import __version__
    from application.container import Container

    container = Container()
    presenters = container.presenter.providers
    flags = cli.parse(words, __version__, presenters)
    settings = config.load_settings(flags["config"], flags, presenters, output.tell)
    container.flags.from_dict(flags)
    container.settings.from_dict(vars(settings))
    container.use_case()()


if __name__ == "__main__":
    sys.exit(main())
