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
    totals,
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
    content = card("Par,Metres,Yards", MEN, WHITE, BLUE)
    assert offers(content) == {"unit": ["metres", "yards"]}
    assert refusal(content).startswith("it has lengths in both metres and yards")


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


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "heading",
    [
        *("Red m", "Röd (m)", "Blå tee (m)", "Weiß m", "Jaune (m)", "Gul58m", "48 m", "Tee 48 (m)"),
        *("Längd (m)", "Länge in Meter", "Longueur (m)", "Men's metres", "Damen (m)"),
        *("Red (W) metres", "Red 68.2/121 (m)", "Metres_Red_CR68", "Red (m) CR 68.2 Slope 121"),
    ],
)
def test_the_only_unit_marks_the_tee_under_a_plain_heading(heading, encoding):
    assert lengths(card(f"Par,White,{heading}", MEN, WHITE, RED).encode(encoding)) == RED


@pytest.mark.parametrize(
    "heading",
    ["To green front (m)", "Carry (m)", "Green (m)", "Back metres", "Rojo m", "150 m", "W (m)"],
)
def test_under_any_other_heading_it_asks_and_each_offer_plays(heading):
    content = card(f"Par,White,{heading}", MEN, WHITE, [306, 128, 440])
    white, other = offers(content, unit="metres")["tee"]
    assert lengths(content, tee=white, unit="metres") == WHITE
    assert lengths(content, tee=other) == [306, 128, 440]


def test_a_tee_in_both_units_without_a_plain_heading_is_asked_for_at_once():
    assert offers(card("Par,Back yards,Back metres", MEN, BLUE, WHITE)).keys() == {"tee", "unit"}


@pytest.mark.parametrize(
    ("heading", "figures"),
    [
        ("green_depth_yards", [40, 30, 33]),
        ("Drive yds", [245, 140, 250]),
        ("Bearing", [270, 185, 92]),
        ("Championship yds", WHITE),
    ],
)
def test_a_sole_column_without_a_plain_heading_may_be_something_else(heading, figures):
    content = card(f"Par,{heading}", MEN, figures)
    assert refusal(content).startswith(
        f'the figures under "{heading}" may not be the holes\' lengths'
    )
    [tee] = offers(content)["tee"]
    assert totals(content, tee=tee, unit="yards").lengths["yards"].figure == sum(figures)


def test_it_is_asked_about_on_holes_of_one_par_too():
    assert offers("Hole,Par,Drive yds\n1,4,240\n2,4,255") == {"tee": ["drive yds"]}


def test_under_a_plain_heading_it_plays_whatever_its_figures():
    assert lengths(card("Par,Red (m)", MEN, [150, 110, 170])) == [150, 110, 170]


@pytest.mark.parametrize("heading", ["Distance", "White", "Pitch"])
def test_the_flag_picks_lengths_however_short(heading):
    content = card(f"Hole,Par,{heading}", "123", "333", [38, 40, 67])
    assert lengths(content, tee=heading.lower(), unit="metres") == [38, 40, 67]


def test_a_word_for_length_needs_no_flag_for_that():
    assert lengths(card("Par,Distance", "333", [38, 40, 67]), unit="metres") == [38, 40, 67]


@pytest.mark.parametrize("name", ["index", "hole", "par", "green", "note"])
def test_the_flag_picks_no_small_figures_that_the_card_calls_something_else(name):
    small = ["123", MEN, [7, 15, 1], [30, 25, 35], "abc"]
    content = card("Hole,Par,Index,Green depth,Note,White", *small, WHITE)
    assert refusal(content, tee=name, unit="metres").startswith(f'it has no tee "{name}"')


def test_a_plain_heading_beats_the_size_of_the_figures():
    short = [60, 85, 70]
    assert lengths(card("Par,Elevation,Metres", "333", [190, 185, 180], short)) == short


def test_the_unit_picks_among_tees_in_different_units():
    assert lengths(card("Par,Yards,Red m", MEN, WHITE, RED), unit="metres") == RED
