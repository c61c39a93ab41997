"""An argument parser that shows examples first and raises UsageError, and its value types."""

import argparse
import re
from collections.abc import Callable, Mapping
from os.path import expanduser
from typing import Any, NoReturn

from adapters.cli.exit_codes import UsageError
from adapters.output.streams import Output
from adapters.phrases import quoted_argument
from adapters.redaction import redacted

PROGRAM = "uncle-rolf"

# argparse shows a value bare, or else in quotes as Python writes a string.
_QUOTED_OR_WORD = re.compile(r"""(['"])((?:\\.|(?!\1)[^\\])*)\1|\S+""")


class Parser(argparse.ArgumentParser):
    def __init__(self, *, examples: Mapping[str, str], **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self._examples = examples
        self.color = False  # Python 3.14 would put colour codes in our messages

    def format_help(self) -> str:
        widest = max(map(len, self._examples))
        lines = [f"  {PROGRAM} {words:{widest}}  {why}" for words, why in self._examples.items()]
        columns = Output().columns
        if columns and any(len(line) > columns for line in lines):
            lines = [f"  {PROGRAM} {words}\n      {why}" for words, why in self._examples.items()]
        return "\n".join(["examples:", *lines, "", super().format_help()])

    def addresses_in(self, flags: Mapping[str, Any]) -> dict[str, str]:
        """Those that were given to a flag of the type `address`, by the flag's name."""
        names = [action.dest for action in self._actions if action.type is address]
        return {name: flags[name] for name in names if flags.get(name)}

    def _print_message(self, message: str, file: object = None) -> None:
        Output().write(message)  # argparse would ignore a failure to print the help or version

    def _get_values(self, action: argparse.Action, arg_strings: list[str]) -> Any:
        if action.option_strings and arg_strings == ["--"]:  # Python 3.11 would skip its type
            raise argparse.ArgumentError(action, '"--" is not a value')
        return super()._get_values(action, arg_strings)

    def error(self, message: str) -> NoReturn:
        message = _QUOTED_OR_WORD.sub(_redacted_value, message)
        raise UsageError(f"{self.prog}: {message}", f"See {self.prog} --help.")


class ChooseSource(argparse.Action):
    """A flag that selects the source of the same name, and keeps its value for that source."""

    def __call__(
        self, parser: object, namespace: Any, values: object, option_string: object = None
    ) -> None:
        namespace.source = self.dest
        setattr(namespace, self.dest, values)


def not_empty(text: str) -> str:
    if not text.strip(" "):
        raise argparse.ArgumentTypeError("it is empty")
    return text


def address(text: str) -> str:
    """A URL or a file's path, with ~ expanded, since not every shell does it."""
    return expanduser(not_empty(text))


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def whole(text: str) -> int:
        # The help shows 10,000 with a comma, so commas are accepted.
        digits = text.replace(",", "") if re.fullmatch("[0-9]{1,3}(,[0-9]{3})+", text) else text
        if not (re.fullmatch("[0-9]{1,30}", digits) and lowest <= int(digits) <= highest):
            allowed = f"a whole number from {lowest:,} to {highest:,}"
            raise argparse.ArgumentTypeError(f"{quoted_argument(text)} is not {allowed}")
        return int(digits)

    return whole


def _redacted_value(match: re.Match[str]) -> str:
    quote, inside = match.groups()
    return quote + redacted(inside) + quote if quote else redacted(match[0])
