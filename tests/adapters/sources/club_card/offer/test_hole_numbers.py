import pytest

from domain.golf import Hole
from tests.support.cards import (
    BACK,
    EIGHTEEN,
    FRONT,
    HOLES,
    holes_on,
    numbers_on,
    read,
    refusal,
    sample,
)


def card_under(heading, cells):
    return f"{heading},Par,m\n" + "".join(f"{cell},4,300\n" for cell in cells)


def test_labels_beside_a_blank_heading_keep_their_numbers():
    assert read(sample("labels-beside-a-blank.csv")) == read(sample("back-nine.csv"))


@pytest.mark.parametrize("heading", ["No.", "#", "Hål", ""])
@pytest.mark.parametrize("numbers", [[10, 11, 12, 14], [1, 2, 4], [2, 5, 6, 7, 17, 18]], ids=str)
def test_a_leading_column_gives_them_if_it_rises_mostly_by_one(heading, numbers):
    assert numbers_on(card_under(heading, numbers)) == numbers


@pytest.mark.parametrize(
    "scores",
    [
        [4, 6],
        [3, 5, 6, 8],
        [4, 5, 5, 6],
        [4, 5, 6, 4],
        [3, 1, 2],
        [1, 1, 2],
        [19, 20, 21],
        [0, 1, 2],
    ],
    ids=str,
)
def test_other_figures_leave_the_holes_numbered_from_1(scores):
    assert numbers_on(card_under("Ann", scores)) == list(range(1, len(scores) + 1))


@pytest.mark.parametrize("heading", ["#", "Hål", ""])
@pytest.mark.parametrize("numbers", [[17, 18, 1, 2], [18, 1], [8, 9, 1, 2], [1, 2, 3] * 2], ids=str)
def test_the_numbers_may_start_again(heading, numbers):
    assert numbers_on(card_under(heading, numbers)) == numbers


@pytest.mark.parametrize("heading", ["#", "No.", "NR:"])
def test_a_heading_that_means_number_needs_no_counting_up(heading):
    assert numbers_on(card_under(heading, [6, 4])) == [6, 4]
    assert numbers_on(card_under(heading, [0, 1])) == [1, 2]


def test_half_of_a_leading_column_is_enough_to_refuse_the_rest():
    assert refusal(card_under("#", [10, "x", "x", 13])).startswith('hole 2\'s number is "x"')


def test_a_mistyped_number_that_reads_as_a_label_does_not_break_the_count():
    assert refusal(card_under("Hål", [10, "1l", 12])).startswith('hole 2\'s number is "1l"')


@pytest.mark.parametrize("names", [["Burn", "Highway 61", "Home"], ["", "", ""]])
def test_a_hole_column_without_numbers_gives_way(names):
    rows = [f"{number},{name}" for number, name in enumerate(names, 10)]
    assert numbers_on(card_under("#,Hole", rows)) == [10, 11, 12]
    assert numbers_on(card_under("Hole", names)) == [1, 2, 3]


def test_names_under_hole_give_way_to_another_known_heading():
    assert numbers_on("Hole,Par,m,Number\nBurn,4,320,27") == [27]


def test_a_hole_column_that_numbers_half_of_the_holes_comes_first():
    assert refusal(card_under("#,Hole", ["1,10", "2,Burn"])).startswith(
        'hole 2\'s number is "Burn"'
    )


@pytest.mark.parametrize("rows", ["Out,4,320\nTotal,4,320", "Handicap,4\nGroup,3"])
def test_sums_and_notes_do_not_count_against_the_hole_column(rows):
    assert holes_on(f"Hole,Par,m\n1,4,320\n{rows}") == HOLES[:1]


def test_hole_numbers_may_count_up_past_a_sum():
    assert numbers_on("#,Par,m\n10,4,320\n11,3,140\nUt,7,460\n12,5,455") == [10, 11, 12]


@pytest.mark.parametrize(
    ("row", "cause"), [("x,3,140", 'Correct "x, 3, 140"'), ("11,x,140", "hole 11's par")]
)
def test_hole_numbers_may_count_up_past_a_mistyped_cell(row, cause):
    assert cause in refusal(f"#,Par,m\n10,4,320\n{row}\n12,5,455")


def test_a_column_gives_hole_numbers_only_if_half_of_it_counts_up():
    assert numbers_on("Ann,Par,m\n6,4,320\n,3,140\n,5,455") == [1, 2, 3]


@pytest.mark.parametrize("card", ["Par,Ann,m\n4,6,320\n3,7,140", "m,Ann,Par\n320,6,4\n140,7,3"])
def test_hole_numbers_come_before_the_par_and_the_lengths(card):
    assert numbers_on(card) == [1, 2]


@pytest.mark.parametrize(
    "heading", ["Hole", "Hole No", "Hole No.", "hole_number", "holeNumber", "NUMBER"]
)
def test_a_known_heading_gives_hole_numbers_in_any_column_and_order(heading):
    holes = holes_on(f"Par,Metres,{heading}\n4,320,27\n3,140,5")
    assert holes == (Hole(27, 4, 320), Hole(5, 3, 140))


@pytest.mark.parametrize(
    ("heading", "first", "second", "numbers"),
    [
        ("Hål", 17, 18, [17, 18]),
        ("", 10, 11, [10, 11]),
        ("Bo", 4, 6, [1, 2]),
        ("Red", 301, 302, [1, 2]),
        ("Hcp", 7, 8, [1, 2]),
    ],
)
def test_any_other_first_column_gives_them_if_it_counts_up(heading, first, second, numbers):
    holes = holes_on(f"{heading},Par,Metres\n{first},4,320\n{second},3,140")
    assert [hole.number for hole in holes] == numbers


@pytest.mark.parametrize("heading", ["", "Unnamed: 0"])
def test_a_data_frames_count_from_0_gives_no_hole_numbers(heading):
    assert holes_on(f"{heading},Par,Metres\n0,4,320\n1,3,140\n2,5,455") == HOLES


def test_hole_numbers_under_any_heading_count_up_past_a_numbered_note():
    card = f"#,Par,m\n{FRONT}2,Preferred lies\n#,Par,m\n{BACK}12,Preferred lies"
    assert holes_on(card) == holes_on(EIGHTEEN)


@pytest.mark.parametrize("headings", ["id,No", "id,#", "id,Hål", "Row,No", "#,No"])
def test_a_count_of_the_rows_gives_way_to_the_hole_numbers(headings):
    assert numbers_on(card_under(headings, ["1,10", "2,11", "3,12"])) == [10, 11, 12]


def test_an_id_numbers_the_holes_only_if_nothing_else_can():
    assert numbers_on(card_under("id", [10, 11, 12])) == [10, 11, 12]
    assert numbers_on("id,Par,m,No\n10,4,320,1\n11,3,140,2") == [1, 2]


@pytest.mark.parametrize(("heading", "numbers"), [("id", [1, 2]), ("hole_id", [10, 11])])
def test_beside_a_tee_column_an_id_counts_the_rows(heading, numbers):
    assert numbers_on(card_under(f"{heading},Tee", ["10,Red", "11,Red"])) == numbers
