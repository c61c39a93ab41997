import pytest

from tests.support.cards import (
    HOLES,
    MEN,
    RED,
    WHITE,
    card,
    holes_on,
    lengths,
    offers,
    refusal,
    sample,
)


def in_rows(headings, names, in_blocks=False, holes=3):
    rows = [
        (number, name, MEN[number % 3 - 1], tee[number % 3 - 1])
        for number in range(1, holes + 1)
        for name, tee in zip(names, (WHITE, RED), strict=True)
    ]
    rows.sort(key=lambda row: names.index(row[1]) * in_blocks)
    return card(headings, *zip(*rows, strict=True))


@pytest.mark.parametrize("holes", [3, 9, 18])
@pytest.mark.parametrize("in_blocks", [False, True])
@pytest.mark.parametrize("names", [("White", "Red"), ("58", "48"), ("1", "2")], ids=str)
def test_a_card_with_a_row_for_each_hole_and_tee_needs_the_tee(names, in_blocks, holes):
    content = in_rows("Hole,Tee,Par,Length", names, in_blocks, holes)
    assert offers(content) == {"tee": [n.lower() for n in names], "unit": ["metres", "yards"]}
    assert "Keep one course" not in refusal(content)
    assert lengths(content, tee=names[1].lower(), unit="metres") == RED * (holes // 3)


@pytest.mark.parametrize("headings", ["Hole,Colour,Par,m", "Hål,Tee,Par,m"])
@pytest.mark.parametrize("name", [None, "green", "4"])
def test_the_tees_in_the_rows_are_offered_if_none_is_named(headings, name):
    assert offers(in_rows(headings, ("White", "Red")), tee=name) == {"tee": ["white", "red"]}


def test_rows_without_numbers_may_be_of_several_tees_too():
    content = "Tee,Par,m\nWhite,4,420\nWhite,3,140\nRed,5,400\nRed,3,110"
    assert (offers(content), lengths(content, tee="red")) == ({"tee": ["white", "red"]}, [400, 110])


def test_names_are_offered_before_other_cells_that_tell_the_tees_apart():
    content = (
        "Hole,Slope,Colour,Par,m\n1,9,White,4,320\n2,9,White,3,140\n1,8,Red,4,275\n2,8,Red,3,99"
    )
    assert offers(content) == {"tee": ["white", "red"]}


def test_a_heading_comes_before_a_cell():
    content = card("Flag,Par,White,Red", ["Red", "Red", "White"], MEN, WHITE, RED)
    assert lengths(content, tee="red", unit="metres") == RED


def test_a_mistyped_tee_loses_no_hole():
    content = sample("row-for-each-tee.csv").replace(b"1,White", b"1,Whte")
    assert holes_on(content, tee="white") == HOLES
    assert refusal(content, tee="red").startswith("hole 1 comes twice")


def test_a_tee_may_be_typed_in_another_case_in_each_row():
    content = sample("row-for-each-tee.csv").replace(b"1,White", b"1,WHITE")
    assert (offers(content), holes_on(content, tee="white")) == ({"tee": ["white", "red"]}, HOLES)


def test_a_row_that_names_no_tee_is_kept_and_a_single_cell_names_none():
    content = card("Hole,Tee,Par,m", [1, 2, 3], ["White", "White", ""], MEN, WHITE)
    assert holes_on(content, tee="white") == HOLES
    assert 'it has no tee "2"' in refusal(content, tee="2")


@pytest.mark.parametrize(
    "content",
    [
        "Hole,Round,Par,m\n1,Out,4,320\n2,Out,3,140\n1,In,4,320\n2,In,3,140",
        "Nine,Par,m\nOut,4,320\nOut,3,140\nIn,5,455\nIn,4,300",
        "Hole,Tee,Par,m\n1,White,4,320\n2,White,3,140\n3,Red,5,455\n4,Red,4,300",
        "Tee,Par,m\nWhite,4,320\nWhite,3,140\nRed,5,455\nRed,4,300",
        "Nine,Par,m\nOut,4,320\nOut,3,140\nIn,5,455\nIn,3,100",
        "Committee,Par,m\nAnn,4,320\nAnn,3,140\nBo,5,455\nBo,3,100",
        "Tee,Par,m\nA,4,320\nB,3,140\nC,5,455\nD,4,300",
    ],
)
def test_other_groups_of_rows_are_no_tees(content):
    assert len(holes_on(content)) == 4
