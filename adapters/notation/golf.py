import re

from adapters.exits import UsageError
from adapters.text import counted, one_of, shortened
from domain.golf.course import PARS
from domain.golf.terms import ImpossibleParError, ImpossibleStrokesError, Score


def read_score(text: str) -> Score:
    words = text.split()
    if len(words) != 2:
        found = counted(len(words), "value")
        raise UsageError(f"Give a par and a score, such as 4 3; found {found}.")
    par, strokes = _number("Par", words[0]), _number("The score", words[1])
    try:
        return Score(par, strokes)
    except ImpossibleParError:
        raise UsageError(f"Par is {par}; it must be {one_of(PARS)}.") from None
    except ImpossibleStrokesError:
        raise UsageError(f"The score is {strokes}; it must be at least 1.") from None


def _number(what: str, word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,100}", word):
        raise UsageError(f'{what} is "{shortened(word)}"; it must be a whole number.')
    return int(word)
