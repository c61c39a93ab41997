"""One small card for each rule by which the reader finds its table and its columns."""

import pytest

from adapters.sources.club_card.tables import Column, titles_and_tables_in
from domain.golf import Hole
from tests.support.cards import ACROSS, HOLES, PLAIN, holes_on, numbers_on, refusal

# Below hole 3, this has a longer run of threes, fours and fives than Par has beside it.
SCORED = "Hole,1,2,3\nPar,4,3,5\nAnn,5,4,5\nBo,4,4,4\nCy,6,3,5\nMetres,320,140,455"
TWO_NINES = "Hole,1,2\nPar,4,3\nm,320,140\nHole,3\nPar,5\nm,455"
SWALLOWS = "swallows other cells"


def test_a_table_is_its_columns_without_the_title():
    _, tables = titles_and_tables_in(b"Heron\nPar,m\n4,320")
    assert tables == [[Column("Par", ["4"]), Column("m", ["320"])]]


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


@pytest.mark.parametrize("heading", ["Hcp (M)", "Handicap M", "Index M", "SI M", "Par (M)"])
def test_an_m_beside_an_index_or_par_means_men_on_a_putting_course_too(heading):
    assert holes_on(f"Par,{heading},Metres\n3,3,12") == (Hole(1, 3, 12),)


@pytest.mark.parametrize("heading", ["White yards (M)", "WHITE YARDS (M)"])
def test_an_m_in_brackets_beside_yards_means_men(heading):
    assert holes_on(f"Par,{heading}\n4,350") == HOLES[:1]


def test_large_hole_numbers_are_not_lengths():
    assert holes_on("Hole,Par,m\n101,3,12") == (Hole(101, 3, 12),)


def test_a_few_large_figures_do_not_take_the_lengths_from_a_putting_course():
    holes = holes_on("Par,m,Prize\n3,12,100\n3,14\n3,20")
    assert [hole.length for hole in holes] == [12, 14, 20]
