"""The guard on -o: it may replace an earlier report, but no input."""

import json
import re
from collections.abc import Iterator, Mapping
from os.path import isfile, realpath
from pathlib import Path
from typing import Any

from adapters.cli.exit_codes import UsageError
from adapters.cli.settings import USUAL_FILE, Settings
from adapters.output.saving import STDIN, same_file
from adapters.output.streams import DASH
from adapters.phrases import one_of
from adapters.presenters.wording.signs import is_a_report
from adapters.redaction import redacted
from adapters.sources import demo
from adapters.sources.contents import document_in
from adapters.sources.fetching import MOST_BYTES
from application.ports import OutputError

_ONLY_READ = (".csv", ".tsv", ".ini")
_CONTENTS = {"config": "the settings", "replay": "the saved round"}  # other flags name their own
_NEVER_IN_TEXT = re.compile(r"[\x00-\x08]")  # but in every workbook
_ADVICE = "Give -o another file."


def refuse_overwriting(flags: Mapping[str, Any], settings: Settings) -> None:
    target = flags["output"]
    if target in (None, DASH):
        return
    shown = redacted(target)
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
    if isfile(path) and (content := _content_to_keep(path)):
        raise UsageError(f"Refusing to write over {shown}: it holds {content}.", _ADVICE)


def _content_to_keep(file: Path) -> str | None:
    try:
        with file.open("rb") as stream:
            body = stream.read(MOST_BYTES)
    except OSError:
        return None
    text = body.decode(json.detect_encoding(body), errors="replace")
    if _NEVER_IN_TEXT.search(text):
        return "a workbook, or other data that is not text"
    if is_a_report(text):  # whose names may read as a card's headings or a course's keys
        return None
    return document_in(text)


def _inputs(flags: Mapping[str, Any], settings: Settings) -> Iterator[tuple[str, Path | int]]:
    """Each file that the run or its settings may read, after what it holds."""
    if not flags["config"]:
        yield _CONTENTS["config"], USUAL_FILE
    yield "the course that the settings name", Path(settings.course)
    yield "the shots that the settings name", Path(settings.shots)
    for flag, address in flags["addresses"].items():
        if flag != "output":
            yield _CONTENTS.get(flag, f"the {flag}"), Path(address)
    if "text" in flags:
        yield "the input", STDIN
    if flags.get("source") == "demo":
        for file in demo.FOLDER.iterdir():
            yield "the demo", file
