"""The guard on -o: it may replace an earlier report, but no input."""

from collections.abc import Iterator, Mapping
from os.path import isfile, realpath
from pathlib import Path
from typing import Any

from adapters.cli.exit_codes import UsageError
from adapters.cli.settings import USUAL_FILE, Settings
from adapters.output.saving import STDIN, same_file
from adapters.output.streams import DASH
from adapters.phrases import one_of
from adapters.redaction import redacted_address
from adapters.sources import demo
from adapters.sources.contents import document_in
from application.ports import OutputError

_ONLY_READ = (".csv", ".tsv", ".ini")
_ADVICE = "Give -o another file."


def refuse_overwriting(flags: Mapping[str, Any], settings: Settings) -> None:
    target = flags["output"]
    if target in (None, DASH):
        return
    shown = redacted_address(target)
    try:
        path = Path(realpath(target))
    except FileNotFoundError:
        cause = f"Cannot write to {shown}: the current folder no longer exists."
        raise OutputError(cause, "Change to a folder that does.") from None
    for what, file in _inputs(flags, settings):
        if same_file(path, file):
            raise UsageError(f"Refusing to write over {shown}: it holds {what}.", _ADVICE)
    if any(name.lower().endswith(_ONLY_READ) for name in (target, path.name)):
        reason = f"a {one_of(_ONLY_READ)} file is only ever read"
        raise UsageError(f"Refusing to write to {shown}: {reason}.", _ADVICE)
    if isfile(path) and (document := document_in(path)):
        raise UsageError(f"Refusing to write over {shown}: it holds {document}.", _ADVICE)


def _inputs(flags: Mapping[str, Any], settings: Settings) -> Iterator[tuple[str, Path | int]]:
    """A new source that reads a file must be added here."""
    yield "the settings", Path(flags["config"] or USUAL_FILE)
    yield "the course that the settings name", Path(settings.course)
    yield "the shots that the settings name", Path(settings.shots)
    for flag, what in (("course", "course"), ("shots", "shots"), ("replay", "saved round")):
        if flags.get(flag):
            yield f"the {what}", Path(flags[flag])
    if "text" in flags:
        yield "the input", STDIN
    if flags.get("source") == "demo":
        yield from (("the demo", file) for file in demo.FOLDER.iterdir())
