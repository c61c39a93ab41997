from domain.golf import Hole
from tests.support.cards import ACROSS, HOLES, holes_on, numbers_on, refusal

TWO_NINES = "Hole,1,2\nPar,4,3\nm,320,140\nHole,3\nPar,5\nm,455"


def test_a_title_over_at_most_half_of_the_holes_is_no_heading():
    assert holes_on("Yards Creek,128\n" + ACROSS) == HOLES


def test_a_nine_starts_where_the_first_full_column_is_headed_again():
    assert holes_on("Slope,128\n" + TWO_NINES) == HOLES


def test_a_nine_under_another_heading_starts_at_hole_10():
    assert numbers_on("Front,Par,m,Back,Par,m\n1,4,320,10,5,455\n2,3,140,11,4,300") == [
        1,
        2,
        10,
        11,
    ]


def test_hole_numbers_repeated_without_the_same_par_start_no_nine():
    assert holes_on("Hole,Par,m,Hole,Red Par\n1,4,320,1,4") == HOLES[:1]


def test_a_column_of_hole_numbers_and_as_many_sums_is_no_title():
    holes = holes_on("Hole,Par,m\n9,4,320\nOut,4,320\n10,3,140\nIn,3,140")
    assert holes == (Hole(9, 4, 320), Hole(10, 3, 140))


def test_a_table_without_one_plain_figure_is_refused_in_words():
    assert refusal("Par\n4/5\n4/5").startswith("it has no lengths")
