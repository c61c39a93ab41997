"""How the program's own report of a round or of odds starts, whatever names it shows."""

import re

from adapters.presenters.wording.names import GAME
from domain.golf import ROLF

# A report that is appended to JSON without a final line break has that JSON in its first line.
_TITLE = r"[^\s{\[].*\n\r?\n"
_STARTS = (
    rf"(?s)<!DOCTYPE html>.*>{re.escape(GAME)}</p>",
    r'\{\s*"version": ?\d+,\s*"player_name":',
    _TITLE + r"(🎲 Dealt from seed|(## )?Hole \d+ \(par )",
    _TITLE + rf"(☔ No round finished|.* beats? {ROLF} in )",
)


def is_a_report(text: str) -> bool:
    return any(re.match(start, text) for start in _STARTS)
