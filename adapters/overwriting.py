"""No run may write over a file that it reads."""

from collections.abc import Iterator, Mapping
from os.path import realpath
from pathlib import Path
from typing import Any

from adapters.config import USUAL_FILE, Settings
from adapters.exits import UsageError
from adapters.output import DASH
from adapters.saving import STDIN, same_file
from adapters.sources import bundled


def refuse_overwriting(flags: Mapping[str, Any], settings: Settings) -> None:
    if (target := flags["output"]) in (None, DASH):
        return
    path = Path(realpath(target))
    for what, file in _files_read(flags, settings):
        if same_file(path, file):
            reason = f"Refusing to write over {target}: this run reads {what} from it."
            raise UsageError(reason, "Give -o another file.")


def _files_read(flags: Mapping[str, Any], settings: Settings) -> Iterator[tuple[str, Path | int]]:
    """A new source that reads a file must be added here."""
    yield "its settings", Path(flags["config"] or USUAL_FILE)
    source = flags.get("source")
    if source is None:
        yield "its input", STDIN
    addresses = vars(settings) if source == "endpoints" else flags
    for key in ("course", "shots"):
        if addresses.get(key):
            yield f"the {key}", Path(addresses[key])
    if source == "demo":
        yield from (("the demo", file) for file in bundled.FOLDER.iterdir())
    is_same_round = not (flags.get("course") or flags.get("shots"))
    saves_it_again = is_same_round and (flags["command"], settings.presenter) == ("play", "json")
    if source == "replay" and not saves_it_again:
        yield "the saved round", Path(flags["replay"])
