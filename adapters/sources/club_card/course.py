from collections.abc import Callable
from dataclasses import dataclass

from adapters.phrases import quoted, shortened
from adapters.sources.club_card.checks import checked_notes
from adapters.sources.club_card.choice import Choice, pick
from adapters.sources.club_card.doubts import refuse_doubts
from adapters.sources.club_card.notices import notices
from adapters.sources.club_card.rows import Row, holes_and_skipped_rows, quoted_row
from adapters.sources.club_card.tables import titles_and_tables_in
from adapters.sources.fetching import DocumentError, path_of
from adapters.sources.schemas import LONGEST_NAME, HoleSchema, as_whole, course_from
from domain.golf import Course

YARD = 0.9144


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def looks_like_a_card(body: bytes) -> bool:
    try:
        titles_and_tables_in(body)
    except DocumentError:
        return False
    return True


@dataclass(frozen=True)
class CardReader:
    choice: Choice
    notify: Callable[[str], None]

    def course(self, address: str, body: bytes) -> Course:
        titles, tables = titles_and_tables_in(body)
        picks = [pick(table, self.choice) for table in tables]
        refuse_doubts(titles, picks)
        holes, skipped = holes_and_skipped_rows([each.reading for each in picks])
        name = shortened(path_of(address).stem, LONGEST_NAME)
        course = course_from({"name": name, "holes": list(map(_in_metres, holes))})
        for line in notices(holes, checked_notes(titles, holes, skipped)):
            self.notify(line)
        return course


def _in_metres(hole: Row) -> dict[str, object]:
    """Refuses a cell that is outside the limits, and names it as it was typed."""
    nine, schema = hole.nine, HoleSchema()
    number = hole.label if nine.numbers else str(hole.number)
    typed = {"number": number, "par": nine.par.cells[hole.y], "length": nine.length(hole.y)}
    values: dict[str, object] = dict(typed)
    if nine.unit == "yards" and (yards := as_whole(typed["length"])):
        values["length"] = round(yards * YARD)
    for key in schema.validate(values):
        found = quoted(typed[key]) if typed[key] else "empty"
        allowed = schema.fields[key].metadata["allowed"]
        advice = f"Correct {quoted_row(hole.cells)}, or delete it if it is no hole."
        raise DocumentError(f"hole {hole.number}'s {key} is {found}; it must be {allowed}", advice)
    return values
