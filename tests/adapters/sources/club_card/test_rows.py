"""Which rows are skipped as notes, and which are refused as mistyped holes."""

import pytest

from domain.golf import Hole
from tests.support.cards import (
    ACROSS,
    BACK,
    EIGHTEEN,
    FRONT,
    HOLES,
    NINE,
    PLAIN,
    holes_on,
    refusal,
    remarks,
    skipped,
)

BACK_NINE = "Hole,Par,m\n" + BACK
# These are notes wherever no hole is missing.
NOTES = ["3 ball,3:45", "14/05/2026,09:48", "Anna,78,5,73", "Handicap,4", "2.3,140", "2 *,4/5,140"]
RULES = ["1.,Out of bounds is beyond white stakes", "2nd,Anna"]
# These are notes on a whole card only.
HOLE_LIKE = [
    "Extra,4,300",
    "2026,4",
    "4;4;300",
    "19,six,410",
    "9 ball,3,45",
    "10.4,80",
]


def replacing(number, row, card=PLAIN):
    return "\n".join(row if old.startswith(f"{number},") else old for old in card.splitlines())


def refused_row(content):
    row, _, rest = refusal(content).partition(" looks like a hole")
    assert rest, row
    return row.strip('"').replace(", ", ",")


@pytest.mark.parametrize("card", [NINE, BACK_NINE, EIGHTEEN], ids=["front", "back", "both"])
@pytest.mark.parametrize("note", NOTES + RULES + HOLE_LIKE)
def test_on_a_whole_card_a_labelled_row_is_a_note_whatever_it_holds(card, note):
    headings, holes = card.split("\n", 1)
    for content in (card + note, f"{note}\n{card}", f"{headings}\n{note}\n{holes}"):
        assert holes_on(content) == holes_on(card)


def test_a_note_is_not_counted_as_a_hole_while_the_unit_is_missing():
    refused = refusal(EIGHTEEN.replace("Par,m", "Par,White") + "Handicap,4")
    assert refused.startswith('the unit is not clear for "White" Its')


def test_the_two_nines_of_a_card_make_it_whole_together():
    card = f"{NINE}Extra,4,300\n{BACK_NINE}12,Preferred lies\n3,4"
    assert holes_on(card) == holes_on(EIGHTEEN)


def test_a_card_that_starts_on_the_tenth_is_whole():
    assert remarks(f"{BACK_NINE}{FRONT}Extra,4,300") == [skipped("Extra,4,300")]


def test_a_hole_needs_a_length_under_only_one_heading_with_a_unit():
    card = "Hole,Par,Metres,Green depth (m)\n1,4,320,30\n2,3,140,\n3,5,455,25"
    assert (holes_on(card), remarks(card)) == (HOLES, [])
    assert "it has 19 holes" in refusal(EIGHTEEN.replace(",m", ",m,Green (m)") + "19,3,90,20")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (NINE + "".join(f"{number},,310\n" for number in range(10, 19)), "hole 10's par is empty"),
        (NINE + "18,Preferred lies", 'Correct "18, Preferred lies"'),
        (BACK_NINE + "1,4,", "hole 1's length is empty"),
        ("10,4,300\n" + NINE, '"10, 4, 300" comes before the headings'),
    ],
)
def test_a_whole_card_is_refused_for_a_hole_number_that_it_lacks(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (NINE + ",4,", "hole 10's number is empty"),
        (",4,300\n" + NINE, '"4, 300" comes before the headings'),
    ],
)
def test_a_whole_card_is_refused_for_a_par_without_a_label(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("row", ["B{},4,310\n", "1{};4;310\n"])
def test_three_rows_with_a_par_and_a_length_are_a_lost_nine_but_two_are_notes(row):
    rows = [row.format(number) for number in (1, 2, 3)]
    assert refusal(NINE + "".join(rows)).startswith(f"hole 10's number is \"{rows[0][:2]}")
    assert holes_on(NINE + "".join(rows[:2])) == holes_on(NINE)


def test_three_sums_of_single_holes_are_no_lost_nine():
    assert len(holes_on(NINE + "Out,4,30\nIn,4,30\nTotal,4,30")) == 9


@pytest.mark.parametrize("note", NOTES + RULES)
def test_on_any_other_card_a_row_is_a_note_where_no_hole_is_missing(note):
    for content in (PLAIN + note, PLAIN.replace("3,5", f"{note}\n3,5")):
        [line] = remarks(content)
        assert (holes_on(content), line[:15]) == (HOLES, "Skipped 1 note:")


@pytest.mark.parametrize(
    "row",
    [
        *("2.3.140", "2/3/140", "2.3,140m", "2.3,140yd", "2.3,140", "2.3.140 m", "2/3,41"),
        *(",,140", "2 *,4/5,140", "2 *,4/5,320", "2/3/15/140", "2/3/15/60"),
    ],
)
def test_a_row_without_a_word_that_starts_with_a_missing_number_is_refused(row):
    assert refused_row(replacing(2, row)) == row.strip(",")


@pytest.mark.parametrize(
    "row",
    [
        *("Two,,140", "Two 3 140", "2 (Out),4/5,140", "CR,,71.3"),  # a word
        *("2/3,40", "9:48"),  # no hole-sized figure
        *("x.3.140", ",,40", ",,,140", ",,1400", "1.3.140", "3.3.140"),  # not the missing number
        *("2/6/98", "2.6.98", "2-10-98", "2.3.2026", "2/6/1998,,85", "1998-2-16,,85"),  # a date
    ],
)
def test_any_other_row_where_the_numbers_skip_is_quoted(row):
    assert remarks(replacing(2, row)) == [skipped(row), "Hole 2 is not on the card."]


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


def test_three_numbered_lengths_without_pars_are_a_lost_nine():
    assert 'Correct "1, 310"' in refusal(NINE + "1,,310\n2,,340\n3,,125")
    for notes in ("1,Ann,78\n2,Bo,81\n3,Cy,90", "1,,7\n2,,8\n3,,9", "A,,78\nB,,81\nC,,90"):
        assert holes_on(NINE + notes) == holes_on(NINE)


@pytest.mark.parametrize("holes", [3, 8, 17, 18])
@pytest.mark.parametrize("rows", [",70.1,68.4\n,121,115", ",,68.4\n,121", ',"70,1"\n,121\n,36'])
def test_without_hole_numbers_a_rating_after_the_last_hole_starts_the_notes(holes, rows):
    assert len(holes_on("Par,m,Red\n" + "4,320,300\n" * holes + rows)) == holes


@pytest.mark.parametrize("rows", [",121\n,70.1", ",70.1\n4,300", ",320.5"])
def test_without_hole_numbers_any_other_row_without_a_par_is_refused(rows):
    assert "hole 2's par is empty" in refusal("Par,m\n4,320\n" + rows)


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
        (PLAIN, 3, "3 (Out),5/4,555"),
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


def test_a_length_pushed_past_the_last_hole_is_quoted():
    assert remarks(ACROSS.replace("320", "320,320")) == [skipped("455")]


def test_a_hole_under_the_heading_of_a_sum_is_refused():
    refused = refusal("Hole,1,2,Out\nPar,4,3,5,12\nm,320,140,455,915")
    assert 'but the card says par 5 and 455 metres ("Out, 5, 455")' in refused


@pytest.mark.parametrize(
    ("card", "row"),
    [
        ("Hole,m,Par,Index\n1,320,4\n2,140,3\n", "3.455,5,7"),
        ("Hole,Par,Index,m\n1,4,9,320\n2,3,15,140\n", "3.5,7,455"),
        ("Nine,Hole,Par,m\nOut,1,4,320\nOut,2,3,140\n", "Out,3.5.455"),
        ("Hole,Par,m\n1,4,320\n2,3,140\n", "3 (Out),4/5,455m"),
    ],
)
def test_a_mistyped_hole_is_not_taken_for_a_sum(card, row):
    assert remarks(card + row) == [skipped(row)]


@pytest.mark.parametrize(
    "row",
    [
        *("Slope,,128", "Rating,71.3,128", "Rating,72,128", ",71.3,128", "18 holes,35.4,128"),
        *("Rating,,71.3\n,,128", "Stimp,9.5,128", "Markers,100,150,200", "Established,,1921"),
        *("* Hole 4 plays 320 m", "4) 150 m markers show the centre", "4 balls,2024"),
        *("4 balls,,20", "Tel,,,,4,128", "Winter tee,,345", "Altitude,,1200"),
        *("4 *,150 m markers show the centre", 'Bunkers,"3, 4, 12"'),
    ],
)
def test_a_rating_or_a_footnote_is_neither_a_hole_nor_a_sum(row):
    [line] = remarks(PLAIN + row)
    assert (holes_on(PLAIN + row), line[:7]) == (HOLES, "Skipped")


@pytest.mark.parametrize("label", ["9 hole slope", "9-Hole Slope"])
def test_a_count_of_holes_is_not_the_number_of_a_missing_hole(label):
    assert len(holes_on(f"Hole,Par,m\n{label},,128\n{BACK}")) == 9
    assert len(holes_on(replacing(18, "18 holes,71.3,128", EIGHTEEN))) == 17


def test_a_rating_is_no_hole_even_where_one_is_missing():
    assert holes_on("Hole,Index,Par,m\n1,7,4,320\nCR/Slope,4,,69.5/125") == HOLES[:1]
    assert len(holes_on(replacing(9, "Slope,,128", NINE))) == 8


@pytest.mark.parametrize("row", ["", "Closed", "2 closed,,", "Closed,,,140", "Shut,1,12"])
def test_a_closed_hole_may_be_missing(row):
    assert holes_on(replacing(2, row)) == (HOLES[0], HOLES[2])


@pytest.mark.parametrize("row", ["Out,7,461", "Ut,,460", ",7,460", "1-3,7,460"])
def test_a_sum_beside_a_closed_hole_is_no_hole(row):
    card = f"Hole,Par,m\n1,4,320\n2,3,140\n{row}\n4,5,455"
    assert holes_on(card) == (*HOLES[:2], Hole(4, 5, 455))


def test_the_sum_of_a_single_hole_is_no_hole():
    assert holes_on("Hole,Par,m\n1,4,320\nOut,4,320") == HOLES[:1]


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


def test_a_hole_whose_note_says_par_starts_no_new_table():
    card = "Hole,Note,Par,m\n1,,4,320\n2,An easy par,3,140\n3,,5,455\nGroup,4,,,9"
    assert holes_on(card) == HOLES


@pytest.mark.parametrize("notes", ["5 under par\n4,Preferred lies", "Best,2 under par\nHandicap,4"])
def test_a_note_that_says_par_above_another_starts_no_new_table(notes):
    assert holes_on(NINE + notes) == holes_on(NINE)


def test_hole_numbers_under_any_heading_count_up_past_a_numbered_note():
    card = f"#,Par,m\n{FRONT}2,Preferred lies\n#,Par,m\n{BACK}12,Preferred lies"
    assert holes_on(card) == holes_on(EIGHTEEN)
