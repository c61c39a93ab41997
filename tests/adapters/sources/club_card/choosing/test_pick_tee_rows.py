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
        "Tee shot,Par,m\nWood,4,320\nWood,3,140\nIron,5,455\nIron,4,300",
        "Nine,Par,m\nOut,4,320\nOut,3,140\nIn,5,455\nIn,3,100",
        "Committee,Par,m\nAnn,4,320\nAnn,3,140\nBo,5,455\nBo,3,100",
        "Tee,Par,m\nA,4,320\nB,3,140\nC,5,455\nD,4,300",
    ],
)
def test_other_groups_of_rows_are_no_tees(content):
    assert len(holes_on(content)) == 4


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (sample("nines-in-a-column.csv"), "back"),
        ("Hole,Flag,Par,m\n1,Red,4,320\n2,White,3,140\n3,Red,5,455\n4,White,4,360", "red"),
        ("Nine,Par,m\nFront,4,320\nFront,3,140\nBack,5,455\nBack,3,160", "back"),
        ("Set,Par,m\nRed,4,320\nRed,3,140\nWhite,5,455\nWhite,4,360", "red"),
    ],
)
def test_a_name_beside_other_holes_is_no_tee(content, name):
    assert len(holes_on(content)) == 4
    refused = refusal(content, tee=name)
    assert refused.startswith(f'it has no tee "{name}"')
    assert refused.endswith("Leave --tee out.")


def test_a_tee_that_lacks_a_hole_is_neither_played_nor_offered():
    content = sample("row-for-each-tee.csv").replace(b"2,Red,3,110\n", b"")
    assert refusal(content, tee="red").startswith('the tee "Red" has no row for hole 2')
    assert (offers(content), holes_on(content, tee="white")) == ({"tee": ["white"]}, HOLES)


def test_a_name_in_the_rows_comes_before_a_heading_that_is_the_same():
    content = in_rows("Hole,Tee,Par,m", ("M", "W"))
    assert (lengths(content, tee="m"), lengths(content, tee="w")) == (WHITE, RED)


@pytest.mark.parametrize("in_blocks", [False, True])
@pytest.mark.parametrize("tee_cell", ["", "Total"])
def test_each_tee_is_held_to_its_own_total(in_blocks, tee_cell):
    lines = in_rows("Hole,Tee,Par,m", ("White", "Red"), in_blocks).splitlines()
    lines.insert(4 if in_blocks else 7, f"Total,{tee_cell},12,915")
    content = "\n".join([*lines, f"Total,{tee_cell},12,775"])
    assert (lengths(content, tee="white"), lengths(content, tee="red")) == (WHITE, RED)
    assert lengths(content.replace("775", "757"), tee="white") == WHITE
    assert "the card says par 12 and 757" in refusal(content.replace("775", "757"), tee="red")


def test_a_total_under_one_tee_alone_is_that_tees():
    content = in_rows("Hole,Tee,Par,m", ("White", "Red"), in_blocks=True) + "\nNET\nTotal,,12,757"
    assert lengths(content, tee="white") == WHITE
    assert "the card says" in refusal(content, tee="red")


def test_a_lone_total_under_tees_in_turn_is_not_taken_for_the_last_ones():
    content = in_rows("Hole,Tee,Par,m", ("White", "Red")) + "\nTotal,,12,951"
    assert "the card says" in refusal(content, tee="white")


@pytest.mark.parametrize("heading", ["Tee", "Färg"])
@pytest.mark.parametrize("name", ["White", "58"])
def test_a_card_may_name_its_only_tee(heading, name):
    assert holes_on(card(f"{heading},Par,m", [name] * 3, MEN, WHITE), tee=name) == HOLES


def test_a_heading_comes_before_the_name_of_a_cards_only_tee():
    content = card("Tee,Par,White,Red", ["Red"] * 3, MEN, WHITE, RED)
    assert lengths(content, tee="red", unit="metres") == RED


def test_the_only_tee_may_be_named_beside_lengths_in_both_units():
    content = card("Tee,Par,Metres,Yards", ["Red"] * 3, MEN, RED, WHITE)
    assert lengths(content, tee="red", unit="metres") == RED


def test_a_hole_whose_tee_is_mistyped_is_not_given_to_the_tee_above_it():
    content = in_rows("Hole,Tee,Par,m", ("White", "Red"), in_blocks=True).replace("1,Red", "1,Rd")
    assert lengths(content, tee="red") == RED


def test_another_tees_hole_without_a_number_is_no_lost_hole():
    content = sample("row-for-each-tee.csv").replace(b"2,Red", b",Red")
    assert holes_on(content, tee="white") == HOLES


def test_one_tee_may_label_a_hole_that_another_only_numbers():
    content = sample("row-for-each-tee.csv").replace(b"1,White", b"Hole 1,White")
    assert holes_on(content, tee="white") == HOLES


def test_tees_that_take_turns_are_known_without_hole_numbers_under_any_heading():
    def under(heading, pars):
        return card(f"{heading},Par,m", "WRWR", pars, [320, 275, 140, 110])

    assert offers(under("Set", "4433")) == {"tee": ["w", "r"]}
    assert len(holes_on(under("Set", "3333"))) == len(holes_on(under("Flag", "4433"))) == 4


def test_a_name_under_tee_is_a_tee_though_it_has_only_some_of_the_holes():
    content = card(
        "Hole,Tee,Par,m", "1234", ["White", "White", "Red", "Red"], "4354", [*WHITE, 300]
    )
    assert refusal(content, tee="red").startswith('only some of its rows are for the tee "red"')


@pytest.mark.parametrize("red", [310, 340], ids=["shorter", "equally long"])
def test_plain_names_over_the_same_par_3s_are_tees_under_any_heading(red):
    def named(heading, first, second):
        names = [first] * 9 + [second] * 9
        return card(f"{heading},Par,m", names, "443544354" * 2, [340] * 9 + [red] * 9)

    assert offers(named("Set", "White", "Red")) == {"tee": ["white", "red"]}
    assert lengths(named("Set", "White", "Red"), tee="red") == [red] * 9
    assert len(holes_on(named("Set", "Lakes", "Woods"))) == 18
    assert len(holes_on(named("Nine", "White", "Red"))) == 18
