"""Settings: the defaults, then config.ini. A flag may choose another presenter."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from os.path import expanduser, lexists
from pathlib import Path
from typing import Any

from adapters.cli import ini
from adapters.cli.ini import SettingsError
from adapters.phrases import listed, one_of, quoted_argument, shortened
from adapters.redaction import redacted
from adapters.sources.fetching import is_url

USUAL_FILE = Path("config.ini")
SECTIONS = {
    "endpoints": ("course", "shots", "timeout"),
    "game": ("player",),
    "output": ("presenter",),
}
HOMES = {key: section for section, keys in SECTIONS.items() for key in keys}
_SECTION_NAMES = one_of(f"[{section}]" for section in SECTIONS)
SUFFIXES = {".md": "markdown", ".json": "json", ".html": "html", ".htm": "html"}


@dataclass(frozen=True)
class Settings:
    course: str = "https://golf.trainops.net/course"
    shots: str = "https://golf.trainops.net/shots"
    timeout: float = 10
    player: str = "Joakim"
    presenter: str = "console"


def load_settings(
    flags: Mapping[str, Any], presenters: Collection[str], notify: Callable[[str], None]
) -> Settings:
    """`flags` are already validated. They use the settings' names, with None where not given."""
    path = Path(flags["config"] or USUAL_FILE)
    values: dict[str, Any] = {}
    try:
        if flags["config"] or lexists(path):
            text = ini.read(path)
            has_our_sections = any(name in SECTIONS for name in ini.section_names(text))
            if flags["config"] or has_our_sections:
                values = _values(text, path.parent, presenters)
            else:
                _refuse_strays(ini.key_names(text), flags)
                notify(f"Ignoring ./{path}: it has no {_SECTION_NAMES} section.")
    except SettingsError as error:
        name = redacted(str(flags["config"] or USUAL_FILE))  # a Path would spoil a URL's //
        raise SettingsError(f"{name}: {error}.") from None
    if presenter := _presenter_chosen_by(flags):
        values["presenter"] = presenter
    return Settings(**values)


def _presenter_chosen_by(flags: Mapping[str, Any]) -> str | None:
    suffix = Path(flags["output"]).suffix.lower() if flags["output"] else ""
    return flags["presenter"] or SUFFIXES.get(suffix)


def _refuse_strays(keys: set[str], flags: Mapping[str, Any]) -> None:
    """The file may be another program's, but a setting that this run would use may be ours."""
    source = flags.get("source")
    would_use = {
        "course": source == "endpoints" and not flags["course"],
        "shots": source == "endpoints" and not flags["shots"],
        "player": source not in (None, "replay") and not flags["player"],
        "presenter": not _presenter_chosen_by(flags),
    }
    if strays := [key for key, is_used in would_use.items() if is_used and key in keys]:
        raise SettingsError(listed(map(_where_it_belongs, strays)))


def _where_it_belongs(key: str) -> str:
    return f"{key} belongs under [{HOMES[key]}]"


def _values(text: str, folder: Path, presenters: Collection[str]) -> dict[str, Any]:
    values = {}
    for section, pairs in ini.parse(text, HOMES).items():
        header = f"[{shortened(redacted(section))}]"
        strays = [key for key in pairs if key in HOMES and HOMES[key] != section]
        if strays:
            raise SettingsError(f"{_where_it_belongs(strays[0])}, not {header}")
        if section not in SECTIONS:
            raise SettingsError(f"unknown section {header}; use {_SECTION_NAMES}")
        for key, value in pairs.items():
            if key not in HOMES:
                valid = one_of(SECTIONS[section])
                raise SettingsError(f"unknown key {quoted_argument(key)} in {header}; use {valid}")
            if not value:
                raise SettingsError(f"{key} is empty; give it a value or remove the line")
            values[key] = _converted(key, value, folder, presenters)
    return values


def _converted(key: str, value: str, folder: Path, presenters: Collection[str]) -> str | float:
    match key:
        case "course" | "shots" if not is_url(value):
            return str(folder / expanduser(value))
        case "timeout":
            return _seconds(value)
        case "presenter":
            return presenter_named(value, presenters)
    return value


def presenter_named(name: str, presenters: Collection[str]) -> str:
    if name.lower() not in presenters:
        raise SettingsError(f"unknown presenter {quoted_argument(name)}; use {one_of(presenters)}")
    return name.lower()


def _seconds(value: str) -> float:
    try:
        seconds = float(value)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        allowed = "a positive number of seconds, like 2.5"
        raise SettingsError(f"timeout is {quoted_argument(value)}; it must be {allowed}")
    return seconds
