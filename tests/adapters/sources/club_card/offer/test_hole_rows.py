import pytest

from tests.support.cards import EIGHTEEN, HOLES, holes_on, refusal, remarks


def test_a_note_is_not_counted_as_a_hole_while_the_unit_is_missing():
    refused = refusal(EIGHTEEN.replace("Par,m", "Par,White") + "Handicap,4")
    assert refused.startswith('the unit is not clear for "White" Its')


def test_a_hole_needs_a_length_under_only_one_heading_with_a_unit():
    card = "Hole,Par,Metres,Green depth (m)\n1,4,320,30\n2,3,140,\n3,5,455,25"
    assert (holes_on(card), remarks(card)) == (HOLES, [])
    assert "it has 19 holes" in refusal(EIGHTEEN.replace(",m", ",m,Green (m)") + "19,3,90,20")


@pytest.mark.parametrize("holes", [3, 8, 17, 18])
@pytest.mark.parametrize("rows", [",70.1,68.4\n,121,115", ",,68.4\n,121", ',"70,1"\n,121\n,36'])
def test_without_hole_numbers_a_rating_after_the_last_hole_starts_the_notes(holes, rows):
    assert len(holes_on("Par,m,Red\n" + "4,320,300\n" * holes + rows)) == holes


@pytest.mark.parametrize("rows", [",121\n,70.1", ",70.1\n4,300", ",320.5"])
def test_without_hole_numbers_any_other_row_without_a_par_is_refused(rows):
    assert "hole 2's par is empty" in refusal("Par,m\n4,320\n" + rows)


def test_the_sum_of_a_single_hole_is_no_hole():
    assert holes_on("Hole,Par,m\n1,4,320\nOut,4,320") == HOLES[:1]
