import pytest

from adapters.sources.club_card.layout.grid import grids_in
from tests.support.cards import (
    HOLES,
    PLAIN,
    holes_on,
    refusal,
)

SWALLOWS = "swallows other cells"


@pytest.mark.parametrize(
    "content",
    [PLAIN + "x\n" * 10_000, PLAIN + "x\n" * 400 + "x," * 400],
    ids=["filled cells", "rows times columns"],
)
def test_a_card_can_be_too_large(content):
    assert "too large for a card" in refusal(content)


def test_a_zero_byte_does_not_spoil_a_card_that_can_be_read():
    assert holes_on(PLAIN + "\0") == HOLES


@pytest.mark.parametrize(
    "content", ['Hole,Note,Par,m\n1,",4,320\n2,",3,140', 'Note,Par,m\n",4,320\n",3,140']
)
def test_two_ditto_marks_do_not_hide_a_hole(content):
    assert SWALLOWS in refusal(content)


@pytest.mark.parametrize("note", ["100, 150\nmarkers", "Index, 4\nfor ladies", "Bunkers: 3, 4"])
def test_a_closed_quote_is_a_note_unless_it_starts_as_a_hole(note):
    assert holes_on(f'Par,m,Note\n4,320,"{note}"') == HOLES[:1]


@pytest.mark.parametrize("gap", ",;")
def test_an_open_quote_in_the_last_row_is_named_as_the_cause(gap):
    assert SWALLOWS in refusal('m,320,140\n"Par,4,3'.replace(",", gap))


@pytest.mark.parametrize("end", ['"455', '455\n"Fore, please'])
def test_an_open_quote_that_swallows_no_other_figure_is_harmless(end):
    assert holes_on(PLAIN.replace("455", end)) == HOLES


def test_only_the_cards_own_separator_parts_the_cells_in_a_quote():
    assert holes_on('Par;m;Note\n4;320;"Markers at\n100, 150"') == HOLES[:1]


@pytest.mark.parametrize("gap", ",;\t")
@pytest.mark.parametrize("row", [",,\n", '"","",""\n'])
def test_empty_rows_do_not_make_a_card_too_large(gap, row):
    assert holes_on((PLAIN + row * 10_000).replace(",", gap)) == HOLES


def test_there_is_a_grid_for_each_separator_without_its_empty_rows_and_columns():
    grids = grids_in(b"Par;;m\n\n4;;320,5").by_separator
    assert grids[";"] == [["Par", "m"], ["4", "320,5"]]
    assert grids[","] == [["Par;;m", ""], ["4;;320", "5"]]
