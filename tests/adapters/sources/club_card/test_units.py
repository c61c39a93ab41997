"""Cells that repeat the unit of their heading."""

import re

import pytest

from tests.support.cards import ACROSS, HOLES, PLAIN, holes_on, read, refusal, remarks, skipped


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


def test_the_cells_never_choose_the_unit():
    assert "the unit is not clear" in refusal(with_unit(PLAIN.replace("Metres", "Red"), " m"))


@pytest.mark.parametrize("card", [PLAIN, with_unit(PLAIN, " m")])
def test_a_sum_with_its_unit_is_checked(card):
    assert "the card says par 12 and 1,915 metres" in refusal(card + 'Total,12,"1,915 m"')


def test_where_no_hole_has_a_unit_a_note_with_one_is_no_mistyped_hole():
    assert remarks(PLAIN + "Longest drive,4,250 m") == [skipped("Longest drive,4,250 m")]


def test_where_the_holes_have_units_a_mistyped_one_is_still_refused():
    assert refusal(with_unit(PLAIN.replace("2,3", "x,3"), " m")).startswith("hole 2's number")
