"""The entry point: arguments → settings → container → use case."""

from adapters.cli.process import run_and_exit


def main(words: list[str]) -> int:
    from adapters.cli.exit_codes import exit_code

    return exit_code(lambda: _run(words))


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
    run_and_exit(main)


if __name__ == "__main__":
    script()
