import pytest

from adapters.sources.club_card.report.notices import Missing
from domain.golf import Hole
from tests.support.cards import (
    ACROSS,
    BACK,
    BACK_NINE,
    EIGHTEEN,
    FRONT,
    HOLES,
    NINE,
    PLAIN,
    holes_on,
    numbers_on,
    refusal,
    remarks,
    replacing,
    sample,
    skipped,
)


def refused_row(content):
    row, _, rest = refusal(content).partition(" looks like a hole")
    assert rest, row
    return row.strip('"').replace(", ", ",")


@pytest.mark.parametrize(
    "row",
    [
        *("2.3.140", "2/3/140", "2.3,140m", "2.3,140yd", "2.3,140", "2.3.140 m", "2/3,41"),
        *(",,140", "2 *,4-5,140", "2 *,4-5,320", "2/3/15/140", "2/3/15/60"),
    ],
)
def test_a_row_without_a_word_that_starts_with_a_missing_number_is_refused(row):
    assert refused_row(replacing(2, row)) == row.strip(",")


@pytest.mark.parametrize(
    "row",
    [
        *("Two,,140", "Two 3 140", "2 (Out),4-5,140", "CR,,71.3"),  # a word
        *("2/3,40", "9:48"),  # no hole-sized figure
        *("x.3.140", ",,40", ",,,140", ",,1400", "1.3.140", "3.3.140"),  # not the missing number
        *("2/6/98", "2.6.98", "2-10-98", "2.3.2026", "2/6/1998,,85", "1998-2-16,,85"),  # a date
    ],
)
def test_any_other_row_where_the_numbers_skip_is_quoted(row):
    assert remarks(replacing(2, row)) == [skipped(row), Missing([2])]


def test_no_hole_is_missing_where_the_numbers_start_again():
    assert remarks(f"{BACK_NINE},,85\n{FRONT}") == [skipped("85")]


def test_a_word_in_another_code_page_is_a_word():
    assert len(holes_on(replacing(2, "Закрыта,,140").encode("cp1251"))) == 2


@pytest.mark.parametrize(
    ("card", "number"), [(NINE, 1), (NINE, 9), (BACK_NINE, 10), (EIGHTEEN, 18), (EIGHTEEN, 10)]
)
@pytest.mark.parametrize("row", ["{}.4.300", "{}th.4,300"])
def test_a_row_that_starts_with_the_number_that_a_nine_lacks_is_refused(card, number, row):
    assert refused_row(replacing(number, row.format(number), card)) == row.format(number)


@pytest.mark.parametrize("number", [1, 9])
def test_a_length_alone_where_a_nine_lacks_its_first_or_last_hole_is_refused(number):
    assert refused_row(replacing(number, ",,300", NINE)) == "300"


def test_two_mistyped_holes_together_are_refused():
    assert refused_row(replacing(5, "5.4.300", replacing(4, "4.5.300", NINE))) == "4.5.300"


@pytest.mark.parametrize(
    ("card", "number", "row"),
    [
        (NINE, 1, "x.4.300"),
        (NINE, 9, "x.4.300"),
        (NINE, 9, "Greenfee,450"),
        (NINE, 9, "9:48"),
        (NINE, 9, "9.48"),
        (NINE, 9, "9/6/98"),
        (NINE, 9, "09-123 456"),
        (EIGHTEEN, 18, "Tel 08 123 456"),
        (EIGHTEEN, 18, "18/05/2026,09:48"),
        (PLAIN, 3, "3.5,455"),
        (PLAIN, 3, "9.5,455"),
        (PLAIN, 3, "3 (Out),5-4,555"),
        (PLAIN, 1, "10.4.320"),
        (PLAIN.replace("2,3,140\n", ""), 1, "2.4.320"),
    ],
    ids=lambda value: str(value)[-16:],
)
def test_any_other_row_at_either_end_is_quoted(card, number, row):
    assert remarks(replacing(number, row, card)) == [skipped(row)]


@pytest.mark.parametrize(("card", "row"), [(NINE, "10th,4,310"), (EIGHTEEN, ",,85")], ids=[9, 18])
def test_a_row_under_a_whole_card_is_quoted(card, row):
    assert (holes_on(card + row), remarks(card + row)) == (holes_on(card), [skipped(row)])


def test_a_hole_that_slipped_by_a_column_is_refused():
    assert refused_row("Hole,Note,Par,m,Index\nx,1,,4,320\n2,,3,140") == "x,1,4,320"


@pytest.mark.parametrize(
    "content",
    [
        sample("length-too-many.csv"),
        ACROSS.replace("320", "320,320"),
        NINE + ",,455",
        NINE + ",,455\n" + BACK_NINE,
    ],
)
def test_a_length_alone_straight_after_a_tables_last_hole_is_refused(content):
    assert refused_row(content) == "455"


@pytest.mark.parametrize("rows", [",,99", ",,800", ",,128,125", "Slope,,128", "Signed\n,,455"])
def test_any_other_figure_after_the_last_hole_is_a_note(rows):
    assert remarks(NINE + rows) == [skipped(rows.splitlines()[-1])]


def test_a_sum_alone_after_the_last_hole_is_none():
    assert remarks("Hole,Par,m\n1,4,320\n2,3,140\n,,460") == []


@pytest.mark.parametrize("number", [5, 9])
def test_a_figure_under_100_where_a_hole_is_missing_is_a_score(number):
    assert remarks(replacing(number, ",,99", NINE))[0] == skipped("99")
    assert refused_row(replacing(number, ",,100", NINE)) == "100"


def test_a_hole_under_the_heading_of_a_sum_is_refused():
    refused = refusal("Hole,1,2,Out\nPar,4,3,5,12\nm,320,140,455,915")
    assert 'but the card says par 5 and 455 metres (the column with "Out"' in refused


@pytest.mark.parametrize("label", ["9 hole slope", "9-Hole Slope"])
def test_a_count_of_holes_is_not_the_number_of_a_missing_hole(label):
    assert len(holes_on(f"Hole,Par,m\n{label},,128\n{BACK}")) == 9
    assert len(holes_on(replacing(18, "18 holes,71.3,128", EIGHTEEN))) == 17


def test_a_rating_is_no_hole_even_where_one_is_missing():
    assert holes_on("Hole,Index,Par,m\n1,7,4,320\nCR/Slope,4,,69.5/125") == HOLES[:1]
    assert len(holes_on(replacing(9, "Slope,,128", NINE))) == 8


@pytest.mark.parametrize("title", ["Player,Ann,Hcp,14,Strokes,4", "Player,Ann,Slope,128,Strokes,4"])
def test_a_title_with_a_4_above_par_is_no_hole(title):
    card = "Hole,Metres,Red,Index,Ann,Par\n1,320,300,7,5,4"
    assert holes_on(f"{title}\n{card}") == holes_on(f",14,,,,4\n{card}") == HOLES[:1]


@pytest.mark.parametrize(
    "content", ["9,,4,300\nHole,Index,Par,m\n1,7,4,320", "9,4,300\nIndex,Par,m\n7,4,320"]
)
def test_a_hole_above_the_headings_is_refused_and_quoted(content):
    assert '"9, 4, 300" comes before the headings' in refusal(content)


@pytest.mark.parametrize("title", ["Slope,,128", ",,128", "2,4,300"])
def test_a_title_is_no_hole_without_a_par_or_with_a_number_that_is_taken(title):
    assert holes_on(f"{title}\n{PLAIN}") == HOLES


def test_a_title_that_starts_with_a_figure_is_no_row_of_headings():
    assert holes_on("5 under par\nHole,Par,m\n3,4,320\n4,3,140\n5,5,455")[0] == Hole(3, 4, 320)


@pytest.mark.parametrize("heading", ["Hole", "#", "Hål"])
@pytest.mark.parametrize(
    ("rows", "number"),
    [
        (FRONT + "3,3,300", 3),
        (FRONT.replace("5,4,300\n", "5,4,300\n" * 2), 5),
        (FRONT + FRONT.replace("9,4,300", "9,4,280"), 1),
        ("1,4,320\n2,3,140\n3,5,455\n" * 4, 1),
    ],
    ids=["at the end", "a row twice", "other lengths", "four rounds"],
)
def test_a_hole_that_comes_twice_is_refused(heading, rows, number):
    assert refusal(f"{heading},Par,m\n{rows}").startswith(f"hole {number} comes twice")


def test_a_table_may_go_round_the_very_same_holes_twice():
    assert numbers_on(NINE + FRONT) == [*range(1, 10)] * 2
    assert holes_on(NINE + FRONT) == holes_on(NINE + NINE)
