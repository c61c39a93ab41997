"""The rows that are holes become a Course in metres, unless any of their cells is bad."""

from statistics import median

from adapters.phrases import counted, listed, quoted, shortened
from adapters.sources.club_card.cells.words_and_figures import LONGEST_HOLE, SHORTEST_FULL_HOLE
from adapters.sources.club_card.holes.hole_sum_or_note import Kind, Row, only
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import FAULTS_SHOWN, LONGEST_NAME, HoleSchema, as_whole, course_from
from domain.golf import Course

_METRES_IN_A_YARD = 0.9144
_LONGEST_ON_A_SHORT_COURSE = 200  # for its middle hole
_SCHEMA = HoleSchema()


def course_of(name: str, rows: list[Row]) -> Course:
    holes = only(Kind.HOLE, rows)
    middle_length = median([hole.length for hole in holes if hole.length] or [0])
    faults = [(hole, fault) for hole in holes for fault in _faults(hole, middle_length)]
    if faults:
        raise _refusal(faults)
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


def _faults(hole: Row, middle_length: float) -> list[str]:
    """The limits are those of any course. Each cell is named as it was typed."""
    rules = {}
    for key in _SCHEMA.validate(_in_metres(hole)):
        rules[key] = f"it must be {_SCHEMA.fields[key].metadata['allowed']}"
    if "length" not in rules and (too := _out_of_scale(hole.length, middle_length)):
        rules["length"] = f"that is far too {too} beside the other holes"
    faults = []
    for key, rule in rules.items():
        typed = _as_typed(hole)[key]
        faults.append(f"{hole.number}'s {key} is {quoted(typed) if typed else 'empty'}; {rule}")
    return faults


def _out_of_scale(length: int, middle_length: float) -> str | None:
    """Gives "short" or "long" for a slip. On a pitch-and-putt course, short holes are the rule.

    Here hole 2 lacks a cell, so that its index stands under Red, and hole 3 has a 1 too many.

        Hole,Par,White,Red,Index
        1,4,350,300,3
        2,3,120,17
        3,3,180,1162,9
    """
    if length < SHORTEST_FULL_HOLE and middle_length > _LONGEST_ON_A_SHORT_COURSE:
        return "short"
    if length > LONGEST_HOLE and middle_length < LONGEST_HOLE:
        return "long"
    return None


def _refusal(faults: list[tuple[Row, str]]) -> DocumentError:
    shown = faults[:FAULTS_SHOWN]
    first, *others = (fault for _, fault in shown)
    lines = [f"hole {first}", *(f"Hole {fault}." for fault in others)]
    if len(faults) > len(shown):
        lines.append(f"… and {counted(len(faults) - len(shown), 'more fault')}.")
    rows = list(dict.fromkeys(hole.quoted for hole, _ in shown))
    unless_a_hole = "it if it is" if len(rows) == 1 else "any that is"
    return DocumentError(*lines, f"Correct {listed(rows)}, or delete {unless_a_hole} no hole.")
