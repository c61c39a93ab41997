"""What each row says in the chosen columns, before it is known to be a hole, a sum or a note."""

import re
from dataclasses import dataclass

from adapters.sources.club_card.cells.hole_labels import second_number_in_label
from adapters.sources.club_card.cells.row_in_a_message import quoted_row
from adapters.sources.club_card.cells.units import ends_in_unit, without_unit
from adapters.sources.club_card.cells.words_and_figures import LONGEST_HOLE
from adapters.sources.club_card.choosing.proposal import Choice
from adapters.sources.club_card.layout.columns import filled_cells
from adapters.sources.club_card.offer.hole_rows import is_named_a_sum
from adapters.sources.schemas import as_whole
from domain.golf.course import PARS

_THOUSANDS = re.compile(r"(?<=^\d)\D(?=\d{3}$)")  # as in a sum of 3,100 or 3 100


@dataclass(frozen=True)
class Origin:
    """The table that a row is in, and how that was read."""

    table: int  # counted from 0
    is_numbered: bool
    runs_across: bool
    par_headings: tuple[str, ...]  # the Par's, and that of any which fills its gaps
    tee_heading: str
    unit: str
    lap: int = 1  # so that a second lap is checked as a table of its own


@dataclass(frozen=True)
class RawRow:
    origin: Origin
    cells: tuple[str, ...]  # all that are filled, to quote
    label: str  # its hole number, or what stands there instead
    second_number: int  # the 10 of a hole labelled 1/10, or 0
    typed_par: str
    typed_length: str
    par: int  # 0 if it gives none
    length: int  # in the card's own unit, or 0
    is_sound_hole: bool
    is_named_a_sum: bool

    @property
    def quoted(self) -> str:
        return quoted_row(self.cells, self.origin.runs_across)

    def number_or_count(self, holes_before: int) -> int:
        """The row's own number or, if it has none, its place among the holes."""
        number = as_whole(self.label)
        return holes_before + 1 if number is None else number


def raw_rows_of(choice: Choice, table: int, runs_across: bool) -> list[RawRow]:
    hole_rows, tee, unit = choice.hole_rows, choice.length_column, choice.unit
    numbering, sound_holes = hole_rows.numbering, set(hole_rows.positions)
    chosen = choice.par
    origin = Origin(
        table=table,
        is_numbered=numbering.column is not None,
        runs_across=runs_across,
        par_headings=tuple(each for each in (chosen.heading, chosen.filled_from) if each),
        tee_heading=tee.heading,
        unit=unit,
    )
    # Where no hole repeats the unit, "Longest drive,4,250 m" stays a note.
    holes_have_units = any(ends_in_unit(tee.cells[y], unit) for y in sound_holes)

    def raw_row(y: int) -> RawRow:
        cells, label = filled_cells(hole_rows.table, y), numbering.label(y)
        typed_par, typed_length = hole_rows.par.cells[y], tee.cells[y]
        is_a_sum = is_named_a_sum(label, typed_par, cells)
        if holes_have_units or is_a_sum:
            typed_length = without_unit(typed_length, unit)
        par, length = _figure(typed_par), _figure(typed_length)
        # "Hole 2" becomes 2. The note "3 ball" and the sum "Back 9" have no hole's par or length.
        number = numbering.number_in(label)
        if number is not None and (par in PARS or 0 < length <= LONGEST_HOLE):
            label = str(number)
        return RawRow(
            origin=origin,
            cells=cells,
            label=label,
            second_number=second_number_in_label(numbering.label(y)),
            typed_par=typed_par,
            typed_length=typed_length,
            par=par,
            length=length,
            is_sound_hole=y in sound_holes,
            is_named_a_sum=is_a_sum,
        )

    return [raw_row(y) for y in range(len(tee.cells))]


def _figure(cell: str) -> int:
    return as_whole(_THOUSANDS.sub("", cell)) or 0
