"""A club's card, saved as CSV, becomes a course. Its reading is checked, and told to the player."""

from collections.abc import Callable

from adapters.addresses import path_of
from adapters.sources.card_check import check
from adapters.sources.card_doubts import refuse_doubts
from adapters.sources.card_notices import notices
from adapters.sources.card_reading import Reading
from adapters.sources.card_rows import Row, holes_and_skipped_rows, quoted_row
from adapters.sources.card_tables import titles_and_tables_in
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import LONGEST_NAME, HoleSchema, as_whole, course_from
from adapters.text import quoted, shortened
from domain.golf.course import Course

YARD = 0.9144


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def course_on_card(address: str, notify: Callable[[str], None], body: bytes) -> Course:
    name = shortened(path_of(address).stem, LONGEST_NAME)
    titles, tables = titles_and_tables_in(body)
    nines = [Reading(table) for table in tables]
    refuse_doubts(titles, nines)
    holes, skipped = holes_and_skipped_rows(nines)
    _refuse_bad_cells(holes)
    course = course_from({"name": name, "holes": [_in_metres(hole) for hole in holes]})
    for line in (*notices(holes, skipped), *check(titles, nines, holes, skipped)):
        notify(line)
    return course


def _refuse_bad_cells(holes: list[Row]) -> None:
    schema = HoleSchema()
    faults = [(hole, keys) for hole in holes if (keys := schema.validate(_in_metres(hole)))]
    if not faults:
        return
    hole, (key, *other_keys) = faults[0]
    typed = _typed(hole)
    # With several faults or another row's number, it may be a footer such as "18,holes".
    is_repeated = sum(_typed(other)["number"] == typed["number"] for other in holes) > 1
    if not hole.nine.numbers or key == "number" or other_keys or is_repeated:
        which = f"the {key} in {quoted_row(hole.cells)}"
    else:
        which = f"hole {hole.number}'s {key}"
    found = quoted(typed[key]) if typed[key] else "empty"
    cause = f"{which} is {found}; it must be {schema.fields[key].metadata['allowed']}"
    others = sum(key in keys for _, keys in faults) - 1
    what = f"this cell and {others:,} more like it" if others else "the card"
    raise DocumentError(cause, f"Correct {what}, or delete what is not a hole.")


def _typed(hole: Row) -> dict[str, str]:
    number = hole.label if hole.nine.numbers else str(hole.number)
    par = hole.nine.pars[0].cells[hole.y]
    return {"number": number, "par": par, "length": hole.nine.length(hole.y)}


def _in_metres(hole: Row) -> dict[str, object]:
    typed = _typed(hole)
    if hole.nine.unit == "yards" and (yards := as_whole(typed["length"])):
        return {**typed, "length": round(yards * YARD)}
    return dict(typed)
