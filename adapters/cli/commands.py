"""The command line: its commands, flags and help."""

import argparse
import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

from adapters.cli.arguments import PROGRAM, ChooseSource, Parser, address, not_empty, whole_number
from adapters.cli.bowling.marks import MARKS
from adapters.cli.bowling.typed_game import refuse_leading_dashes
from adapters.cli.exit_codes import UsageError
from adapters.cli.ini import SettingsError
from adapters.cli.settings import Settings, presenter_named
from adapters.cli.stdin import piped_text
from adapters.phrases import listed, one_of, quoted_argument
from adapters.presenters.wording.names import GAME
from adapters.redaction import redacted
from adapters.sources.club_card import UNITS, is_card
from domain.golf import ROLF

_MOST_ROUNDS = 10_000_000
_USUAL_ROUNDS = 10_000
_HIGHEST_SEED = 2**64 - 1
_OUTPUT_FLAGS = ("-o", "--output")
# F, G, S and X are bowling marks, so a flag must have some other letter.
_FLAG = re.compile(r"--?[fgsx]*(?![fgsx])[a-z]", re.IGNORECASE)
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
    commands = _add_commands(parser, presenters)

    name, *rest = words or ["--help"]
    if name not in commands:
        parser.parse_known_args([name])  # the help, the version or an unknown command
        parser.error("give a command first, then its flags")
    command = commands[name]
    if name == "bowl":
        rest = _shielded(rest)
    # Intermixed parsing, which lets flags stand among the rolls, fails if there are subcommands.
    known, strays = command.parse_known_intermixed_args(rest)
    if strays:
        command.error(f"unrecognized arguments: {' '.join(map(redacted, strays))}")
    flags = vars(known)
    if "text" in flags:
        flags["text"] = _typed_or_piped(flags["text"], command)
    return flags | {"command": name, "addresses": command.addresses_in(flags)}


def refuse_idle_card_flags(flags: Mapping[str, Any], settings: Settings) -> None:
    course = flags.get("course")
    if not course and flags.get("source") == "endpoints":
        course = settings.course
    given = [f"--{flag}" for flag in ("tee", "unit", "par") if flags.get(flag)]
    if given and not (course and is_card(course)):
        advice = f"Name a .csv or .tsv file with --course, or leave out {listed(given)}."
        raise UsageError(f"Only a club's card takes {one_of(given)}.", advice)


def _typed_or_piped(words: list[str], command: Parser) -> str:
    text = " ".join(words) if words else piped_text()
    if text is None:
        raise UsageError(*command.format_help().splitlines())
    if words and words[0] == " --":  # as `_shielded` leaves it
        refuse_leading_dashes(text)
    return text


def _shielded(words: list[str]) -> list[str]:
    """Puts a space before rolls such as -7 and --, so that argparse does not read them as flags."""
    shielded = []
    for before, word in pairwise(["", *words]):
        is_a_roll = word.startswith("-") and not _FLAG.match(word) and before not in _OUTPUT_FLAGS
        shielded.append(f" {word}" if is_a_roll else word)
    return shielded


def _add_commands(parser: Parser, presenters: Collection[str]) -> Mapping[str, Parser]:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add_command(name: str, summary: str, epilog: str | None = None) -> Parser:
        command = commands.add_parser(
            name, help=summary, description=summary, epilog=epilog, examples=EXAMPLES[name]
        )
        _add_output_flags(command, presenters)
        return command

    play = add_command("play", f"play a round of golf against Uncle {ROLF}")
    _add_round_flags(play)

    odds = add_command("odds", "find out how often you would beat him")
    _add_round_flags(odds)
    _add_odds_flags(odds)

    term = add_command("term", "name a golf score")
    term.add_argument(
        "text", nargs="*", metavar="NUMBER", help="the par, then the score (or use stdin)"
    )

    bowl = add_command("bowl", "score a game of ten-pin bowling", epilog=MARKS)
    bowl.add_argument("text", nargs="*", metavar="ROLL", help="marks or pin counts (or use stdin)")
    return commands.choices


def _add_output_flags(parser: Parser, presenters: Collection[str]) -> None:
    def presenter(name: str) -> str:
        try:
            return presenter_named(name, presenters)
        except SettingsError as error:
            raise argparse.ArgumentTypeError(error) from None

    parser.add_argument("--presenter", type=presenter, metavar="NAME", help=one_of(presenters))
    parser.add_argument(
        *_OUTPUT_FLAGS,
        type=address,
        metavar="FILE",
        help="write here; .md, .json and .html pick a presenter",
    )
    parser.add_argument(
        "--config",
        type=address,
        metavar="FILE",
        help="read settings from here instead of ./config.ini",
    )


def _add_round_flags(parser: Parser) -> None:
    parser.add_argument("--name", dest="player", type=not_empty, metavar="NAME", help="your name")
    parser.add_argument(
        "--course", type=address, metavar="ADDRESS", help="the course: a URL or a file, JSON or CSV"
    )
    parser.add_argument(
        "--shots", type=address, metavar="ADDRESS", help="the shots: a URL or a file, JSON"
    )
    _add_card_flags(parser)
    _add_source_flags(parser)


def _add_card_flags(parser: Parser) -> None:
    card = parser.add_argument_group("for a club's card")
    card.add_argument("--tee", type=not_empty, metavar="NAME", help="the tee to play from")
    card.add_argument("--unit", type=_unit, help=f"{one_of(UNITS)}, if its heading names none")
    card.add_argument("--par", type=not_empty, metavar="NAME", help="the Par, if it has several")


def _unit(text: str) -> str:
    for unit, spellings in UNITS.items():
        if text.strip().lower() in spellings:
            return unit
    raise argparse.ArgumentTypeError(f"{quoted_argument(text)} is not {one_of(UNITS)}")


def _add_source_flags(parser: Parser) -> None:
    parser.set_defaults(source="endpoints")
    offline = parser.add_mutually_exclusive_group()

    def add_source(flag: str, **options: Any) -> None:
        # With a default of None, argparse would not see that a bare --random clashes with another.
        offline.add_argument(flag, action=ChooseSource, default=argparse.SUPPRESS, **options)

    seed = whole_number(0, _HIGHEST_SEED)
    add_source("--demo", nargs=0, help="use the bundled round")
    add_source("--random", nargs="?", type=seed, metavar="SEED", help="deal a new round")
    add_source("--replay", type=address, metavar="FILE", help="use a round saved as JSON")


def _add_odds_flags(parser: Parser) -> None:
    parser.add_argument(
        "--rounds",
        type=whole_number(1, _MOST_ROUNDS),
        default=_USUAL_ROUNDS,
        metavar="N",
        help=f"how many rounds to play (default {_USUAL_ROUNDS:,})",
    )
    parser.add_argument(
        "--seed",
        type=whole_number(0, _HIGHEST_SEED),
        default=0,
        metavar="N",
        help="fixes the shuffles (default %(default)s)",
    )
