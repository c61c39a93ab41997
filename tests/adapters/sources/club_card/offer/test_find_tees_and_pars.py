import pytest

from adapters.sources.club_card.offer.find_tees_and_pars import offer_of
from domain.golf import Hole
from tests.support.cards import (
    LADIES,
    MEN,
    NINE_INDEXES,
    NINE_LENGTHS,
    NINE_NUMBERS,
    NINE_PARS,
    RED,
    WHITE,
    card,
    holes_on,
    lengths,
    offers,
    refusal,
    tables_in,
)


def test_a_missing_length_does_not_hand_the_round_to_another_tee():
    content = card("Hole,Par,White m,Red", [1, 2, 3], MEN, [320, 140, ""], RED)
    assert refusal(content, unit="metres").startswith("hole 3's length is empty")


def test_large_hole_numbers_are_not_lengths():
    assert holes_on("Hole,Par,m\n101,3,12") == (Hole(101, 3, 12),)


def test_a_few_large_figures_do_not_take_the_lengths_from_a_putting_course():
    holes = holes_on("Par,m,Prize\n3,12,100\n3,14\n3,20")
    assert [hole.length for hole in holes] == [12, 14, 20]


@pytest.mark.parametrize("small", ["Hcp (M)", "Bo M", "Green depth (yds)"])
def test_small_figures_are_not_the_lengths_beside_hole_sized_ones(small):
    assert holes_on(f"Par,{small},Metres\n4,40,320") == (Hole(1, 4, 320),)
    assert 'the unit is not clear for "White" Its' in refusal(f"Par,{small},White\n4,7,320")


def test_an_offer_lists_the_hole_numbers_the_pars_and_the_tees():
    [table] = tables_in(card("#,Red Par,Par,White m,Red", [1, 2, 3], LADIES, MEN, WHITE, RED))
    offer = offer_of(table)
    assert offer.hole_rows.numbering.column.heading == "#"
    assert [par.heading for par in offer.pars] == ["Par", "Red Par"]
    assert {tee.heading: tee.unit for tee in offer.tees} == {"White m": "metres", "Red": None}


@pytest.mark.parametrize("heading", ["Metres", "m", "Length (M)"])
def test_small_figures_under_a_heading_that_says_only_length_are_lengths(heading):
    content = f"Hole,Par,{heading},Elevation (m)\n1,3,35,112\n2,3,38,118"
    its_name, _ = offers(content)["tee"]
    assert lengths(content, tee=its_name) == [35, 38]
    assert lengths(content.replace("Elevation (m)", "Elevation")) == [35, 38]


@pytest.mark.parametrize(
    ("heading", "cells"), [("Par (M)", MEN), ("par_m", MEN), ("M", [7, 15, 1]), ("Yards", [""] * 3)]
)
def test_a_par_a_lone_capital_m_and_an_empty_column_are_no_lengths(heading, cells):
    assert lengths(card(f"Par,{heading},White", MEN, cells, WHITE), unit="metres") == WHITE


def with_indexes_under_m_and_w(tee, pars):
    columns = [NINE_NUMBERS, pars, NINE_LENGTHS, NINE_INDEXES, NINE_INDEXES]
    return card(f"Hole,Par,{tee},m,w", *columns)


@pytest.mark.parametrize("pars", [NINE_PARS, [4] * 9], ids=["growing", "of one par"])
def test_small_figures_are_no_lengths_beside_full_size_ones_under_a_plain_heading(pars):
    content = with_indexes_under_m_and_w("Yellow", pars)
    assert offers(content) == {"unit": ["metres", "yards"]}
    assert lengths(content, unit="metres") == NINE_LENGTHS


def test_nor_beside_full_size_ones_that_grow_with_par():
    content = with_indexes_under_m_and_w("Championship", NINE_PARS)
    assert offers(content)["tee"] == ["championship"]
    assert lengths(content, tee="championship", unit="metres") == NINE_LENGTHS


def test_the_flag_still_picks_them():
    assert lengths("Hole,Par,Metres,Yards\n1,3,38,42\n2,3,39,43", tee="metres") == [38, 39]


def test_a_putting_course_with_a_slope_plays_unasked():
    content = card("Hole,Par,Metres,Slope", NINE_NUMBERS, NINE_PARS, [35] * 9, [112] * 9)
    assert lengths(content) == [35] * 9
