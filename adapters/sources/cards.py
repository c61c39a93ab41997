"""A club's card, saved as CSV, becomes a course. Whatever could be misread is refused."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from adapters.addresses import path_of
from adapters.sources.card_reading import MOST_SMALL, Reading
from adapters.sources.card_tables import Table, tables_in
from adapters.sources.documents import Document
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import LONGEST_NAME, MOST_HOLES, HoleSchema, as_whole, course_from
from adapters.text import counted, quoted, shortened
from domain.golf.course import PARS, Course

YARD = 0.9144

_Doubt = tuple[str, str]  # what is unclear, and the edit that settles it


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def card_at(address: str, notify: Callable[[str], None] = lambda _: None) -> Document[Course]:
    name = shortened(path_of(address).stem, LONGEST_NAME)
    return Document("course", address, partial(_course, name, notify), parse=tables_in)


def _course(name: str, notify: Callable[[str], None], tables: list[Table]) -> Course:
    nines = [Reading(table) for table in tables]
    _refuse_doubts(nines)
    rows = [(nine, y) for nine in nines for y in nine.rows]
    holes = [_hole(nine, y, place) for place, (nine, y) in enumerate(rows, 1)]
    course = course_from({"name": name, "holes": holes})
    # No rule can tell whether the M of "White (M)" means men or metres, so the player is told.
    tees = {f"{unit} from {quoted(tee.heading)}": None for nine in nines for tee, unit in nine.tees}
    notify(f"Read {counted(len(holes), 'hole')}, with lengths in {' and '.join(tees)}.")
    return course


def _hole(nine: Reading, y: int, place: int) -> dict[str, object]:
    [par], [(tee, unit)] = nine.pars, nine.tees
    number = nine.numbers.cells[y] if nine.numbers else str(place)
    typed = {"number": number, "par": par.cells[y], "length": tee.cells[y]}
    hole: dict[str, object] = dict(typed)
    if unit == "yards" and (yards := as_whole(typed["length"])):
        hole["length"] = round(yards * YARD)
    schema = HoleSchema()
    if key := next(iter(schema.validate(hole)), None):
        has_number = nine.numbers and key != "number"
        row = quoted(", ".join(nine.row(y)))
        which = f"hole {as_whole(number)}'s {key}" if has_number else f"the {key} in {row}"
        found = quoted(typed[key]) if typed[key] else "empty"
        cause = f"{which} is {found}; it must be {schema.fields[key].metadata['allowed']}"
        raise DocumentError(cause, "Correct the card, or delete what is not a hole.")
    return hole


def _refuse_doubts(nines: list[Reading]) -> None:
    """One refusal gives every edit, so that the second try plays."""
    doubts = dict(doubt for nine in nines for doubt in _doubts_about_headings(nine))
    doubts |= _doubts_about_holes(nines)
    if doubts:
        headings = {quoted(c.heading): None for nine in nines for c in nine.table if c.heading}
        listed = f"Its headings are {shortened(', '.join(headings), 400)}."
        each = ["Look at the headings of each nine."] if len(nines) > 1 else []
        raise DocumentError(", and ".join(doubts), listed, *doubts.values(), *each)


def _doubts_about_headings(nine: Reading) -> Iterator[_Doubt]:
    if len(nine.pars) > 1:
        yield "it has more than one Par", "Keep one Par, and delete the others."
    if len(nine.tees) > 1:
        edit = 'Keep "metres" or "yards" in the one to play, and no unit (or "m") in any other.'
        yield "its headings name a unit more than once", edit
    elif not nine.tees and nine.has_lengths:
        edit = 'Add "metres" or "yards" to the one to play.'
        for column in nine.too_small[:1]:
            edit += f" {quoted(column.heading)} is passed over, as it never exceeds {MOST_SMALL}."
        yield "no heading names the unit of its lengths", edit
    elif not nine.tees:
        yield "it has no lengths", 'Add them, under the heading "Metres" or "Yards".'
    # Figures past the last heading may be a second nine, or the end of 320,5.
    unheaded = list(takewhile(lambda column: not column.heading, reversed(nine.table)))[::-1]
    if stray := next((c.cells[y] for y in nine.rows for c in unheaded if as_whole(c.cells[y])), ""):
        yield f"{quoted(stray)} comes under no heading", "Give it a heading, or delete it."


def _doubts_about_holes(nines: list[Reading]) -> Iterator[_Doubt]:
    holes = sum(as_whole(nine.pars[0].cells[y]) in PARS for nine in nines for y in nine.rows)
    tees = {nine.tees[0][0].heading.lower() for nine in nines if len(nine.tees) == 1}
    starts = [nine.numbers and nine.numbers.cells[y] for nine in nines for y in nine.rows[:1]]
    edit = f"Keep one course and one tee, with 1 to {MOST_HOLES} holes."
    if not 1 <= holes <= MOST_HOLES:
        yield f"it has {counted(holes, 'hole')}", edit
    elif len(tees) > 1 and len(set(starts)) < len(starts):
        yield "it seems to give the same holes from two tees", edit
