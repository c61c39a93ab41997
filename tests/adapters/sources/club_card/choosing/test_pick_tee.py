import pytest

from tests.support.cards import (
    BLUE,
    HOLES,
    MEN,
    RED,
    WHITE,
    card,
    holes_on,
    lengths,
    offers,
    refusal,
    sample,
)


def test_the_flag_beats_the_tee_that_has_a_unit_and_does_not_borrow_that_unit():
    content = card("Par,White m,Red", MEN, WHITE, RED)
    assert (lengths(content), lengths(content, tee="red", unit="metres")) == (WHITE, RED)
    assert offers(content, tee="red") == {"unit": ["metres", "yards"]}


def test_a_heading_with_the_other_unit_is_refused():
    content = card("Par,White yds", MEN, WHITE)
    assert refusal(content, unit="metres").startswith('"White yds" is not in metres')
    assert holes_on(content, unit="yards") == holes_on(content)


@pytest.mark.parametrize("headings", ["White yards,White metres", "White,White (m)"])
def test_the_unit_picks_between_two_columns_of_one_tee(headings):
    content = card(f"Par,{headings}", MEN, [351, 153, 498], WHITE)
    assert offers(content, tee="white") == {"unit": ["metres", "yards"]}
    assert lengths(content, tee="white", unit="metres") == WHITE
    assert lengths(content, tee="white", unit="yards") == [321, 140, 455]


def test_a_tee_that_hardly_grows_with_par_can_be_picked():
    assert lengths(sample("junior-tee.csv"), tee="junior", unit="metres") == [150, 110, 170]


@pytest.mark.parametrize("heading", ["WHITE (M)", "Length (M)", "M"])
def test_yards_in_the_flag_beat_a_lone_capital_m(heading):
    assert holes_on(f"Par,{heading}\n4,350", unit="yards") == HOLES[:1]
    assert lengths(f"Par,{heading}\n4,350") == [350]


@pytest.mark.parametrize("heading", ["White (m)", "WHITE METRES (M)"])
def test_they_beat_no_unit_that_is_spelt_out(heading):
    assert refusal(f"Par,{heading}\n4,350", unit="yards").endswith("Leave --unit out.")


def test_a_unit_that_the_likely_tee_does_not_have_asks_for_the_tee():
    assert offers(card("Par,White m,Red", MEN, WHITE, RED), unit="yards").keys() == {"tee"}


def test_a_tee_whose_m_is_in_doubt_is_not_passed_over():
    assert "tee" in offers(card("Par,White m,Ladies yards", MEN, WHITE, RED))


def test_one_tee_in_both_units_asks_only_for_the_unit():
    assert offers(card("Par,Metres,Yards", MEN, WHITE, BLUE)) == {"unit": ["metres", "yards"]}


def test_a_column_in_yards_is_never_played_as_metres():
    content = card("Par,White yds,White", MEN, BLUE, WHITE)
    assert offers(content, unit="metres").keys() == {"tee"}
    assert lengths(content, tee="white", unit="metres") == WHITE


def test_a_name_that_fits_two_tees_picks_neither_for_its_lack_of_a_unit():
    assert "tee" in offers(card("Par,Blue Red m,Red White", MEN, WHITE, RED), tee="red")


def test_a_capital_m_that_the_flag_agrees_with_still_marks_the_tee():
    assert lengths(card("PAR,WHITE (M),RED", MEN, WHITE, RED), unit="metres") == WHITE


def test_two_columns_of_one_tee_without_a_unit_ask_for_the_tee():
    assert "tee" in offers(card("Par,Length,Distance", MEN, WHITE, RED))


def test_a_unit_marks_no_column_that_adds_up_to_less_than_half_of_another():
    def beside_white(red):
        return card("Par,White,Red m", MEN, [320, 140, 456], red)

    assert lengths(beside_white([160, 70, 228])) == [160, 70, 228]
    assert "tee" in offers(beside_white([160, 70, 227]))


def test_figures_that_no_hole_could_have_do_not_make_a_tee_look_short():
    assert lengths(card("Par,id,Red m", MEN, [1001, 1002, 1003], RED)) == RED


def test_a_heading_that_says_only_length_beats_the_size_of_the_figures():
    assert lengths(card("Par,Elevation,Metres", "333", [190, 185, 180], [60, 85, 70])) == [
        60,
        85,
        70,
    ]
    assert "tee" in offers(card("Par,Length,Carry (m)", MEN, WHITE, RED))
    assert lengths(card("Par,Yards,Red m", MEN, WHITE, RED), unit="metres") == RED
