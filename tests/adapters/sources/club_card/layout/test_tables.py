import pytest

from adapters.sources.club_card.layout.columns import Column
from tests.support.cards import HOLES, NINE, holes_on, numbers_on, refusal, tables_in

# Below hole 3, this has a longer run of threes, fours and fives than Par has beside it.
SCORED = "Hole,1,2,3\nPar,4,3,5\nAnn,5,4,5\nBo,4,4,4\nCy,6,3,5\nMetres,320,140,455"


def test_a_table_is_its_columns_without_the_title():
    assert tables_in("Heron\nPar,m\n4,320") == [[Column("Par", ["4"], 0), Column("m", ["320"], 1)]]


def test_par_must_be_a_word_of_its_own():
    assert holes_on("Men's Par,Partner,m\n4,5,320") == HOLES[:1]


def test_par_72_is_no_heading():
    assert holes_on(",,,Par 72\n" + SCORED) == HOLES


def test_the_direction_is_judged_by_columns_of_pars_alone():
    assert holes_on("Course,Par,72\n" + SCORED) == HOLES


def test_an_unbroken_run_of_pars_beats_as_many_scattered_ones():
    assert holes_on("Course,Par,72\n" + SCORED.replace("Cy,6", "Cy,5,3,5\nDi,5")) == HOLES


def test_between_equal_runs_the_heading_par_itself_wins():
    assert holes_on(",,,Easy par\n" + SCORED.replace("Bo,4,4,4\nCy,6,3,5\n", "")) == HOLES


def test_between_equal_runs_the_most_pars_win():
    card = ",,Par\nHole,2,3\nPar,4,3\nm,320,140\nHole,6,7\nPar,5,4\nm,455,300"
    assert numbers_on(card) == [2, 3, 6, 7]


def test_a_footnote_without_figures_is_no_heading():
    assert 'are "Par", "White".' in refusal("Par,4,3\nWhite,350,153\nPlease replace divots")


def test_a_hole_whose_note_says_par_starts_no_new_table():
    card = "Hole,Note,Par,m\n1,,4,320\n2,An easy par,3,140\n3,,5,455\nGroup,4,,,9"
    assert holes_on(card) == HOLES


@pytest.mark.parametrize("notes", ["5 under par\n4,Preferred lies", "Best,2 under par\nHandicap,4"])
def test_a_note_that_says_par_above_another_starts_no_new_table(notes):
    assert holes_on(NINE + notes) == holes_on(NINE)
