"""A table with a row for each hole and tee is cut down to the rows of one tee. No hole is lost."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from adapters.phrases import quoted
from adapters.sources.club_card.cells.hole_labels import number_in_label
from adapters.sources.club_card.cells.units import says_only_length
from adapters.sources.club_card.cells.words_and_figures import words_in
from adapters.sources.club_card.choosing.questions import MOST_NAMES, Question, no_such
from adapters.sources.club_card.layout.columns import Column, Table, filled_cells
from adapters.sources.club_card.offer.find_tees_and_pars import Survey, survey_of
from adapters.sources.club_card.offer.hole_rows import Outline
from adapters.sources.club_card.offer.tee_and_par import is_just, named, squeezed
from adapters.sources.club_card.offer.tee_names_in_rows import TeeColumn, rows_by_name

_EVERY_HOLE = "Give every tee a row for each hole, in both nines."


class TeeRows(NamedTuple):
    tee: str  # the one that was asked for, or else the first
    table: Table
    questions: list[Question]
    name_columns: tuple[Column, ...] = ()  # of the whole table


def rows_of_one_tee(survey: Survey, found: TeeColumn | None, name: str | None) -> TeeRows | None:
    """None if the rows stay as they are, and --tee is left to pick a column."""
    outline = survey.outline
    if not found:
        return _every_row(survey, name) if name else None
    name_columns = tuple(each.column for each in (found, *found.others))
    if name and found.may_name_tees and not found.names_only_first_rows:
        for each in (found, *found.others):
            if tee := next((tee for tee in each.rows if is_just(name, tee)), None):
                kept = _rows_of(tee, each, outline)
                questions = _about_lost_holes(tee, kept, outline)
                return TeeRows(tee, _with_only(kept, outline.table), questions, name_columns)
    may_go_round_twice = not found.has_different_lengths and not found.column.is_headed_just_tee
    if may_go_round_twice or _may_be_chance(found, outline):
        return None
    first, rows = next(iter(found.rows.items()))
    question = _question_about(found, name)
    return TeeRows(first, _with_only(rows, outline.table), [question], name_columns)


def survey_of_one_tee(rows: TeeRows) -> Survey:
    """Only one column can be its lengths, so a heading such as Length rules the others out.

    Tee,Hole,Par,Length,Carry (m)
    """
    survey = survey_of(rows.table)
    places = {column.place for column in rows.name_columns}
    holes = survey.outline.holes
    its_names = {each.cells[y] for each in rows.table if each.place in places for y in holes}
    every_name = {cell for column in rows.name_columns for cell in column.cells}
    other_names = tuple(sorted(its_names - {rows.tee, ""}))
    tees = [
        replace(tee, name_in_rows=rows.tee, other_names=other_names)
        for tee in survey.tees
        if tee.column.place not in places
    ]
    spelt_out = [replace(tee, grows_with_par=True) for tee in tees if says_only_length(tee.heading)]
    return replace(survey, tees=spelt_out or tees, other_tees_in_rows=tuple(every_name - its_names))


def _may_be_chance(found: TeeColumn, outline: Outline) -> bool:
    """Two nines without hole numbers may happen to have their par 3s in the same places.

    But nines do not take turns row by row, so these are tees.

        Set,Par,m
        White,4,320
        Red,4,275
        White,3,140
        Red,3,110
    """
    if outline.numbering.column or found.column.is_headed_tee:
        return False
    first, second, *_ = found.rows.values()
    take_turns = second[0] < first[-1]
    has_several_pars = len({outline.par.cells[y] for y in first}) > 1
    return not (take_turns and has_several_pars and found.may_name_tees)


def _every_row(survey: Survey, name: str) -> TeeRows | None:
    """A card with a single tee may name it too.

    Hole,Tee,Par,m
    1,White,4,320
    2,White,3,140
    """
    if named(name, survey.tees):
        return None
    lengths = {tee.column.place for tee in survey.tees}
    for column in survey.outline.table:
        # A column of names such as 58 passes for lengths itself.
        other_lengths = len(lengths) - 1 if column.place in lengths else len(lengths)
        if column.is_headed_tee or other_lengths == 1:
            tees = list(rows_by_name(column.cells, survey.outline))
            if len(tees) == 1 and is_just(name, tees[0]):
                return TeeRows(tees[0], survey.outline.table, [], (column,))
            if column.is_headed_just_tee and any(is_just(name, tee) for tee in tees):
                cause = f"only some of its rows are for the tee {quoted(name)}"
                advice = f"{_EVERY_HOLE} If each row is a hole of its own, leave --tee out."
                return TeeRows(name, survey.outline.table, [Question(cause, advice)], (column,))
    return None


def _question_about(found: TeeColumn, name: str | None) -> Question:
    if not found.may_name_tees:
        cause = f"it seems to hold several courses, such as {quoted(next(iter(found.rows)))}"
        return Question(cause, "Keep one course. If they are its nines, number the second from 10.")
    if found.names_only_first_rows:
        cause = "it names each tee only on its first row"
        return Question(cause, "Write the tee's name beside each of its holes.")
    names = tuple(found.rows)[:MOST_NAMES]
    cause = no_such("tee", name) if name else "it has a row for each hole and tee"
    return Question(cause, _EVERY_HOLE, "tee", names)


def _with_only(rows: list[int], table: Table) -> Table:
    return [replace(column, cells=[column.cells[y] for y in rows]) for column in table]


def _rows_of(tee: str, found: TeeColumn, outline: Outline) -> list[int]:
    """A row that belongs to no tee stays, as it may be a hole whose tee is mistyped."""
    owners = _owners_by_name(found.column, list(found.rows))
    holes = set(outline.holes)
    rows = range(len(found.column.cells))
    nameless = [y for y in rows if y not in owners and y not in holes]
    in_turn = _owners_in_turn(nameless, list(found.rows), outline.table)
    owners = _owners_by_place(nameless, owners) | in_turn | owners
    return [y for y in rows if owners.get(y, tee) == tee]


def _owners_by_name(column: Column, tees: list[str]) -> dict[int, str]:
    by_name = {squeezed(tee): tee for tee in tees}
    names = map(squeezed, column.cells)
    return {y: by_name[name] for y, name in enumerate(names) if name in by_name}


def _owners_in_turn(rows: list[int], tees: list[str], table: Table) -> dict[int, str]:
    """If a sum comes once for each tee, the sums are in the order of the tees.

    2,White,3,140
    2,Red,3,110
    Total,,7,460
    Total,,7,385
    """
    alike = defaultdict(list)
    for y in rows:
        alike[words_in(" ".join(filled_cells(table, y)))].append(y)
    sums = [each for each in alike.values() if len(each) == len(tees)]
    return {y: tee for each in sums for y, tee in zip(each, tees, strict=True)}


def _owners_by_place(rows: list[int], owners: dict[int, str]) -> dict[int, str]:
    """If each tee's rows stand together, a sum belongs to the tee above it.

    1,White,4,320
    2,White,3,140
    White total,,7,460
    1,Red,4,275
    """
    changes = sum(one != other for one, other in pairwise(owners.values()))
    if changes >= len(owners) / 2:
        return {}
    above: dict[int, str] = {}
    for y in rows:
        if tee := owners.get(y - 1) or above.get(y - 1):
            above[y] = tee
    return above


def _about_lost_holes(tee: str, kept: list[int], outline: Outline) -> list[Question]:
    numbers = {number_in_label(outline.numbering.label(y)) for y in kept}
    for y in outline.holes:
        number = outline.numbering.number_of(y)
        if number is not None and number not in numbers:
            cause = f"the tee {quoted(tee)} has no row for hole {number}"
            return [Question(cause, "Add one, or delete the other tees' rows.", flag="tee")]
    return []
