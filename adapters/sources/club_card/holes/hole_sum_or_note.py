"""The chosen columns become rows, each of them a hole, a sum or a note."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate

from adapters.sources.club_card.choosing.proposal import Choice
from adapters.sources.club_card.holes.mistyped_holes import mistyped_holes
from adapters.sources.club_card.holes.raw_rows import Entry, entries_of
from adapters.sources.club_card.holes.what_a_sum_covers import adds_up, is_meant_as_a_sum, runs_of


class Kind(Enum):
    HOLE = auto()  # a mistyped one too, so that its bad cell can be named
    SUM = auto()  # a wrong one too
    NOTE = auto()


@dataclass(frozen=True)
class Row(Entry):
    kind: Kind
    place: int  # how many holes come before it

    @property
    def number(self) -> int:
        return self.number_at(self.place)


def rows_of(choices: list[Choice], runs_across: bool) -> list[Row]:
    """Of every table, in the card's order."""
    entries = []
    for table, choice in enumerate(choices):
        entries += entries_of(choice, table, runs_across)
    mistyped = mistyped_holes(entries)

    def is_a_hole(entry: Entry) -> bool:
        return entry.is_sound_hole or entry in mistyped

    places = accumulate((1 if is_a_hole(entry) else 0 for entry in entries), initial=0)
    placed = list(zip(entries, places, strict=False))
    holes = [entry for entry in entries if is_a_hole(entry)]
    runs = runs_of(holes, breaks=[place for entry, place in placed if not is_a_hole(entry)])

    def kind_of(entry: Entry) -> Kind:
        if is_a_hole(entry):
            return Kind.HOLE
        return Kind.SUM if adds_up(entry, runs) or is_meant_as_a_sum(entry, runs) else Kind.NOTE

    return [Row(**vars(entry), kind=kind_of(entry), place=place) for entry, place in placed]


def only(kind: Kind, rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.kind is kind]
