import pytest

from tests.support.cards import HOLES, beside, holes_on, refusal

ONE_ROW = "Put the headings in one row"
TWO_TEES = "\n1,320,300,4\n2,140,120,3\n3,455,430,5"
TWO_PARS = "\n1,4,5,320\n2,3,3,140\n3,5,5,455"


@pytest.mark.parametrize(
    "content",
    [
        "Hole,Metres,,Par\n,White,Yellow," + TWO_TEES,
        "Hole,Metres,,Par\nNo.,White,Yellow," + TWO_TEES,
        "Hole,Metres,,Par\n,58,48," + TWO_TEES,
        "Hole,Tees,,Par\n,White,Yellow," + TWO_TEES,
        ",,Par,,\nHole,m,Men,Ladies,Par\n1,320,5,300,4\n2,140,3,120,3",
        "Hole,Par,,Metres\n,Men,Ladies," + TWO_PARS,
        "Hole,Par,Ladies,\n,,Par,Metres" + TWO_PARS,
        "Hole,,1,2\nMetres,White,320,140\n,Yellow,300,120\nPar,,4,3",
    ],
)
def test_two_rows_that_leave_the_par_or_the_lengths_in_doubt_are_refused(content):
    for flags in ({}, {"tee": "metres", "unit": "metres"}):
        refused = refusal(content, **flags)
        assert refused.startswith("its headings are in two rows or columns Its")
        assert ONE_ROW in refused


@pytest.mark.parametrize(
    "headings", ["Hole,White,Red,Par\n,,(m),", ",Metres,,\nHole,White,Red,Par"]
)
def test_a_unit_in_another_row_calls_for_the_flags(headings):
    assert "--unit metres" in refusal(headings + TWO_TEES)
    assert holes_on(headings + TWO_TEES, tee="white", unit="metres") == HOLES


def test_the_row_above_the_first_nine_says_nothing_of_the_second():
    card = ",,,Par\nHole,Par,m,Index\n1,4,320,7\nHole,Par,m,Ann\n2,3,140,4\n3,5,455,5"
    assert holes_on(card) == HOLES


@pytest.mark.parametrize(
    "content",
    [
        beside("Index,\n,,,Men,Ladies", [7, 15, 1], [9, 17, 3]),
        beside("Scores,\n,,,Ann,Bo", [5, 4, 5], [4, 4, 4]),
        beside("Forward,\n,,,Blue m,Red m", [310, 130, 440], [300, 120, 430]),
        beside("\n,,White,Index", [7, 15, 1]),
        "Hole,Metres,Yellow,Par\n,Back,Front," + TWO_TEES,
        "Hole,Par,Ann,Metres\n,Men,Score," + TWO_PARS,
        "Hole,Par,,Metres\n,Men,Ladies," + TWO_PARS.replace("4,5", "4,4"),
        ",Par,Par,\nHole,Par,Red Par,Metres" + TWO_PARS,
        ",,Ladies,\nHole,Par,Red,Metres" + TWO_PARS,
        "Heron Marsh,,Par,12\nHole,Par,Ann,Metres" + TWO_PARS,
        "Hole,Par,,Metres" + TWO_PARS,
        "Hole,Metres,,Par" + TWO_TEES,
        "Hole,Metres,,Par\nSlope,128,125," + TWO_TEES,
        "Par,Metres,,Note\n4,320,300\n3,140,120\n5,455,430",
        "Note,Par,Metres,,Index\n,4,320,300,7\n,3,140,120,15\nDogleg,5,455,430,1",
        ",Hole,Par,Metres\nWhite,,,\n340,1,4,320\n160,2,3,140\n480,3,5,455",
        "Hole,Par,m\n1,4,320,Dogleg\n2,3,140\n3,5,455",
    ],
)
def test_a_merged_or_deleted_heading_over_other_columns_still_plays(content):
    assert holes_on(content) == HOLES


def test_only_the_first_figure_under_no_heading_is_quoted():
    refused = refusal("Hole,Par,m\n1,4,320,10,5\n2,3,140,11,4")
    assert refused.count("comes under no heading") == 1
