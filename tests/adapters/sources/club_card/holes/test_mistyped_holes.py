import pytest

from tests.support.cards import (
    BACK_NINE,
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


@pytest.mark.parametrize("card", [NINE, BACK_NINE, EIGHTEEN], ids=["front", "back", "both"])
@pytest.mark.parametrize("note", NOTES + RULES + HOLE_LIKE)
def test_on_a_whole_card_a_labelled_row_is_a_note_whatever_it_holds(card, note):
    headings, holes = card.split("\n", 1)
    for content in (card + note, f"{note}\n{card}", f"{headings}\n{note}\n{holes}"):
        assert holes_on(content) == holes_on(card)


def test_the_two_nines_of_a_card_make_it_whole_together():
    card = f"{NINE}Extra,4,300\n{BACK_NINE}12,Preferred lies\n3,4"
    assert holes_on(card) == holes_on(EIGHTEEN)


def test_a_card_that_starts_on_the_tenth_is_whole():
    assert remarks(f"{BACK_NINE}{FRONT}Extra,4,300") == [skipped("Extra,4,300")]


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
        assert (holes_on(content), remarks(content)) == (HOLES, [skipped(note)])


def test_three_numbered_lengths_without_pars_are_a_lost_nine():
    assert 'Correct "1, 310"' in refusal(NINE + "1,,310\n2,,340\n3,,125")
    for notes in ("1,Ann,78\n2,Bo,81\n3,Cy,90", "1,,7\n2,,8\n3,,9", "A,,78\nB,,81\nC,,90"):
        assert holes_on(NINE + notes) == holes_on(NINE)
