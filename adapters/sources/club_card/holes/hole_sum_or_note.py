"""The chosen columns become rows, each of them a hole, a sum or a note."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from adapters.sources.club_card.choosing.proposal import Choice
from adapters.sources.club_card.holes.mistyped_holes import mistyped_holes
from adapters.sources.club_card.holes.raw_rows import RawRow, raw_rows_of
from adapters.sources.club_card.holes.second_lap import second_lap_of
from adapters.sources.club_card.holes.what_a_sum_covers import (
    Run,
    adds_up,
    is_meant_as_a_sum,
    runs_of,
)


class Kind(Enum):
    HOLE = auto()  # a mistyped one too, so that its bad cell can be named
    SUM = auto()  # a wrong one too
    NOTE = auto()


@dataclass(frozen=True)
class Row(RawRow):
    kind: Kind
    holes_before: int

    @property
    def number(self) -> int:
        return self.number_or_count(self.holes_before)


def rows_and_runs_of(choices: list[Choice], runs_across: bool) -> tuple[list[Row], list[Run]]:
    """The rows of every table in the card's order, and the runs of holes that a sum may cover."""
    raw_rows = []
    for table, choice in enumerate(choices):
        raw_rows += raw_rows_of(choice, table, runs_across)
    mistyped = mistyped_holes(raw_rows)
    raw_rows += second_lap_of(raw_rows)

    holes: list[RawRow] = []
    rows = []
    for raw in raw_rows:
        kind = Kind.HOLE if raw.is_sound_hole or raw in mistyped else Kind.NOTE
        rows.append(Row(**vars(raw), kind=kind, holes_before=len(holes)))
        if kind is Kind.HOLE:
            holes.append(raw)

    runs = runs_of(holes, breaks=[note.holes_before for note in only(Kind.NOTE, rows)])
    return [replace(row, kind=Kind.SUM) if _is_a_sum(row, runs) else row for row in rows], runs


def _is_a_sum(row: Row, runs: list[Run]) -> bool:
    return row.kind is not Kind.HOLE and (adds_up(row, runs) or is_meant_as_a_sum(row, runs))


def only(kind: Kind, rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.kind is kind]
