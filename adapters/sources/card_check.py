"""Checks the holes that were read against the rest of the card."""

import re
from itertools import islice

from adapters.sources.card_doubts import other_pars
from adapters.sources.card_grid import Grid
from adapters.sources.card_reading import Reading, is_hole_sized
from adapters.sources.card_rows import Row, has_a_word, quoted_row
from adapters.sources.card_sums import is_a_sum, runs_of, wrong_sums
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

# A date is 9/6/98, 9.6.1998 or 2026-10-18, but not the start of a hole typed 2.3.15.140.
_DATE = r"(\d\d?|\d{4})[./-]\d\d?[./-](\d\d|\d{4})(?![./-]\d)"
_TIME = r"\d\d?[:.][0-5]\d"
_DATE_OR_TIME = re.compile(rf"(?<!\d[./-])\b{_DATE}\b|\b{_TIME}\b")
_FIGURE = re.compile(r"(?<!\d)[1-9]\d{0,2}(?!\d)")  # not a year, or a dialling code such as 018


def check(titles: Grid, nines: list[Reading], holes: list[Row], skipped: list[Row]) -> list[str]:
    """Refuses a card that has lost a hole, and returns the warnings about any other."""
    runs = runs_of(holes, skipped)
    _refuse_holes_above(titles, nines[0], holes)
    for row in skipped:
        if _can_only_be_a_hole(row, holes) and not is_a_sum(row, runs):
            cause = f"{quoted_row(row.cells)} looks like a hole, but cannot be read as one"
            raise DocumentError(cause, "Correct that row or column, or delete it.")
    # One wrong hole spoils both Out and Total, so the first wrong sum is enough.
    warnings = [*other_pars(nines), *islice(wrong_sums(skipped, runs), 1)]
    return [f"Warning: {warning}" for warning in warnings]


def _refuse_holes_above(titles: Grid, nine: Reading, holes: list[Row]) -> None:
    par, tee = map(nine.table.index, (nine.pars[0], nine.tee))
    for row in titles:
        label = row[nine.table.index(nine.numbers)] if nine.numbers else ""
        is_note = label and nine.number_in(label) in (None, *(hole.number for hole in holes))
        if as_whole(row[par]) in PARS and is_hole_sized(row[tee]) and not is_note:
            cause = f"{quoted_row(row)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def _can_only_be_a_hole(row: Row, holes: list[Row]) -> bool:
    """It has no word, it has a hole-sized figure, and it starts with a missing hole's number."""
    text = " ".join(row.cells)
    figures = _FIGURE.findall(_DATE_OR_TIME.sub("", text))
    if has_a_word(text) or not any(map(is_hole_sized, figures)):
        return False
    return _is_a_hole_missing(holes, row.place, first_figure=int(figures[0]))


def _is_a_hole_missing(holes: list[Row], place: int, first_figure: int) -> bool:
    """At either end of the card, only the hole that would complete a nine counts."""
    if place == 0:
        return first_figure in (1, 10) and holes[0].number == first_figure + 1
    if place == len(holes):
        return first_figure in (9, 18) and holes[-1].number == first_figure - 1
    return holes[place - 1].number < first_figure < holes[place].number
