"""The rows that are holes become a Course in metres, unless one of their cells is bad."""

from adapters.phrases import quoted, shortened
from adapters.sources.club_card.questions import quoted_row
from adapters.sources.club_card.rows import Kind, Row, only
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import LONGEST_NAME, HoleSchema, as_whole, course_from
from domain.golf import Course

_METRES_IN_A_YARD = 0.9144
_SCHEMA = HoleSchema()


def course_of(name: str, rows: list[Row]) -> Course:
    holes = only(Kind.HOLE, rows)
    for hole in holes:
        _refuse_bad_cells(hole)
    values = [_in_metres(hole) for hole in holes]
    return course_from({"name": shortened(name, LONGEST_NAME), "holes": values})


def _as_typed(hole: Row) -> dict[str, str]:
    number = hole.label if hole.origin.is_numbered else str(hole.number)
    return {"number": number, "par": hole.typed_par, "length": hole.typed_length}


def _in_metres(hole: Row) -> dict[str, str]:
    """A length that is no number stays as it is, to be refused."""
    values = _as_typed(hole)
    length = as_whole(hole.typed_length)
    if length and hole.origin.unit == "yards":
        values["length"] = str(round(length * _METRES_IN_A_YARD))
    return values


def _refuse_bad_cells(hole: Row) -> None:
    """The limits are those of any course. The message names the cell as it was typed."""
    bad_keys = list(_SCHEMA.validate(_in_metres(hole)))
    if bad_keys:
        key = bad_keys[0]
        typed = _as_typed(hole)[key]
        found = quoted(typed) if typed else "empty"
        allowed = _SCHEMA.fields[key].metadata["allowed"]
        advice = f"Correct {quoted_row(hole.cells)}, or delete it if it is no hole."
        raise DocumentError(f"hole {hole.number}'s {key} is {found}; it must be {allowed}", advice)
