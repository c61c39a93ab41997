"""Reads INI files leniently: indentation, quotes, letter case and trailing comments are fine."""

import configparser
import re
from collections.abc import Mapping
from pathlib import Path

from adapters.cli.exit_codes import UsageError
from adapters.redaction import redacted

# In characters. Another program's file may be large; ours is not, and configparser is slow on junk.
_MOST_READ = 1024 * 1024
_MOST_PARSED = 32 * 1024
_CLOSING_QUOTES = {
    '"': '"',
    "'": "'",
    "“": "”",
    "‘": "’",
    "”": "”",  # Swedish
    "’": "’",
    "„": "“",  # German
    "«": "»",  # French
    "»": "»",  # Finnish
}
_MUST_CLOSE = ('"', "'", "“", "‘")  # no others, as a Dutch name may start with an apostrophe
# Bytes that are not UTF-8, and the zeros between the letters of UTF-16.
_NOT_TEXT = re.compile(r"[\0\udc80-\udcff]")
_KEY = re.compile(r"^[ \t]*(\w+)[ \t]*[=:]", re.MULTILINE)
_HEADER = re.compile(r"^\[([^\]\n]*)\](?:[ \t]*[#;].*)?", re.MULTILINE)
# "#1" starts no comment, so that Team #1 keeps its number.
_COMMENT = re.compile(r"(?:^|\s)(?:;|#(?!\d)).*")


class SettingsError(UsageError):
    """Its text continues a sentence that starts with the file's name."""


class _Parser(configparser.ConfigParser):
    # The library's own patterns drop what follows a header, and take seconds over a long gap.
    SECTCRE = re.compile(r"\[(?P<header>[^\]]+)\]$")
    OPTCRE = re.compile(r"(?P<option>[^=:]*)(?P<vi>[=:])(?P<value>.*)")


def read(path: Path) -> str:
    """The file's text without indentation, which configparser would take for a continued value.

    Another program's file may have any encoding, so it is left to `parse` to insist on UTF-8.
    """
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            text = file.read(_MOST_READ)
    except FileNotFoundError:
        raise SettingsError("the file does not exist") from None
    except OSError as error:
        raise SettingsError(f"the file cannot be read ({error.strerror})") from None
    return "\n".join(line.strip() for line in text.split("\n"))


def section_names(text: str) -> list[str]:
    return [name.strip().lower() for name in _HEADER.findall(_NOT_TEXT.sub("", text))]


def key_names(text: str) -> set[str]:
    return set(_KEY.findall(_NOT_TEXT.sub("", text).lower()))


def parse(text: str, homes: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Sections and keys in lower case; values without their quotes and comments.

    `homes` maps each key to its section, so that a message can name a missing header.
    """
    if _NOT_TEXT.search(text):
        raise SettingsError("it is not UTF-8 text; save it as UTF-8")
    if len(text) > _MOST_PARSED:
        raise SettingsError("the file is too large for settings")
    _refuse_crowded_headers(text)
    text = _HEADER.sub(lambda header: f"[{header[1].strip().lower()}]", text)
    # No header can hold a line break, so [DEFAULT] is a section like any other.
    parser = _Parser(interpolation=None, default_section="\n")
    try:
        parser.read_string(text)
    except configparser.DuplicateOptionError as error:
        raise SettingsError(
            f"line {error.lineno}: {redacted(error.option)} is given twice"
        ) from None
    except configparser.DuplicateSectionError as error:
        raise SettingsError(
            f"line {error.lineno}: [{redacted(error.section)}] is given twice"
        ) from None
    except configparser.MissingSectionHeaderError as error:
        header = _header_for(error.line, homes)
        raise SettingsError(f"line {error.lineno} needs {header} above it") from None
    except configparser.ParsingError as error:
        number, _line = error.errors[0]
        raise SettingsError(f"line {number} is not of the form key = value") from None
    return {
        section: {key: _bare(key, value) for key, value in parser.items(section)}
        for section in parser.sections()
    }


def _refuse_crowded_headers(text: str) -> None:
    for number, line in enumerate(text.split("\n"), 1):
        if _HEADER.match(line) and not _HEADER.fullmatch(line):
            raise SettingsError(f"line {number}: the header needs a line of its own")


def _header_for(line: str, homes: Mapping[str, str]) -> str:
    key = _KEY.match(line.lower())
    return f"[{homes[key[1]]}]" if key and key[1] in homes else "a [section]"


def _bare(key: str, value: str) -> str:
    """Without its quotes and its comment."""
    quotation = _quotation_in(value)
    if quotation is not None:
        return quotation.strip()
    value = _COMMENT.sub("", value).strip()
    is_left_open = value.startswith(_MUST_CLOSE) and _CLOSING_QUOTES[value[0]] not in value[1:]
    has_an_odd_quote = value.count('"') % 2 == 1
    if is_left_open or has_an_odd_quote:
        raise SettingsError(f"{key} has an unclosed quote")
    return value


def _quotation_in(value: str) -> str | None:
    """What stands between the quotes, if they enclose all of the value but a comment."""
    opening = value[:1]
    if opening not in _CLOSING_QUOTES:
        return None
    closing = _CLOSING_QUOTES[opening]
    # 'O'Brien' is one quotation with an apostrophe inside, but "Big" Joe "Smith" is not one.
    inside = f"[^{closing}]" if opening in ('"', "”") else "."
    match = re.fullmatch(rf"{opening}({inside}*?){closing}\s*(?:[#;].*)?", value)
    return match[1] if match else None
