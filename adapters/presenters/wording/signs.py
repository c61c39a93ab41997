"""How to tell the program's own report of a round or of odds, whatever names it shows."""

import re

from adapters.presenters.wording.names import GAME
from domain.golf import ROLF

_SIGNS = (
    re.escape(f">{GAME}</p>"),  # on every page
    rf"^[😇😤🙄] .{{0,30}}\b{ROLF}\b",  # Rolf's claim
    r"^[\d,]+ rounds?, shuffled with --seed",
)


def is_a_report(text: str) -> bool:
    return any(re.search(sign, text, re.MULTILINE) for sign in _SIGNS)
