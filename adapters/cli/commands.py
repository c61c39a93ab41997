"""The command line: its commands, flags and help."""

import argparse
import re
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from adapters.cli.arguments import PROGRAM, ChooseSource, Parser, address, not_empty, whole_number
from adapters.cli.bowling_marks import MARKS
from adapters.cli.exit_codes import UsageError
from adapters.cli.ini import SettingsError
from adapters.cli.settings import Settings, presenter_named
from adapters.cli.stdin import piped_text
from adapters.cli.typed_bowling import refuse_leading_dashes
from adapters.phrases import listed, one_of, quoted
from adapters.presenters.wording.names import GAME
from adapters.redaction import redacted
from adapters.sources.club_card import UNITS, is_card
from application.ports import ROLF

_ROUNDS = whole_number(1, 10_000_000)
_SEED = whole_number(0, 2**64 - 1)
_STDIN = "(or use stdin)"
OUTPUT_FLAGS = "-o --output"
EXAMPLES = {
    "play": {
        "play --demo": "the bundled round",
        "play": "a round from config.ini",
        "play --random": "18 new holes, offline",
        "play --random --course club.csv": "on your own club's card",
        "play --random -o r.json": "save a round",
        "play --replay r.json -o r.html": "and make a page of it",
    },
    "odds": {"odds --random": "your chances"},
    "term": {"term 4 3": "name a 3 on a par 4"},
    "bowl": {"bowl X 7/ 9-": "a game in sheet marks", "bowl 10 7 3 9 0": "the same in pin counts"},
}


def parse(words: Sequence[str], version: str, presenters: Collection[str]) -> dict[str, Any]:
    """The command and its flags. Exits after printing the help or the version."""
    every_example = {line: why for examples in EXAMPLES.values() for line, why in examples.items()}
    parser = Parser(prog=PROGRAM, description=GAME, examples=every_example)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {version}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str, epilog: str | None = None) -> Parser:
        added = commands.add_parser(
            name, help=summary, description=summary, epilog=epilog, examples=EXAMPLES[name]
        )
        _add_output_flags(added, presenters)
        return added

    _add_source_flags(command("play", f"play a round of golf against Uncle {ROLF}"))
    _add_odds_flags(command("odds", "find out how often you would beat him"))
    term = command("term", "name a golf score")
    bowl = command("bowl", "score a game of ten-pin bowling", epilog=MARKS)
    term.add_argument("text", nargs="*", metavar="NUMBER", help=f"the par, then the score {_STDIN}")
    bowl.add_argument("text", nargs="*", metavar="ROLL", help=f"marks or pin counts {_STDIN}")

    name, *rest = words or ["--help"]
    if name not in commands.choices:
        parser.parse_known_args([name])  # the help, the version or an unknown command
        parser.error("give a command first, then its flags")
    chosen = commands.choices[name]
    # Intermixed parsing, which lets flags stand among the rolls, fails if there are subcommands.
    flags = vars(chosen.parse_intermixed_args(_shielded(rest) if name == "bowl" else rest))
    if "text" in flags:
        flags["text"] = _typed_or_piped(flags["text"], chosen)
    return flags | {"command": name}


def refuse_idle_card_flags(flags: Mapping[str, Any], settings: Settings) -> None:
    course = flags.get("course") or (settings.course if flags.get("source") == "endpoints" else "")
    given = [f"--{flag}" for flag in ("tee", "unit", "par") if flags.get(flag)]
    if given and not is_card(course):
        advice = f"Name a .csv or .tsv file with --course, or leave out {listed(given)}."
        raise UsageError(f"Only a club's card takes {one_of(given)}.", advice)


def _typed_or_piped(words: list[str], command: Parser) -> str:
    text = " ".join(words) if words else piped_text()
    if text is None:
        raise UsageError(*command.format_help().splitlines())
    if words[:1] == [" --"]:  # as `_shielded` leaves it
        refuse_leading_dashes(text)
    return redacted(text)  # a message may quote any piece of it


def _shielded(words: list[str]) -> list[str]:
    """Puts a space before rolls such as -7 and --, so that argparse does not read them as flags."""
    # F, G, S and X are bowling marks, so a flag must have some other letter.
    is_flag = re.compile(r"--?[fgsx]*(?![fgsx])[a-z]", re.IGNORECASE).match
    takes_a_file = OUTPUT_FLAGS.split()
    return [
        f" {word}" if word[:1] == "-" and not is_flag(word) and before not in takes_a_file else word
        for before, word in pairwise(["", *words])
    ]


def _add_output_flags(parser: Parser, presenters: Collection[str]) -> None:
    def presenter(name: str) -> str:
        try:
            return presenter_named(name, presenters)
        except SettingsError as error:
            raise argparse.ArgumentTypeError(error) from None

    parser.add_argument("--presenter", type=presenter, metavar="NAME", help=one_of(presenters))
    _add_path(parser, OUTPUT_FLAGS, "FILE", "write here; .md, .json and .html pick a presenter")
    _add_path(parser, "--config", "FILE", "read settings from here instead of ./config.ini")


def _add_source_flags(parser: Parser) -> None:
    parser.add_argument("--name", dest="player", type=not_empty, metavar="NAME", help="your name")
    _add_path(parser, "--course", "ADDRESS", "the course: a URL or a file, JSON or CSV")
    _add_path(parser, "--shots", "ADDRESS", "the shots: a URL or a file, JSON")
    card = parser.add_argument_group("for a club's card")
    card.add_argument("--tee", type=not_empty, metavar="NAME", help="the tee to play from")
    card.add_argument("--unit", type=_unit, help=f"{one_of(UNITS)}, if its heading names none")
    card.add_argument("--par", type=not_empty, metavar="NAME", help="the Par, if it has several")
    offline = parser.add_mutually_exclusive_group()
    # With the default of None, argparse would not see that a bare --random clashes with the others.
    source = partial(offline.add_argument, action=ChooseSource, default=argparse.SUPPRESS)
    source("--demo", nargs=0, help="use the bundled round")
    source("--random", nargs="?", type=_SEED, metavar="SEED", help="deal a new round")
    source("--replay", type=address, metavar="FILE", help="use a round saved as JSON")
    parser.set_defaults(source="endpoints")


def _unit(text: str) -> str:
    for unit, spellings in UNITS.items():
        if text.strip().lower() in spellings:
            return unit
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not {one_of(UNITS)}")


def _add_odds_flags(parser: Parser) -> None:
    _add_source_flags(parser)
    add = partial(parser.add_argument, metavar="N")
    many = 10_000
    add("--rounds", type=_ROUNDS, default=many, help=f"how many rounds to play (default {many:,})")
    add("--seed", type=_SEED, default=0, help="fixes the shuffles (default %(default)s)")


def _add_path(parser: Parser, flags: str, metavar: str, summary: str) -> None:
    parser.add_argument(*flags.split(), type=address, metavar=metavar, help=summary)
