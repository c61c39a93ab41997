"""Refuses a card on which a hole would be lost, or played twice."""

import re
from collections import Counter
from itertools import groupby, pairwise

from adapters.sources.club_card.cells.hole_labels import BACK_NINE, FRONT_NINE
from adapters.sources.club_card.cells.row_in_a_message import quoted_row
from adapters.sources.club_card.cells.words_and_figures import (
    HIGHEST_SCORE,
    LONGEST_HOLE,
    has_a_word,
    is_long_enough_for_a_hole,
)
from adapters.sources.club_card.choosing.proposal import Choice
from adapters.sources.club_card.doubts.repeated_holes import goes_round_twice
from adapters.sources.club_card.holes.hole_sum_or_note import Kind, Row, only
from adapters.sources.club_card.layout.columns import is_one_par_or_two
from adapters.sources.club_card.layout.tables import Card
from adapters.sources.fetching import DocumentError

# A date is 9/6/98, 9.6.1998 or 2026-10-18, but not the start of a hole typed 2.3.15.140.
_DATE = r"(\d\d?|\d{4})[./-]\d\d?[./-](\d\d|\d{4})(?![./-]\d)"
_TIME = r"\d\d?[:.][0-5]\d"
_DATE_OR_TIME = re.compile(rf"(?<!\d[./-])\b{_DATE}\b|\b{_TIME}\b")
_FIGURE = re.compile(r"(?<!\d)[1-9]\d{0,2}(?!\d)")  # not a year, or a dialling code such as 018


def refuse_repeated_holes(rows: list[Row]) -> None:
    """Each table may count from 1, and one may go round the very same holes twice."""
    for _, table in groupby(only(Kind.HOLE, rows), key=lambda hole: hole.origin):
        holes = [(hole.number, hole.par, hole.length) for hole in table]
        once_round = holes[: len(holes) // 2] if goes_round_twice(holes) else holes
        counts = Counter(number for number, _, _ in once_round)
        repeated = [number for number, times in counts.items() if times > 1]
        if repeated:
            advice = "Delete one, or correct its number."
            if len(repeated) > 1:
                advice = "So do others. If they are a second nine, number it from 10."
                advice += " If not, keep one of each."
            raise DocumentError(f"hole {repeated[0]} comes twice", advice)


def refuse_holes_among_titles(card: Card, first_table: Choice, rows: list[Row]) -> None:
    """A title with a par and a length is a hole, unless its label is no new hole's number.

    1,4,320
    Hole,Par,m
    2,3,140
    """
    hole_rows, numbering = first_table.hole_rows, first_table.hole_rows.numbering
    taken = {hole.number for hole in only(Kind.HOLE, rows)}
    for title in card.titles:
        label = title[numbering.column.place] if numbering.column else ""
        number = numbering.number_in(label)
        if label and (number is None or number in taken):
            continue
        par, length = title[hole_rows.par.place], title[first_table.length_column.place]
        if is_one_par_or_two(par) and is_long_enough_for_a_hole(length):
            cause = f"{quoted_row(title, card.runs_across)} comes before the headings"
            raise DocumentError(cause, "Move it below them, or delete it.")


def refuse_holes_among_notes(rows: list[Row]) -> None:
    """A row without a word is no note if it stands where a hole is missing, and looks like it.

    Hole,Par,m
    1,4,320
    2.3.140
    ,,455
    4,4,350
    """
    holes = only(Kind.HOLE, rows)
    for note in only(Kind.NOTE, rows):
        missing = _missing_after(note.holes_before, holes)
        if not missing or has_a_word(" ".join(note.cells)):
            continue
        if _has_a_number_and_a_length(note, missing) or _is_a_length_without_a_hole(note):
            raise _unreadable_hole(note)


def refuse_a_length_too_many(rows: list[Row]) -> None:
    """A length alone straight after a table's last hole has been pushed there by a cell too many.

    Hole,1,2
    Par,4,3
    m,320,320,140
    """
    last_holes = {hole.origin: hole for hole in only(Kind.HOLE, rows)}
    for before, row in pairwise(rows):
        follows_the_last_hole = before is last_holes.get(row.origin)
        is_alone = row.kind is Kind.NOTE and len(row.cells) == 1
        if follows_the_last_hole and is_alone and _is_a_length_without_a_hole(row):
            raise _unreadable_hole(row)


def _unreadable_hole(note: Row) -> DocumentError:
    cause = f"{note.quoted} looks like a hole, but cannot be read as one"
    return DocumentError(cause, "Correct that row or column, or delete it.")


def _has_a_number_and_a_length(note: Row, missing: set[int]) -> bool:
    figures = _FIGURE.findall(_DATE_OR_TIME.sub("", " ".join(note.cells)))
    return any(map(is_long_enough_for_a_hole, figures)) and int(figures[0]) in missing


def _is_a_length_without_a_hole(note: Row) -> bool:
    lacks_its_number = note.origin.is_numbered and not note.label
    return lacks_its_number and HIGHEST_SCORE < note.length < LONGEST_HOLE


def _missing_after(holes_before: int, holes: list[Row]) -> set[int]:
    """At either end of the card, only the hole that would complete a nine counts."""
    if holes_before == 0:
        before = holes[0].number - 1
        return {before} if before in (FRONT_NINE[0], BACK_NINE[0]) else set()
    if holes_before == len(holes):
        after = holes[-1].number + 1
        return {after} if after in (FRONT_NINE[-1], BACK_NINE[-1]) else set()
    return set(range(holes[holes_before - 1].number + 1, holes[holes_before].number))
