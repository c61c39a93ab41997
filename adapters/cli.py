"""The command line: its commands, flags and help."""

import argparse
from collections.abc import Collection, Sequence
from typing import Any, NoReturn

from adapters.addresses import scrub_urls
from adapters.config import presenter_named
from adapters.exits import UsageError
from adapters.ini import SettingsError
from adapters.output import Output
from adapters.text import one_of

PROGRAM = "uncle-rolf"
EXAMPLES = {
    "play": {
        "play --demo": "the bundled round, offline",
        "play": "the endpoints in config.ini",
        "play --presenter markdown -o round.md": "as a document",
    },
}


class Parser(argparse.ArgumentParser):
    def __init__(self, *, examples: Sequence[str], **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self._examples = [item for command in examples for item in EXAMPLES[command].items()]

    def format_help(self) -> str:
        widest = max(len(command) for command, _ in self._examples)
        lines = [f"  {PROGRAM} {command:{widest}}  {gloss}" for command, gloss in self._examples]
        return "\n".join(["examples:", *lines, "", super().format_help()])

    def _print_message(self, message: str, file: object = None) -> None:
        Output().write(message)  # help and version, which argparse would let fail unnoticed

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {scrub_urls(message)}", f"See {self.prog} --help.")


def parse(words: Sequence[str], version: str, presenters: Collection[str]) -> dict[str, Any]:
    """The command and its flags. Exits after printing the help or the version."""
    parser = Parser(prog=PROGRAM, description="Can you beat Uncle Rolf?", examples=list(EXAMPLES))
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {version}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> Parser:
        added = commands.add_parser(name, help=summary, description=summary, examples=[name])
        _add_output_flags(added, presenters)
        return added

    _add_source_flags(command("play", "play a round of golf against Uncle Rolf"))

    flags = vars(parser.parse_args(words or ["--help"]))
    if flags["command"] is None:
        parser.error("give a command")
    return flags


def _add_output_flags(parser: Parser, presenters: Collection[str]) -> None:
    def presenter(name: str) -> str:
        try:
            return presenter_named(name, presenters)
        except SettingsError as error:
            raise argparse.ArgumentTypeError(error) from None

    parser.add_argument("--presenter", type=presenter, metavar="NAME", help=one_of(presenters))
    _add_text(parser, "-o --output", "FILE", "write the result to this file, in UTF-8")
    _add_text(parser, "--config", "FILE", "read settings from here instead of ./config.ini")


def _add_source_flags(parser: Parser) -> None:
    parser.add_argument("--name", dest="player", type=_not_empty, metavar="NAME", help="your name")
    _add_text(parser, "--course", "ADDRESS", "the course: an http(s) URL or a file")
    _add_text(parser, "--shots", "ADDRESS", "the shots: an http(s) URL or a file")
    offline = parser.add_mutually_exclusive_group()
    offline.add_argument("--demo", action=ChooseSource, nargs=0, help="use the bundled round")
    parser.set_defaults(source="endpoints")


class ChooseSource(argparse.Action):
    """A flag that selects the source of the same name, and keeps its value for that source."""

    def __call__(
        self, parser: object, namespace: Any, values: object, option_string: object = None
    ) -> None:
        namespace.source = self.dest
        setattr(namespace, self.dest, values)


def _add_text(parser: Parser, flags: str, metavar: str, summary: str) -> None:
    parser.add_argument(*flags.split(), type=_not_empty, metavar=metavar, help=summary)


def _not_empty(text: str) -> str:
    if not text.strip(" "):
        raise argparse.ArgumentTypeError("it is empty")
    return text
