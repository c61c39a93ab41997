"""Holes whose numbers stand in labels, such as "Hole 1"."""

import re

import pytest

from domain.golf import Hole
from tests.cards import (
    BACK,
    EIGHTEEN,
    HOLES,
    NINE,
    PLAIN,
    holes_on,
    read,
    refusal,
    remarks,
    skipped,
)


def labelled(card, label="Hole {}"):
    return re.sub(r"(?m)^\d+", lambda number: label.format(number[0]), card)


@pytest.mark.parametrize("label", ["Hole {}", "#{}", "{}.", "{}th", "{}. Burn", "{}/10", "H{}"])
@pytest.mark.parametrize("card", [PLAIN, EIGHTEEN, "Hole,Par,m\n" + BACK], ids=[3, 18, "back"])
def test_a_labelled_card_reads_like_the_plain_one(card, label):
    assert read(labelled(card, label)) == read(card)


@pytest.mark.parametrize(
    "content",
    [
        "Hole,1st,2nd,3rd\nPar,4,3,5\nm,320,140,455",
        "Hole,Par,m,Hole,Par,m\n1st,4,320,3rd,5,455\n2nd,3,140,In,5,455",
        "Hole,1st,2nd,Out\nPar,4,3,7\nm,320,140,460\nHole,3rd,In\nPar,5,5\nm,455,455",
    ],
)
def test_labels_are_read_in_any_layout(content):
    assert (holes_on(content), remarks(content)) == (HOLES, [])


def test_a_label_gives_no_number_beside_a_hole_with_a_plain_one():
    assert refusal(PLAIN.replace("2,3", "Hole 2,3")).startswith('the number in "Hole 2, 3, 140"')


def test_under_an_unknown_heading_labelled_holes_are_numbered_from_1():
    assert holes_on("Name,Par,m\n10th,4,320") == (Hole(1, 4, 320),)


def test_without_hole_numbers_labels_start_no_second_nine():
    assert holes_on("Par,m,Next,Red Par,Red\n4,320,10th,4,300") == HOLES[:1]


@pytest.mark.parametrize(
    "note", ["12 ball,3:45", "14/05/2026,Ann,85", "10th,Anna", "2026,4", "4,Preferred lies"]
)
def test_a_note_with_a_figure_is_no_labelled_hole(note):
    assert remarks(labelled(NINE) + note) == [skipped(note)]


def test_a_sum_with_a_figure_is_no_labelled_hole():
    assert remarks(labelled("Hole,Par,m\n" + BACK) + "Back 9,35,2790") == []


@pytest.mark.parametrize(
    ("cells", "cause"),
    [("3,14O", 'hole 2\'s length is "14O"'), ("6,140", 'hole 2\'s par is "6"')],
)
def test_a_bad_cell_of_a_labelled_hole_is_named(cells, cause):
    assert refusal(labelled(PLAIN).replace("3,140", cells)).startswith(cause)


def test_a_labelled_hole_above_the_headings_is_refused():
    assert "comes before the headings" in refusal(labelled("4,4,300\n" + PLAIN))


def test_a_labelled_second_nine_under_other_headings_is_not_lost():
    card = "Hole,Par,m,Back,P,L\n#1,4,320,#10,4,300\n#2,3,140,#11,4,310\n#3,5,455,#12,4,320"
    assert "Give both nines the same headings." in refusal(card)
