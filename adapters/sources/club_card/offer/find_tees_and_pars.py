"""What a table offers: its hole numbers, its Pars and its tees."""

from dataclasses import dataclass
from functools import cached_property

from adapters.sources.club_card.cells.men_and_women import has_a_word_for_women
from adapters.sources.club_card.cells.par_headings import is_index_or_par, is_just_par
from adapters.sources.club_card.cells.plain_headings import is_plain
from adapters.sources.club_card.cells.units import (
    says_only_length,
    spells_out_only_length,
    units_in,
)
from adapters.sources.club_card.cells.words_and_figures import leading_figure, words_in
from adapters.sources.club_card.layout.columns import Column, Table
from adapters.sources.club_card.offer.growth_with_par import grows_with_par
from adapters.sources.club_card.offer.hole_rows import HoleRows, hole_rows_of
from adapters.sources.club_card.offer.slashed_pars import with_first_figures
from adapters.sources.club_card.offer.tee_and_par import Par, Tee
from adapters.sources.club_card.offer.tee_names_in_rows import TeeNames, tee_names_of


@dataclass(frozen=True)
class Offer:
    hole_rows: HoleRows  # by the plainest Par
    pars: list[Par]  # the plainest comes first
    tees: list[Tee]
    tees_with_small_figures: list[Tee]  # which only --tee can pick
    other_tees_in_rows: tuple[str, ...] = ()  # the names of those whose rows have been left out

    @cached_property
    def tee_names(self) -> TeeNames | None:
        """On a card with a row for each hole and tee."""
        return tee_names_of(self.hole_rows, [tee.column for tee in self.tees])


def offer_of(table: Table) -> Offer:
    plainest = _plainest_par(table)
    hole_rows = hole_rows_of(table, with_first_figures(plainest))
    other_pars = hole_rows.other_pars()
    pars = [Par(column) for column in (plainest, *other_pars)]
    lengths = _lengths(hole_rows)
    return Offer(
        hole_rows,
        pars,
        tees=_tees(lengths, hole_rows),
        tees_with_small_figures=_tees(_small_figures(lengths + other_pars, hole_rows), hole_rows),
    )


def _plainest_par(table: Table) -> Column:
    def plainness(column: Column) -> tuple[bool, bool, int]:
        has_pars = column.par_count > 0
        return has_pars, is_just_par(column.heading), column.par_count

    return max(table, key=plainness)


def _lengths(hole_rows: HoleRows) -> list[Column]:
    """The columns with long figures for half of the holes, or for any if the heading says so.

    Small figures count under a heading that says only length, unless a full-size column has a plain
    heading or grows with par. So Metres counts on the first card, but m does not on the second.

        Hole,Par,Metres,Slope       Hole,Par,Yellow,m,w
        1,3,35,112                  1,4,320,7,9

    On a putting course every figure is small, and any heading with a unit will do.
    """
    columns = [column for column in hole_rows.table if column is not hole_rows.numbering.column]
    half = len(hole_rows.positions) / 2
    full_size = [column for column in columns if hole_rows.count_of_lengths(column) >= half]
    full_size_places = {column.place for column in full_size}
    is_a_putting_course = not full_size
    has_a_full_size_tee = any(
        is_plain(column.heading) or grows_with_par(column, hole_rows) for column in full_size
    )

    def has_figures(column: Column) -> bool:
        return any(leading_figure(column.cells[y]) for y in hole_rows.positions)

    def holds_lengths(column: Column) -> bool:
        may_be_small = not has_a_full_size_tee and spells_out_only_length(column.heading)
        if may_be_small and has_figures(column):
            return True
        if units_in(column.heading) or says_only_length(column.heading):
            return is_a_putting_course or hole_rows.count_of_lengths(column) > 0
        return column.place in full_size_places

    return [column for column in columns if holds_lengths(column)]


def _small_figures(known: list[Column], hole_rows: HoleRows) -> list[Column]:
    """The other columns of figures, unless the card says that they are something else."""
    taken = {column.place for column in (*known, hole_rows.numbering.column) if column}
    others = [column for column in hole_rows.table if column.place not in taken]
    with_figures = [column for column in others if hole_rows.whole_numbers_in(column)]
    return [column for column in with_figures if not is_index_or_par(column.heading)]


def _tees(columns: list[Column], hole_rows: HoleRows) -> list[Tee]:
    is_m_in_doubt = any(map(_casts_doubt_on_m, columns))
    tees = []
    for column in columns:
        m_may_be_men = is_m_in_doubt and not has_a_word_for_women(words_in(column.heading))
        units = units_in(column.heading, m_may_be_men)
        tees.append(Tee(column, unit=units[0] if len(units) == 1 else None))
    return tees


def _casts_doubt_on_m(tee: Column) -> bool:
    """Beside a tee for women, any m may stand for men, unless that tee is in metres itself.

    Hole,Par,white_m,red_ladies
    """
    return has_a_word_for_women(words_in(tee.heading)) and "metres" not in units_in(tee.heading)
