"""What a table offers: its hole numbers, its Pars and its tees."""

from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cells.men_and_women import name_women
from adapters.sources.club_card.cells.par_headings import is_just_par
from adapters.sources.club_card.cells.units import units_in
from adapters.sources.club_card.cells.words_and_figures import (
    LONGEST_HOLE,
    leading_figure,
    words_in,
)
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.club_card.offer.growth_with_par import LIKE_A_TEE, growth
from adapters.sources.club_card.offer.hole_rows import HoleRows, hole_rows_of
from adapters.sources.club_card.offer.slashed_pars import with_first_figures
from adapters.sources.club_card.offer.tee_and_par import Par, Tee
from adapters.sources.club_card.offer.tee_names_in_rows import TeeNames, tee_names_of

_CLEARLY_LESS = 0.75  # of one growth against another


@dataclass(frozen=True)
class Offer:
    hole_rows: HoleRows  # by the plainest Par
    pars: list[Par]  # the plainest comes first
    tees: list[Tee]
    other_tees_in_rows: tuple[str, ...] = ()  # the names of those whose rows have been left out

    @cached_property
    def tee_names(self) -> TeeNames | None:
        """On a card with a row for each hole and tee."""
        return tee_names_of(self.hole_rows, [tee.column for tee in self.tees])


def offer_of(table: Table) -> Offer:
    plainest = _plainest_par(table)
    hole_rows = hole_rows_of(table, with_first_figures(plainest))
    pars = [Par(column) for column in (plainest, *hole_rows.other_pars())]
    return Offer(hole_rows, pars, _tees(_lengths(hole_rows), hole_rows))


def _plainest_par(table: Table) -> Column:
    def plainness(column: Column) -> tuple[bool, bool, int]:
        has_pars = column.par_count > 0
        return has_pars, is_just_par(column.heading), column.par_count

    return max(table, key=plainness)


def _lengths(hole_rows: HoleRows) -> list[Column]:
    """The columns with hole-sized figures for half of the holes, or for any if a unit is named.

    On a putting course every figure is small, and a unit in the heading alone decides.

        Hole,Par,Metres,Index
        1,3,12,7
    """
    columns = [column for column in hole_rows.table if column is not hole_rows.numbering.column]
    half = len(hole_rows.indexes) / 2
    is_a_putting_course = all(hole_rows.count_of_lengths(column) < half for column in columns)

    def holds_lengths(column: Column) -> bool:
        if units_in(column.heading):
            return is_a_putting_course or hole_rows.count_of_lengths(column) > 0
        return hole_rows.count_of_lengths(column) >= half

    return [column for column in columns if holds_lengths(column)]


def _tees(columns: list[Column], hole_rows: HoleRows) -> list[Tee]:
    growths = [growth(column, hole_rows.par, hole_rows.indexes) for column in columns]
    too_little = min(LIKE_A_TEE, _CLEARLY_LESS * max(growths, default=0))
    is_m_in_doubt = any(map(_casts_doubt_on_m, columns))
    tees = []
    for column, its_growth in zip(columns, growths, strict=True):
        m_may_be_men = is_m_in_doubt and not name_women(words_in(column.heading))
        units = units_in(column.heading, m_may_be_men)
        unit = units[0] if len(units) == 1 else None
        figures = (leading_figure(column.cells[y]) for y in hole_rows.indexes)
        total = sum(figure for figure in figures if figure <= LONGEST_HOLE)
        tees.append(Tee(column, unit, grows_with_par=its_growth > too_little, total=total))
    return tees


def _casts_doubt_on_m(tee: Column) -> bool:
    """Beside a tee for women, any m may stand for men, unless that tee is in metres itself.

    Hole,Par,white_m,red_ladies
    """
    return name_women(words_in(tee.heading)) and "metres" not in units_in(tee.heading)
