"""Reads INI files leniently: indentation, quotes, letter case and trailing comments are fine."""

import configparser
import re
from collections.abc import Mapping
from pathlib import Path

from adapters.cli.exit_codes import UsageError

# In characters. Another program's file may be large; ours is not, and configparser is slow on junk.
MOST_READ = 1024 * 1024
MOST_PARSED = 32 * 1024
QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "”": "”", "’": "’", "„": "“", "«": "»", "»": "»"}
OPENERS = ('"', "'", "“", "‘")  # only these must close; a Dutch name may start with an apostrophe
# Bytes that are not UTF-8, and the zeros between the letters of UTF-16.
NOT_TEXT = re.compile(r"[\0\udc80-\udcff]")
KEY = re.compile(r"^[ \t]*(\w+)[ \t]*[=:]", re.MULTILINE)
HEADER = re.compile(r"^\[([^\]\n]*)\](?:[ \t]*[#;].*)?", re.MULTILINE)
# "#1" starts no comment, so that Team #1 keeps its number.
COMMENT = re.compile(r"(?:^|\s)(?:;|#(?!\d)).*")


class SettingsError(UsageError):
    """Its text continues a sentence that starts with the file's name."""


class Parser(configparser.ConfigParser):
    # The library's own patterns drop what follows a header, and take seconds over a long gap.
    SECTCRE = re.compile(r"\[(?P<header>[^\]]+)\]$")
    OPTCRE = re.compile(r"(?P<option>[^=:]*)(?P<vi>[=:])(?P<value>.*)")


def read(path: Path) -> str:
    """The file's text without indentation, which configparser would take for a continued value.

    Another program's file may have any encoding, so it is left to `parse` to insist on UTF-8.
    """
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            text = file.read(MOST_READ)
    except FileNotFoundError:
        raise SettingsError("the file does not exist") from None
    except OSError as error:
        raise SettingsError(f"the file cannot be read ({error.strerror})") from None
    return "\n".join(line.strip() for line in text.split("\n"))


def section_names(text: str) -> list[str]:
    return [name.strip().lower() for name in HEADER.findall(NOT_TEXT.sub("", text))]


def key_names(text: str) -> set[str]:
    return set(KEY.findall(NOT_TEXT.sub("", text).lower()))


def parse(text: str, homes: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Sections and keys in lower case; values without their quotes and comments.

    `homes` maps each key to its section, so that a message can name a missing header.
    """
    if NOT_TEXT.search(text):
        raise SettingsError("it is not UTF-8 text; save it as UTF-8")
    if len(text) > MOST_PARSED:
        raise SettingsError("the file is too large for settings")
    for number, line in enumerate(text.split("\n"), 1):
        if HEADER.match(line) and not HEADER.fullmatch(line):
            raise SettingsError(f"line {number}: the header needs a line of its own")
    text = HEADER.sub(lambda header: f"[{header[1].strip().lower()}]", text)
    # No header can hold a line break, so [DEFAULT] is a section like any other.
    parser = Parser(interpolation=None, default_section="\n")
    try:
        parser.read_string(text)
    except configparser.DuplicateOptionError as error:
        raise SettingsError(f"line {error.lineno}: {error.option} is given twice") from None
    except configparser.DuplicateSectionError as error:
        raise SettingsError(f"line {error.lineno}: [{error.section}] is given twice") from None
    except configparser.MissingSectionHeaderError as error:
        home = next(filter(None, map(homes.get, key_names(error.line))), None)
        header = f"[{home}]" if home else "a [section]"
        raise SettingsError(f"line {error.lineno} needs {header} above it") from None
    except configparser.ParsingError as error:
        raise SettingsError(f"line {error.errors[0][0]} is not of the form key = value") from None
    sections = (parser[name] for name in parser.sections())
    return {each.name: {key: _bare(key, each[key]) for key in each} for each in sections}


def _bare(key: str, value: str) -> str:
    closing = QUOTES.get(value[:1])
    # An apostrophe need not be the closing quote, and "Big" Joe "Smith" is not one quotation.
    inside = f"[^{closing}]" if value[:1] in ('"', "”") else "."
    if closing and (quoted := re.fullmatch(rf".({inside}*?){closing}\s*(?:[#;].*)?", value)):
        return quoted[1].strip()
    value = COMMENT.sub("", value).strip()
    opened = value.startswith(OPENERS) and QUOTES[value[0]] not in value[1:]
    if opened or value.count('"') % 2:
        raise SettingsError(f"{key} has an unclosed quote")
    return value
