import re

import pytest

from tests.support.cards import (
    BACK,
    EIGHTEEN,
    HOLES,
    NINE,
    PLAIN,
    holes_on,
    numbers_on,
    read,
    refusal,
    remarks,
    skipped,
)


def labelled(card, label="Hole {}"):
    return re.sub(r"(?m)^\d+", lambda number: label.format(number[0]), card)


@pytest.mark.parametrize(
    "label", ["Hole {}", "#{}", "{}.", "{}th", "{}. Burn", "{}/10", "H{}", "{} (Out)", "In {}"]
)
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


@pytest.mark.parametrize(
    ("number", "label"),
    [(9, "9 (Out)"), (18, "18 (In)"), (1, "Out 1"), (10, "10 In"), (2, "Hole 2"), (7, "7*")],
)
def test_among_plain_numbers_a_label_that_continues_its_nine_is_that_hole(number, label):
    assert read(EIGHTEEN.replace(f"\n{number},", f"\n{label},")) == read(EIGHTEEN)


@pytest.mark.parametrize(
    "row", ["9 ball,3,45", "3 ball,3,45", "4/3,4,140", "1O,4,300", "9 (Out),4,300"]
)
def test_among_plain_numbers_any_other_label_is_refused(row):
    assert refusal(PLAIN + row).startswith(f'hole 4\'s number is "{row.partition(",")[0]}"')


@pytest.mark.parametrize("heading", ["Name", "#", ""])
@pytest.mark.parametrize("label", ["Hole {}", "{} (In)"])
def test_labels_give_the_numbers_under_any_heading(heading, label):
    assert read(labelled(f"{heading},Par,m\n{BACK}", label)) == read("Hole,Par,m\n" + BACK)


@pytest.mark.parametrize(
    "content",
    [
        ",Hole 7,Hole 8\nPar,4,3\nm,320,140\n,Hole 14,Hole 15\nPar,5,4\nm,455,300",
        "No.,Name,Par,m,No.,Name,Par,m\n#7,Burn,4,320,#14,Oak,5,455\n#8,Dyke,3,140,#15,Elm,4,300",
        "Front,Par,m,Back,Par,m\n7th,4,320,14th,5,455\n8th,3,140,15th,4,300",
    ],
)
def test_each_nine_keeps_its_own_labels(content):
    assert numbers_on(content) == [7, 8, 14, 15]


def test_labels_may_lead_only_the_first_nine():
    assert holes_on("No.,Par,m,Par,m\n1st,4,320,5,455\n2nd,3,140") == HOLES


@pytest.mark.parametrize("label", ["Out", "Out 1-3", "1-3 Out"])
def test_a_label_without_one_number_still_names_a_sum(label):
    assert "the card says par 12 and 191 metres" in refusal(f"{PLAIN}{label},,191")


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


def test_a_long_labelled_hole_with_a_bad_par_is_refused():
    assert refusal(labelled(PLAIN).replace("5,455", "6,455")).startswith('hole 3\'s par is "6"')


def test_a_labelled_hole_above_the_headings_is_refused():
    assert "comes before the headings" in refusal(labelled("4,4,300\n" + PLAIN))


def test_a_labelled_second_nine_under_other_headings_is_not_lost():
    card = "Hole,Par,m,Back,P,L\n#1,4,320,#10,4,300\n#2,3,140,#11,4,310\n#3,5,455,#12,4,320"
    assert "Give both nines the same headings." in refusal(card)
