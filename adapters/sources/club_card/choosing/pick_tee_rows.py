"""A table with a row for each hole and tee is cut down to the rows of one tee. No hole is lost."""

from dataclasses import dataclass, replace

from adapters.phrases import quoted, quoted_argument
from adapters.sources.club_card.cells.hole_labels import number_in_label
from adapters.sources.club_card.cells.typed_names import is_just
from adapters.sources.club_card.cells.units import says_only_length
from adapters.sources.club_card.choosing.pick_by_name import named
from adapters.sources.club_card.choosing.questions import Question, ask_for, no_such
from adapters.sources.club_card.choosing.rows_of_a_tee import rows_of
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.club_card.offer.find_tees_and_pars import Offer, offer_of
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.club_card.offer.tee_names_in_rows import TeeNames, rows_by_name

_EVERY_HOLE = "Give every tee a row for each hole, in both nines."


@dataclass(frozen=True)
class RowsToPlay:
    offer: Offer  # of these rows alone
    are_of_one_tee: bool = False  # if not, --tee is left to pick a column
    questions: tuple[Question, ...] = ()


def rows_to_play(offer: Offer, name: str | None) -> RowsToPlay:
    """`name` is the value of --tee."""
    found, hole_rows = offer.tee_names, offer.hole_rows
    if not found:
        return _every_row(offer, name) if name else RowsToPlay(_with_its_tee_named(offer))
    if name and (rows := _of_the_named_tee(name, found, hole_rows)):
        return rows
    may_be_one_round = not found.has_different_lengths or _may_be_chance(found, hole_rows)
    if may_be_one_round and not found.are_spelt_out:
        return RowsToPlay(offer)
    first, its_rows = next(iter(found.rows.items()))
    table = _with_only(its_rows, hole_rows.table)
    return _of_one_tee(first, table, found.name_columns, [_question_about(found, name)])


def _of_the_named_tee(name: str, found: TeeNames, hole_rows: HoleRows) -> RowsToPlay | None:
    if not found.may_name_tees or found.names_only_first_rows:
        return None
    for tee_names in (found, *found.others):
        for tee in tee_names.rows:
            if is_just(name, tee):
                kept = rows_of(tee, tee_names, hole_rows)
                table = _with_only(kept, hole_rows.table)
                questions = _about_lost_holes(tee, kept, hole_rows)
                return _of_one_tee(tee, table, found.name_columns, questions)
    return None


def _of_one_tee(
    name: str, table: Table, name_columns: list[Column], questions: list[Question]
) -> RowsToPlay:
    """Only one column can be its lengths, so a heading such as Length rules the others out.

    Tee,Hole,Par,Length,Carry (m)
    """
    offer = offer_of(table)
    places = {column.place for column in name_columns}
    holes = offer.hole_rows.positions
    its_names = {column.cells[y] for column in table if column.place in places for y in holes}
    other_tees = {cell for column in name_columns for cell in column.cells if cell} - its_names
    tees = [replace(tee, name_in_rows=name) for tee in offer.tees if tee.column.place not in places]
    spelt_out = [tee for tee in tees if says_only_length(tee.heading)]
    offer = replace(offer, tees=spelt_out or tees, other_tees_in_rows=tuple(other_tees))
    return RowsToPlay(offer, are_of_one_tee=True, questions=tuple(questions))


def _may_be_chance(found: TeeNames, hole_rows: HoleRows) -> bool:
    """Two nines without hole numbers may happen to have their par 3s in the same places.

    But nines do not take turns row by row, so these are tees.

        Set,Par,m
        Club,4,320
        Junior,4,275
        Club,3,140
        Junior,3,110
    """
    if hole_rows.numbering.column or found.column.is_headed_tee:
        return False
    first, second, *_ = found.rows.values()
    take_turns = second[0] < first[-1]
    has_several_pars = len({hole_rows.par.cells[y] for y in first}) > 1
    return not (take_turns and has_several_pars and found.may_name_tees)


def _every_row(offer: Offer, name: str) -> RowsToPlay:
    """A card with a single tee may name it too.

    Hole,Tee,Par,m
    1,White,4,320
    2,White,3,140
    """
    if named(name, offer.tees):
        return RowsToPlay(offer)
    table = offer.hole_rows.table
    lengths = {tee.column.place for tee in offer.tees}
    for column in table:
        # A column of names such as 58 passes for lengths itself.
        other_lengths = len(lengths) - 1 if column.place in lengths else len(lengths)
        if column.is_headed_tee or other_lengths == 1:
            tees = list(rows_by_name(column.cells, offer.hole_rows))
            if len(tees) == 1 and is_just(name, tees[0]):
                return _of_one_tee(tees[0], table, [column], questions=[])
            if column.is_headed_just_tee and any(is_just(name, tee) for tee in tees):
                cause = f"only some of its rows are for the tee {quoted_argument(name)}"
                advice = f"{_EVERY_HOLE} If each row is a hole of its own, leave --tee out."
                return _of_one_tee(name, table, [column], [Question(cause, advice)])
    return RowsToPlay(offer)


def _with_its_tee_named(offer: Offer) -> Offer:
    """If a Tee column names the card's only tee, that name chooses the Par without --tee too."""
    for column in offer.hole_rows.table:
        names = (
            list(rows_by_name(column.cells, offer.hole_rows)) if column.is_headed_just_tee else []
        )
        if len(names) == 1:
            tees = [
                replace(tee, name_in_rows=names[0]) if says_only_length(tee.heading) else tee
                for tee in offer.tees
            ]
            return replace(offer, tees=tees)
    return offer


def _question_about(found: TeeNames, name: str | None) -> Question:
    if not found.may_name_tees:
        cause = f"it seems to hold several courses, such as {quoted(next(iter(found.rows)))}"
        return Question(cause, "Keep one course. If they are its nines, number the second from 10.")
    if found.names_only_first_rows:
        cause = "it names each tee only on its first row"
        return Question(cause, "Write the tee's name beside each of its holes.")
    if name:
        return no_such("tee", name, found.rows, _EVERY_HOLE)
    return ask_for("tee", "it has a row for each hole and tee", found.rows, _EVERY_HOLE)


def _with_only(rows: list[int], table: Table) -> Table:
    return [replace(column, cells=[column.cells[y] for y in rows]) for column in table]


def _about_lost_holes(tee: str, kept: list[int], hole_rows: HoleRows) -> list[Question]:
    numbers = {number_in_label(hole_rows.numbering.label(y)) for y in kept}
    for y in hole_rows.positions:
        number = hole_rows.numbering.number_of(y)
        if number is not None and number not in numbers:
            cause = f"the tee {quoted(tee)} has no row for hole {number}"
            return [Question(cause, "Add one, or delete the other tees' rows.", flag="tee")]
    return []
