"""Which rows are notes, and which are holes left over. The hole numbers decide."""

import pytest

from domain.golf import Hole
from tests.cards import (
    ACROSS,
    BACK,
    EIGHTEEN,
    FRONT,
    HOLES,
    NINE,
    PLAIN,
    holes_on,
    notice,
    read,
    refusal,
    sample,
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
    "Out,4,300",
    "9 ball,3,45",
    "10.4,80",
]


def replacing(number, row, card=PLAIN):
    return "\n".join(row if old.startswith(f"{number},") else old for old in card.splitlines())


def left_over(content):
    row, _, rest = refusal(content).partition(" looks like a hole")
    assert rest, row
    return row.strip('"').replace(", ", ",")


def test_the_sample_nine_plays_without_its_notes():
    told = notice(sample("nine-with-notes.csv"))
    assert told == 'Read 9 holes: par 36 from "Par", 2,917 metres from "Metres".'


@pytest.mark.parametrize("card", [NINE, BACK_NINE, EIGHTEEN], ids=["front", "back", "both"])
@pytest.mark.parametrize("note", NOTES + RULES + HOLE_LIKE)
def test_on_a_whole_card_a_labelled_row_is_a_note_whatever_it_holds(card, note):
    headings, holes = card.split("\n", 1)
    for content in (card + note, f"{note}\n{card}", f"{headings}\n{note}\n{holes}"):
        assert holes_on(content) == holes_on(card)


def test_a_note_is_not_counted_as_a_hole_while_the_unit_is_missing():
    refused = refusal(EIGHTEEN.replace("Par,m", "Par,White") + "Handicap,4")
    assert refused.startswith("no heading names the unit of its lengths Its")


def test_the_two_nines_of_a_card_make_it_whole_together():
    card = f"{NINE}Extra,4,300\n{BACK_NINE}12,Preferred lies\n3,4"
    assert read(card) == read(EIGHTEEN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (NINE + "".join(f"{number},,310\n" for number in range(10, 19)), "hole 10's par is empty"),
        (NINE + "18,Preferred lies", 'the par in "18, Preferred lies"'),
        (BACK_NINE + "1,4,", "hole 1's length is empty"),
        ("10,4,300\n" + NINE, '"10, 4, 300" comes before the headings'),
    ],
)
def test_a_whole_card_is_refused_for_a_hole_number_that_it_lacks(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (EIGHTEEN + ",,455", '"455" looks like a hole'),
        (NINE + ",4,", 'the number in "4" is empty'),
        (",4,300\n" + NINE, '"4, 300" comes before the headings'),
    ],
)
def test_a_whole_card_is_refused_for_a_par_or_a_length_without_a_label(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize("row", ["B{},4,310\n", "1{};4;310\n"])
def test_three_rows_with_a_par_and_a_length_are_a_lost_nine_but_two_are_notes(row):
    rows = [row.format(number) for number in (1, 2, 3)]
    assert refusal(NINE + "".join(rows)).startswith(f'the number in "{rows[0][:2]}')
    assert holes_on(NINE + "".join(rows[:2])) == holes_on(NINE)


def test_three_sums_of_single_holes_are_no_lost_nine():
    assert len(holes_on(NINE + "Out,4,300\nIn,4,300\nTotal,4,300")) == 9


def test_holes_that_are_all_labelled_with_a_letter_are_told_so():
    assert refusal("Hole,Par,m\nH1,4,320\nH2,3,140").startswith('the number in "H1, 4, 320"')


@pytest.mark.parametrize("note", NOTES + RULES)
def test_on_any_other_card_a_row_is_a_note_where_no_hole_is_missing(note):
    assert read(PLAIN + note) == read(PLAIN.replace("3,5", f"{note}\n3,5")) == read(PLAIN)


@pytest.mark.parametrize(
    "row",
    [
        *("2.3.140", "2/3/140", "2.3,140m", "2.3,140", "2 *,4/5,140", "2 (Out),4/5,140"),
        *("Two,,140", "Two,3", "Two 3 140", "2.3.140 m"),
    ],
)
def test_where_the_numbers_skip_a_hole_is_left_over_whatever_separates_its_figures(row):
    assert left_over(replacing(2, row)) == row.replace(",,", ",")


@pytest.mark.parametrize(
    ("card", "number"), [(NINE, 1), (NINE, 9), (BACK_NINE, 10), (EIGHTEEN, 18), (EIGHTEEN, 10)]
)
def test_where_the_numbers_stop_one_short_of_a_nine_a_hole_is_left_over(card, number):
    assert left_over(replacing(number, "x.4.300", card)) == "x.4.300"


def test_a_hole_is_left_over_where_two_in_a_row_are_mistyped():
    assert left_over(replacing(5, "V.4.300", replacing(4, "IV.5.300", NINE))) == "IV.5.300"


@pytest.mark.parametrize(
    ("number", "row"),
    [(1, "1 4,410"), (1, "1 (new),,410"), (3, "3 (Out),5,455"), (3, "3.5,455"), (3, "3/5/455")],
)
def test_a_row_that_starts_with_the_next_number_is_left_over(number, row):
    assert left_over(replacing(number, row)) == row.replace(",,", ",")


@pytest.mark.parametrize("number", [5, 9])
def test_a_row_apart_from_the_holes_is_left_over_only_if_it_has_the_missing_number(number):
    apart = "Signed\n{}\nMarker"
    assert len(holes_on(replacing(number, apart.format("Markers,100,150"), NINE))) == 8
    assert left_over(replacing(number, apart.format(f"{number}.4.300"), NINE)) == f"{number}.4.300"


@pytest.mark.parametrize("row", ["Dogleg,4,320", "x,1,,4,320"])
def test_a_hole_that_slipped_by_a_column_is_left_over(row):
    assert left_over(f"Hole,Note,Par,m,Index\n{row}\n2,,3,140") == row.replace(",,", ",")


def test_a_number_and_a_length_in_one_cell_are_left_over():
    assert left_over("Hole,m,Par\n1.320,4\n2,140,3") == "1.320,4"


def test_a_short_length_and_a_par_are_no_rating():
    assert left_over("Hole,m,Par\n1,320,4\n2.85.3\n3,455,5") == "2.85.3"


def test_a_length_pushed_past_the_last_hole_is_left_over():
    assert left_over(ACROSS.replace("320", "320,320")) == "455"


@pytest.mark.parametrize("end", ["455,455", "455,7", "455,1921"])
def test_the_last_length_typed_twice_or_a_figure_of_another_size_pushes_nothing_out(end):
    assert holes_on(ACROSS.replace("455", end)) == HOLES


def test_a_hole_of_a_putting_course_is_left_over_too():
    assert left_over("Hole,Par,m\n1,3,12\n2.3,14\n3,3,20") == "2.3,14"


def test_a_hole_under_the_heading_of_a_sum_is_left_over():
    assert left_over("Hole,1,2,Out\nPar,4,3,5,12\nm,320,140,455,915") == "Out,5,455"


def test_an_index_that_equals_the_par_so_far_makes_no_sum_of_a_hole():
    assert left_over("Hole,m,Par,Index\n1,320,4\n2,140,3\n3.455,5,7") == "3.455,5,7"


def test_a_length_that_equals_one_holes_makes_no_sum_of_a_hole():
    assert left_over(replacing(2, "2 *,4/5,320")) == "2 *,4/5,320"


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
    assert read(PLAIN + row) == (HOLES, [notice(PLAIN)])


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


@pytest.mark.parametrize(
    "row", ["Out,7,461", "Ut,7,461", "Ut,8,460", "Ut,,460", "Ut,7,", "Out,10,590", "Ut,11,830"]
)
def test_a_sum_beside_a_closed_hole_is_no_hole_even_if_it_still_counts_that_hole(row):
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
    assert read(NINE + notes) == read(NINE)


def test_hole_numbers_under_any_heading_count_up_past_a_numbered_note():
    card = f"#,Par,m\n{FRONT}2,Preferred lies\n#,Par,m\n{BACK}12,Preferred lies"
    assert read(card) == read(EIGHTEEN)
