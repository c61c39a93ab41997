"""Recognises a course or shots by a file's content, even if a mistake keeps it from loading."""

import re

from adapters.sources.club_card import looks_like_a_card
from domain.golf.shots import ShotKind

_KEY = re.compile(r"""["'“”](\w+)["'“”]\s*:""")  # an editor may curl the quotes


def document_in(text: str) -> str | None:
    """Gives "a course" or "shots", or None for anything else."""
    keys = {key.lower() for key in _KEY.findall(text)}
    if "holes" in keys or keys >= {"par", "length"} or looks_like_a_card(text.encode()):
        return "a course"
    return "shots" if keys.intersection(ShotKind) else None
