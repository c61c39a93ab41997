"""Recognises a course or shots by a file's content, even if a mistake keeps it from loading."""

import json
import re
from pathlib import Path

from adapters.sources.club_card import looks_like_a_card
from adapters.sources.fetching import MOST_BYTES
from adapters.sources.schemas import SAVED_ROUND_KEYS
from domain.golf.shots import ShotKind

_KEY = re.compile(r'"(\w+)"\s*:')


def document_in(file: Path) -> str | None:
    """Gives "a course" or "shots", or None for anything else, a saved round included."""
    try:
        with file.open("rb") as stream:
            body = stream.read(MOST_BYTES)
    except OSError:
        return None
    text = body.decode(json.detect_encoding(body), errors="replace")
    keys = set(_KEY.findall(text))
    if keys >= SAVED_ROUND_KEYS:
        return None
    if "holes" in keys or looks_like_a_card(body):
        return "a course"
    return "shots" if keys.intersection(ShotKind) else None
