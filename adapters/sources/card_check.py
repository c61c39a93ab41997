"""Checks the holes that were read against the rest of the card."""

import re
from itertools import islice

from adapters.sources.card_doubts import other_pars
from adapters.sources.card_grid import Grid
from adapters.sources.card_reading import RATING, Reading, is_hole_sized
from adapters.sources.card_rows import Row, quoted_row
from adapters.sources.card_sums import Run, runs_of, wrong_sums
from adapters.sources.card_tables import SUMS, words_in
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_LONGEST_HOLE = 800  # in yards or metres; a greater length is a sum
# Neither a year nor part of a sentence, as in "150 m markers".
_FIGURE = re.compile(r"(?<!\d)\d{1,3}(?!\d| [a-z]+ [a-z])")


def check(titles: Grid, nines: list[Reading], holes: list[Row], skipped: list[Row]) -> list[str]:
    """Refuses a card with a hole left over, and returns the warnings about any other."""
    runs = runs_of(holes, skipped)
    _refuse_holes_above(titles, nines[0], holes)
    for row in skipped:
        if _is_left_over(row, holes) and not _is_a_sum(row, runs):
            cause = f"{quoted_row(row.cells)} looks like a hole, but cannot be read as one"
            raise DocumentError(cause, "Correct that row or column, or delete it.")
    # One wrong hole spoils both Out and Total, so the first wrong sum is enough.
    warnings = [*other_pars(nines), *islice(wrong_sums(skipped, runs), 1)]
    return [f"Warning: {warning}" for warning in warnings]


def _refuse_holes_above(titles: Grid, nine: Reading, holes: list[Row]) -> None:
    par, tee = map(nine.table.index, (nine.pars[0], nine.tee))
    for row in titles:
        label = row[nine.table.index(nine.numbers)] if nine.numbers else ""
        is_note = label and as_whole(label) in (None, *(hole.number for hole in holes))
        if as_whole(row[par]) in PARS and is_hole_sized(row[tee]) and not is_note:
            cause = f"{quoted_row(row)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def _is_left_over(row: Row, holes: list[Row]) -> bool:
    text = "|".join(row.cells)
    figures = _FIGURE.findall(text)
    counts = row.length or len(figures) > 1  # a single figure must stand among the lengths
    has_length = bool(counts) and (any(map(is_hole_sized, figures)) or not row.nine.has_lengths)
    if row.par in PARS and row.length:  # as under the heading of a sum
        return len(holes) % 9 > 0
    if len(row.cells) == 1 and row.length and row.y - 1 in row.nine.rows:  # pushed out
        return has_length and row.length != holes[row.place - 1].length
    is_rating = words_in(row.label) and re.search(f"(?i){RATING}|slope", text)
    return (has_length or row.par in PARS) and not is_rating and _lacks_a_hole(row, holes)


def _lacks_a_hole(row: Row, holes: list[Row]) -> bool:
    """Whether the numbers skip there, stop one short of a nine, or go on in the row itself."""
    before = [hole.number + 1 for hole in holes[: row.place][-1:]]
    after = [hole.number - 1 for hole in holes[row.place :][:1]]
    is_beside_a_hole = row.y - 1 in row.nine.rows or row.y + 1 in row.nine.rows
    goes_on = as_whole(re.split(r"\D", row.label)[0]) in before + after
    if before and after:
        return before <= after and (is_beside_a_hole or goes_on)
    is_one_short = before in ([9], [18]) or after in ([1], [10])
    return len(holes) % 9 > 0 and ((is_one_short and is_beside_a_hole) or goes_on)


def _is_a_sum(row: Row, runs: list[Run]) -> bool:
    is_numbered = row.label[:1].isdigit()  # as "3 (Out)" is
    is_named = words_in(row.label) in SUMS and not is_numbered
    if row.length > _LONGEST_HOLE or (is_named and row.par not in PARS):
        return True
    runs = [run for run in runs if is_named or len(run.holes) > 1]
    return any(row.length == run.length or (row.par == run.par and not is_numbered) for run in runs)
