import pytest

from domain.golf import Hole
from tests.support.cards import (
    ACROSS,
    HOLES,
    NINE_INDEXES,
    NINE_LENGTHS,
    NINE_NUMBERS,
    NINE_PARS,
    card,
    holes_on,
    lengths,
    numbers_on,
    offers,
    refusal,
)

TWO_NINES = "Hole,1,2\nPar,4,3\nm,320,140\nHole,3\nPar,5\nm,455"
SHORTER = [length - 40 for length in NINE_LENGTHS]
SCORES = [5, 4, 6, 4, 5, 4, 7, 5, 5]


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


def assert_it_asks_for_the_tee(content, white=NINE_LENGTHS, red=SHORTER):
    assert offers(content) == {"tee": ["white m", "red m"]}
    assert (lengths(content, tee="white m"), lengths(content, tee="red m")) == (white, red)


@pytest.mark.parametrize(
    "cells",
    [
        [f"{index}/{index + 1}" for index in NINE_INDEXES],
        [f"{par * 3 + 2} min" for par in NINE_PARS],
        [f"+{score - par}" for score, par in zip(SCORES, NINE_PARS, strict=True)],
        [f"{100 - index} m" for index in NINE_INDEXES],
    ],
    ids=lambda cells: cells[0],
)
def test_labels_that_do_not_count_up_start_no_nine(cells):
    columns = [NINE_NUMBERS, NINE_LENGTHS, NINE_PARS, cells, SHORTER, NINE_PARS, cells]
    assert_it_asks_for_the_tee(card("Hole,White m,Par,SI,Red m,Par,SI", *columns))


def test_nor_do_they_double_eighteen_holes():
    indexes = [*NINE_INDEXES, *(index + 1 for index in NINE_INDEXES)]
    pairs = [f"{index}/{index + 18}" for index in indexes]
    white, red, pars = NINE_LENGTHS * 2, SHORTER * 2, NINE_PARS * 2
    columns = [range(1, 19), white, pars, pairs, red, pars, pairs]
    assert_it_asks_for_the_tee(card("Hole,White m,Par,SI,Red m,Par,SI", *columns), white, red)


def beside_holes_1_to_5(numbers):
    labels = [f"#{number}" for number in numbers]
    columns = [range(1, 6), NINE_PARS[:5], NINE_LENGTHS[:5], labels, NINE_PARS[:5], SHORTER[:5]]
    return card("Hole,Par,m,Back,Par,m", *columns)


def test_labels_start_a_nine_only_if_more_than_half_of_their_steps_are_up_by_one():
    assert numbers_on(beside_holes_1_to_5([10, 11, 13, 14, 15]))[5:] == [10, 11, 13, 14, 15]
    assert refusal(beside_holes_1_to_5([10, 12, 13, 15, 16])).startswith("two columns are headed")


def test_a_sole_hole_column_leads_though_scores_come_before_it():
    white, red = [NINE_LENGTHS, NINE_PARS, NINE_INDEXES], [SHORTER, NINE_PARS, NINE_INDEXES]
    columns = [SCORES, NINE_NUMBERS, *white, SCORES, *red]
    assert_it_asks_for_the_tee(card("Score,Hole,White m,Par,SI,Score,Red m,Par,SI", *columns))


def test_it_leads_from_between_two_tees_too():
    columns = [NINE_LENGTHS, NINE_PARS, NINE_INDEXES, NINE_NUMBERS]
    columns += [SHORTER, NINE_PARS, NINE_INDEXES]
    content = card("Metres,Par,Index,Hole,Metres,Par,Index", *columns)
    assert refusal(content).startswith('two columns are headed "Metres"')
    assert lengths(content.replace("Hole,Metres", "Hole,Red metres"), tee="red") == SHORTER
