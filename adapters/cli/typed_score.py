import re

from adapters.cli.exit_codes import UsageError
from adapters.phrases import counted, quoted, quoted_argument
from adapters.redaction import has_a_secret
from domain.errors import RuleError
from domain.golf.terms import Score


def read_score(text: str) -> Score:
    words = text.split()
    if len(words) != 2 or has_a_secret(text):  # of which a word could be just a piece
        found = quoted_argument(text) if has_a_secret(text) else counted(len(words), "value")
        raise UsageError(f"Give a par and a score, such as 4 3; found {found}.")
    par, strokes = _number("Par", words[0]), _number("The score", words[1])
    try:
        return Score(par, strokes)
    except RuleError as error:
        raise UsageError(f"{error}.".capitalize()) from None


def _number(what: str, word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,100}", word):
        raise UsageError(f"{what} is {quoted(word)}; it must be a whole number.")
    return int(word)
