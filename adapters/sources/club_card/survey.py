"""What a table offers: its hole numbers, its Pars and its tees."""

from dataclasses import dataclass

from adapters.sources.club_card.cell_text import words_and_numbers_in, words_in
from adapters.sources.club_card.columns import Column, Table
from adapters.sources.club_card.growth import LIKE_A_TEE, growth
from adapters.sources.club_card.names import Option
from adapters.sources.club_card.outline import Outline, outline_of
from adapters.sources.club_card.units import units_in

_CLEARLY_LESS = 0.75  # of one growth against another
_LETTERS_FOR_WOMEN = {"w", "l", "f", "d"}  # women, ladies, femmes and Damen


@dataclass(frozen=True)
class Survey:
    outline: Outline  # by the plainest Par
    pars: list[Option]  # the plainest comes first
    tees: list[Option]


def survey_of(table: Table) -> Survey:
    outline = outline_of(table, _plainest_par(table))
    pars = [Option(column) for column in (outline.par, *outline.other_pars())]
    return Survey(outline, pars, _with_units(_growing(_lengths(outline), outline)))


def _plainest_par(table: Table) -> Column:
    def plainness(column: Column) -> tuple[bool, bool, int]:
        has_pars = column.par_count > 0
        is_just_par = words_and_numbers_in(column.heading) == ("par",)
        return has_pars, is_just_par, column.par_count

    return max(table, key=plainness)


def _lengths(outline: Outline) -> list[Column]:
    """The columns with hole-sized figures for half of the holes, or for any if a unit is named.

    On a putting course every figure is small, and a unit in the heading alone decides.

        Hole,Par,Metres,Index
        1,3,12,7
    """
    columns = [column for column in outline.table if column is not outline.numbering.column]
    half = len(outline.holes) / 2
    is_a_putting_course = all(outline.long_holes(column) < half for column in columns)

    def holds_lengths(column: Column) -> bool:
        if units_in(column.heading):
            return is_a_putting_course or outline.long_holes(column) > 0
        return outline.long_holes(column) >= half

    return [column for column in columns if holds_lengths(column)]


def _growing(columns: list[Column], outline: Outline) -> list[Column]:
    """A column that fails to grow with par, as another does, is no tee."""
    growths = [growth(column, outline.par, outline.holes) for column in columns]
    least = min(LIKE_A_TEE, _CLEARLY_LESS * max(growths, default=0))
    return [column for column, its in zip(columns, growths, strict=True) if its > least]


def _with_units(columns: list[Column]) -> list[Option]:
    """Beside a tee for women, any m may stand for men.

    Hole,Par,white_m,red_w
    """
    womens = [each for each in columns if _LETTERS_FOR_WOMEN.intersection(words_in(each.heading))]
    tees = []
    for column in columns:
        is_beside_women = any(other is not column for other in womens)
        units = units_in(column.heading, m_may_be_men=is_beside_women)
        tees.append(Option(column, unit=units[0] if len(units) == 1 else None))
    return tees
