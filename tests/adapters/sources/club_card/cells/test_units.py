import re

import pytest

from domain.golf import Hole
from tests.support.cards import (
    ACROSS,
    HOLES,
    PLAIN,
    holes_on,
    lengths,
    offers,
    read,
    refusal,
    remarks,
    skipped,
)


def with_unit(card, unit):
    return re.sub(r"\d{3}", lambda length: length[0] + unit, card)


@pytest.mark.parametrize("unit", [" m", "m", " M", " metres", " meter", "\N{NO-BREAK SPACE}m"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "card",
    [PLAIN, ACROSS, PLAIN.replace("Hole", "#") + "Ut,12,915", "m,Par,m,Par\n320,4,455,5\n140,3"],
    ids=["down", "across", "with a sum", "side by side"],
)
def test_a_cell_may_repeat_metres(card, unit, encoding):
    assert read(with_unit(card, unit).encode(encoding)) == read(card)


@pytest.mark.parametrize("unit", [" yds", " yds.", "yd", " Yards"])
def test_a_cell_may_repeat_yards(unit):
    assert holes_on(with_unit("Par,Yards\n4,350\n3,153\n5,498", unit)) == HOLES


def test_one_cell_alone_may_repeat_it():
    assert read(PLAIN.replace("140", "140 m")) == read(PLAIN)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Metres", "350 yds"), ("Yards", "320 m"), ("Metres", "320 ft"), ("Metres", "32O m")],
)
def test_another_unit_is_refused(heading, cell):
    assert refusal(f"Hole,Par,{heading}\n1,4,{cell}").startswith(f'hole 1\'s length is "{cell}"')


IN_YARDS = "Hole,Par,Length\n1,4,385 yds\n2,3,150 yds\n"


def test_where_the_heading_has_no_unit_the_one_in_every_cell_is_the_unit():
    assert lengths(IN_YARDS) == lengths(IN_YARDS, unit="yards") == [352, 137]
    assert lengths(IN_YARDS.replace("yds", "m") + "Total,7,535") == [385, 150]
    assert refusal(IN_YARDS, unit="metres").startswith('"Length" is not in metres')


@pytest.mark.parametrize("cell", ["150", "150 m"])
def test_one_in_only_some_cells_is_not(cell):
    assert "the unit is not clear" in refusal(IN_YARDS.replace("150 yds", cell))


def test_a_unit_in_the_cells_marks_no_tee():
    content = "Par,White,Red\n4,320,275 m\n3,140,110 m"
    assert offers(content)["tee"] == ["white", "red"]
    assert lengths(content, tee="red") == [275, 110]


@pytest.mark.parametrize("card", [PLAIN, with_unit(PLAIN, " m")])
def test_a_sum_with_its_unit_is_checked(card):
    assert "the card says par 12 and 1,915 metres" in refusal(card + 'Total,12,"1,915 m"')


def test_where_no_hole_has_a_unit_a_note_with_one_is_no_mistyped_hole():
    assert remarks(PLAIN + "Longest drive,4,250 m") == [skipped("Longest drive,4,250 m")]


def test_where_the_holes_have_units_a_mistyped_one_is_still_refused():
    assert refusal(with_unit(PLAIN.replace("2,3", "x,3"), " m")).startswith("hole 2's number")


@pytest.mark.parametrize("heading", ["Hcp (M)", "Handicap M", "Index M", "SI M", "Par (M)"])
def test_an_m_beside_an_index_or_par_means_men_on_a_putting_course_too(heading):
    assert holes_on(f"Par,{heading},Metres\n3,3,12") == (Hole(1, 3, 12),)


@pytest.mark.parametrize("heading", ["White yards (M)", "WHITE YARDS (M)"])
def test_an_m_in_brackets_beside_yards_means_men(heading):
    assert holes_on(f"Par,{heading}\n4,350") == HOLES[:1]


@pytest.mark.parametrize("rating", ["M 69.5/125", "(M) 69,5", "M: 70/125", "M CR 69.5"])
def test_an_m_before_a_course_rating_means_men(rating):
    assert "the unit is not clear" in refusal(f"Par;WHITE {rating}\n4;350")
    assert holes_on(f"Par;White yards {rating}\n4;350") == (Hole(1, 4, 320),)


@pytest.mark.parametrize(
    "heading",
    ["White (m) 69.5/125", "Length (M)", "lengthM", "M", "Distance in M", "WHITE (M)", "Gul58m"],
)
def test_an_m_means_metres_unless_it_may_mean_men(heading):
    assert holes_on(f"Par,{heading},Red,Hcp (W)\n4,350,300,7") == (Hole(1, 4, 350),)
    for womens in ("Red (W)", "red_l", "RED F", "Röd D", "Ladies", "RED (WOMEN'S)"):
        assert "--unit yards" in refusal(f"Par,{heading},{womens}\n4,350,300")


@pytest.mark.parametrize("heading", ["White (M)", "White M 58", "whiteM", "58 (M)", "m04"])
def test_a_capital_m_beside_a_name_or_an_m_within_one_is_no_unit(heading):
    assert "--unit yards" in refusal(f"Par,{heading}\n4,350")
    assert holes_on(f"Par,{heading}\n4,350", unit="yards") == (Hole(1, 4, 320),)


def test_only_another_tees_letter_casts_doubt_on_an_m():
    assert holes_on("Par,Red L (m)\n4,350") == (Hole(1, 4, 350),)


@pytest.mark.parametrize(
    ("word", "metres"),
    [
        *((word, 350) for word in ("metres", "metre", "meters", "meter", "m")),
        *((word, 320) for word in ("yards", "yard", "yardage", "yds", "yd")),
    ],
)
def test_a_heading_gives_the_unit(word, metres):
    assert holes_on(f"Par,WHITE {word.upper()}\n4,350") == (Hole(1, 4, metres),)


def test_an_m_is_metres_beside_a_womens_tee_that_is_in_metres_too():
    assert offers("Par,White m,Ladies m\n4,350,300") == {"tee": ["white m", "ladies m"]}


def test_the_m_of_a_womens_tee_is_never_men():
    assert lengths("Par,Red (W) m,Ladies\n4,350,300", tee="red") == [350]
