"""Metres or yards, as a heading or its cells say. Clubs use both, so neither is ever assumed."""

import re
from functools import lru_cache

from adapters.sources.club_card.cells.par_headings import PAR, is_index_or_par
from adapters.sources.club_card.cells.vocabulary import WORDS_FOR_LENGTH
from adapters.sources.club_card.cells.words_and_figures import (
    RATING,
    words_and_numbers_in,
    words_in,
)
from adapters.sources.schemas import METRES

UNITS = {"metres": set(METRES), "yards": {"yards", "yard", "yardage", "yds", "yd"}}
WORDS_FOR_UNITS = UNITS["metres"] | UNITS["yards"]
_LENGTH_OR_UNIT = WORDS_FOR_LENGTH | WORDS_FOR_UNITS
# The words of a heading that do not tell one tee from another. The s is the end of men's.
COMMON_WORDS = WORDS_FOR_LENGTH | {"in", "hole", "tee", "tees", PAR, "s"}

_M_BEFORE_A_RATING = rf"\bM\W*(CR\W*)?{RATING.pattern}"  # M 69.5
_M_IN_A_NAME = r"(?<![A-Za-z])[Mm]\d"  # m04
_NOT_METRES = re.compile(f"{_M_BEFORE_A_RATING}|{_M_IN_A_NAME}")
_LONE_CAPITAL_M = re.compile(r"(?<![A-Z])M(?![A-Za-z])")
_ENDS_IN_A_WORD = re.compile(r"(.*[0-9])[\s\ufffd]*([A-Za-z]+)\.?")  # 320 m, 320m or 350 yds.


@lru_cache(maxsize=10_000)
def units_in(heading: str, m_may_be_men: bool = False) -> tuple[str, ...]:
    words = set(words_in(_NOT_METRES.sub("", heading)))
    if m_may_be_men or is_index_or_par(heading) or _has_an_m_for_men(heading, words):
        words.discard("m")
    return tuple(unit for unit, spellings in UNITS.items() if words & spellings)


def spells_out_a_unit(heading: str) -> bool:
    """With more than a lone capital M."""
    return bool(units_in(_LONE_CAPITAL_M.sub("", heading)))


def says_only_length(heading: str) -> bool:
    """As Length, Distance (m) and Yards do, but not Carry (m) or Par (M)."""
    words = set(words_and_numbers_in(heading))
    return bool(words & _LENGTH_OR_UNIT) and words - _LENGTH_OR_UNIT <= COMMON_WORDS - {PAR}


def spells_out_only_length(heading: str) -> bool:
    """With more than a lone capital M, which may head the men's stroke index or Mia's scores."""
    return says_only_length(_LONE_CAPITAL_M.sub("", heading))


def without_unit(cell: str, unit: str) -> str:
    """A cell may repeat its tee's unit. Any other stays, to be refused."""
    match = _ENDS_IN_A_WORD.fullmatch(cell)
    return match[1] if match and match[2].lower() in UNITS[unit] else cell


def ends_in_unit(cell: str, unit: str) -> bool:
    return without_unit(cell, unit) != cell


def unit_of_every(cells: list[str]) -> str | None:
    """The unit that each of them ends in, as 385 yds and 150 yds do."""
    for unit in UNITS:
        if cells and all(ends_in_unit(cell, unit) for cell in cells):
            return unit
    return None


def _has_an_m_for_men(heading: str, words: set[str]) -> bool:
    """A capital M beside a tee's name, unless the whole heading is in capitals.

    These lengths are the men's, and may well be yards.

        Hole,Par,White (M)
        1,4,350
    """
    is_all_capitals = heading.replace("M", "").isupper()
    says_yards = bool(words & UNITS["yards"])
    if is_all_capitals and not says_yards:
        return False
    names_a_tee = bool(set(words_and_numbers_in(heading)) - COMMON_WORDS - {"m"})
    return names_a_tee and _LONE_CAPITAL_M.search(heading) is not None
