"""Settings: the defaults, then config.ini, then the flags."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from os.path import expanduser, lexists
from pathlib import Path
from typing import Any

from adapters import ini
from adapters.addresses import is_url
from adapters.ini import SettingsError
from adapters.text import one_of, quoted, shortened

USUAL_FILE = Path("config.ini")
SECTIONS = {
    "endpoints": ("course", "shots", "timeout"),
    "game": ("player",),
    "output": ("presenter",),
}
HOMES = {key: section for section, keys in SECTIONS.items() for key in keys}
SUFFIXES = {".md": "markdown", ".json": "json", ".html": "html"}


@dataclass(frozen=True)
class Settings:
    course: str = "https://golf.trainops.net/course"
    shots: str = "https://golf.trainops.net/shots"
    timeout: float = 10
    player: str = "Joakim"
    presenter: str = "console"


def load_settings(
    file: str | None,
    flags: Mapping[str, Any],
    presenters: Collection[str],
    notify: Callable[[str], None],
) -> Settings:
    """`flags` are already validated. They use the settings' names, with None where not given."""
    path = Path(file) if file else USUAL_FILE
    values: dict[str, Any] = {}
    try:
        if file or lexists(path):
            text = ini.read(path, any_encoding=True)
            if file or _is_ours(text, flags):
                values = _values(ini.parse(text, HOMES), path.parent, presenters)
            else:
                notify(f"Ignoring ./{path}: it has no {_section_names()} section.")
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}.") from None
    given = {field.name: flags[field.name] for field in fields(Settings) if flags.get(field.name)}
    if presenter := SUFFIXES.get(Path(flags.get("output") or "").suffix.lower()):
        values["presenter"] = presenter
    return Settings(**values | given)


def _section_names() -> str:
    return one_of(f"[{section}]" for section in SECTIONS)


def _is_ours(text: str, flags: Mapping[str, Any]) -> bool:
    """A setting under a wrong header is an error, so that its default is not used unnoticed."""
    sections, keys = ini.section_names(text), ini.key_names(text)
    addresses = ("course", "shots") if flags.get("source") == "endpoints" else ()
    if SECTIONS.keys() & sections or any(key in keys and not flags.get(key) for key in addresses):
        return True
    from difflib import get_close_matches  # imported late, as our own file never needs it

    near = not sections or any(get_close_matches(name, SECTIONS, cutoff=0.7) for name in sections)
    return near and bool(keys & {"player", "presenter"})


def _values(
    entries: list[ini.Section], folder: Path, presenters: Collection[str]
) -> dict[str, Any]:
    values = {}
    for section, pairs in entries:
        header = f"[{shortened(section)}]"
        if stray := next((key for key in pairs if HOMES.get(key, section) != section), None):
            raise SettingsError(f"{stray} belongs under [{HOMES[stray]}], not {header}")
        if section not in SECTIONS:
            raise SettingsError(f"unknown section {header}; use {_section_names()}")
        for key, value in pairs.items():
            if key not in HOMES:
                valid = one_of(SECTIONS[section])
                raise SettingsError(f"unknown key {quoted(key)} in {header}; use {valid}")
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
        raise SettingsError(f"unknown presenter {quoted(name)}; use {one_of(presenters)}")
    return name.lower()


def _seconds(value: str) -> float:
    try:
        seconds = float(value)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise SettingsError(
            f"timeout is {quoted(value)}; it must be a positive number of seconds, like 2.5"
        )
    return seconds
