"""Checks the holes that were read against the rest of the card."""

import re
from collections import Counter

from adapters.sources.club_card.grid import Grid
from adapters.sources.club_card.reading import MOST_SMALL, Reading, is_hole_sized
from adapters.sources.club_card.rows import LONGEST_HOLE, Row, has_a_word, quoted_row
from adapters.sources.fetching.faults import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

# A date is 9/6/98, 9.6.1998 or 2026-10-18, but not the start of a hole typed 2.3.15.140.
_DATE = r"(\d\d?|\d{4})[./-]\d\d?[./-](\d\d|\d{4})(?![./-]\d)"
_TIME = r"\d\d?[:.][0-5]\d"
_DATE_OR_TIME = re.compile(rf"(?<!\d[./-])\b{_DATE}\b|\b{_TIME}\b")
_FIGURE = re.compile(r"(?<!\d)[1-9]\d{0,2}(?!\d)")  # not a year, or a dialling code such as 018


def refuse_lost_holes(titles: Grid, holes: list[Row], notes: list[Row]) -> None:
    _refuse_holes_above(titles, holes[0].nine, holes)
    for row in notes:
        if _can_only_be_a_hole(row, holes):
            cause = f"{quoted_row(row.cells)} looks like a hole, but cannot be read as one"
            raise DocumentError(cause, "Correct that row or column, or delete it.")


def refuse_repeats(holes: list[Row]) -> None:
    """Each table may count from 1, and one may go round the very same holes twice."""
    for nine in dict.fromkeys(hole.nine for hole in holes):
        table = [(hole.number, hole.par, hole.length) for hole in holes if hole.nine is nine]
        half = table[: len(table) // 2]
        once = half if table == half * 2 else table
        [(number, times)] = Counter(number for number, _, _ in once).most_common(1)
        if times > 1:
            raise DocumentError(f"hole {number} comes twice", "Delete one, or correct its number.")


def _refuse_holes_above(titles: Grid, nine: Reading, holes: list[Row]) -> None:
    par, tee = map(nine.table.index, (nine.par, nine.tee))
    for row in titles:
        label = row[nine.table.index(nine.numbers)] if nine.numbers else ""
        is_note = label and nine.number_in(label) in (None, *(hole.number for hole in holes))
        if as_whole(row[par]) in PARS and is_hole_sized(row[tee]) and not is_note:
            cause = f"{quoted_row(row)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def _can_only_be_a_hole(row: Row, holes: list[Row]) -> bool:
    """It has no word, and has a missing hole's number and a hole-sized figure, or its length."""
    text, missing = " ".join(row.cells), _missing_at(row.place, holes)
    figures = _FIGURE.findall(_DATE_OR_TIME.sub("", text))
    has_its_number = any(map(is_hole_sized, figures)) and int(figures[0]) in missing
    has_its_length = row.nine.numbers and not row.label and MOST_SMALL < row.length < LONGEST_HOLE
    return not has_a_word(text) and (has_its_number or bool(has_its_length and missing))


def _missing_at(place: int, holes: list[Row]) -> set[int]:
    """At either end of the card, only the hole that would complete a nine counts."""
    if place == 0:
        return {1, 10} & {holes[0].number - 1}
    if place == len(holes):
        return {9, 18} & {holes[-1].number + 1}
    return set(range(holes[place - 1].number + 1, holes[place].number))
