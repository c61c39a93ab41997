"""The entry point: arguments → settings → container → use case."""

from adapters.cli import process


def _run(words: list[str]) -> None:
    # Imported late, so that `process` is in charge before the slow part of start-up.
    from adapters.cli import commands, output_guard
    from adapters.cli.settings import load_settings
    from adapters.output.streams import tell
    from application import __version__
    from application.container import Container

    presenters = Container.presenter.providers

    flags = commands.parse(words, __version__, presenters)

    settings = load_settings(flags, presenters, notify=tell)
    commands.refuse_idle_card_flags(flags, settings)
    output_guard.refuse_overwriting(flags, settings)

    container = Container(flags=flags, settings=vars(settings))
    container.output().check()

    use_case = container.use_case()
    use_case()


def main(words: list[str]) -> int:
    return process.exit_code_of(_run, words)


def script() -> None:
    process.run_and_exit(main)


if __name__ == "__main__":
    script()
