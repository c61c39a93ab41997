"""--tee, --unit and --par, and what is played without them."""

import re
import shlex
from itertools import product

import pytest

from tests.support.cards import HOLES, holes_on, notice, refusal, sample

WHITE, RED, BLUE = [320, 140, 455], [275, 110, 390], [345, 152, 480]
MEN, LADIES = [4, 3, 5], [5, 3, 5]
NEED_FLAGS = {
    "no-unit.csv": {"unit": "metres"},
    "mens-index.csv": {"unit": "yards"},
    "elevation.csv": {"unit": "metres"},
    "tees.csv": {"tee": "yellow", "unit": "metres"},
    "numbered-tees.csv": {"tee": "52", "unit": "metres"},
    "similar-tees.csv": {"tee": "red", "unit": "metres"},
    "men-or-metres.csv": {"tee": "white", "unit": "yards"},
    "row-for-each-tee.csv": {"tee": "white"},
    "two-pars.csv": {"tee": "white", "unit": "yards", "par": "men's par"},
}


def card(headings, *columns):
    return "\n".join([headings, *(",".join(map(str, row)) for row in zip(*columns, strict=True))])


def lengths(content, **flags):
    return [hole.length for hole in holes_on(content, **flags)]


def offers(content, **flags):
    """The values that a refusal offers for each flag, as a shell would pass them on."""
    found = {}
    for flag, value in re.findall(r'--(tee|unit|par) ("[^"]*"|\S+)', refusal(content, **flags)):
        found.setdefault(flag, []).extend(shlex.split(value))
    return found


@pytest.mark.parametrize("name", NEED_FLAGS)
def test_a_sample_plays_with_its_flags_and_with_any_that_its_refusal_offers(name):
    content, flags = sample(name), NEED_FLAGS[name]
    assert holes_on(content, **flags) == HOLES
    offered = offers(content)
    assert offered.keys() == flags.keys()
    choices = [dict(zip(offered, values, strict=True)) for values in product(*offered.values())]
    assert len({holes_on(content, **choice) for choice in choices}) == len(choices) > 1


@pytest.mark.parametrize(
    ("heading", "other", "name"),
    [
        ("White", "Red", "WHITE"),
        ("red", "red_white", "red"),
        ("Red (m)", "Red White (m)", "red"),
        ("Red (m)", "Red White (m)", "red m"),
        ("white_red", "red_white", "white red"),
        ("Metres_White_CR71", "Metres_Red_CR68", "white"),
        ("whiteTee", "redTee", "white"),
        ("MacKay", "Red", "mackay"),
        ("55", "155", "55"),
        ("m04", "m05", "M04"),
        ("Röd", "Rad", "RÖD"),
        ("Ro\N{COMBINING DIAERESIS}d", "Ro", "röd"),
        ("Weiß", "Rot", "WEISS"),
        ("白", "赤", "白"),
    ],
)
def test_a_tee_is_picked_by_its_name_or_else_by_its_words(heading, other, name):
    content = card(f"Par,{other},{heading}", MEN, RED, WHITE)
    assert holes_on(content, tee=name, unit="metres") == HOLES


@pytest.mark.parametrize("heading", ["Röd", "Men’s $Tee (M)", '"Back\n""A"" 71.2"', "-Gold-", "É"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_any_heading_can_be_named_as_it_is_typed_or_as_it_is_offered(heading, encoding):
    content = card(f"Par,{heading},Blue", MEN, WHITE, BLUE).encode(encoding)
    offered, _ = offers(content)["tee"]
    assert not set(offered) & set('$`\\"!%\n-')
    for name in (heading, offered):
        assert holes_on(content, tee=name, unit="metres") == HOLES


@pytest.mark.parametrize(
    ("headings", "name", "cause"),
    [
        ("White,Red", "green", 'it has no tee "green"'),
        ("White,Red", "whi", 'it has no tee "whi"'),
        ("White,Red", "par", 'it has no tee "par"'),
        ("blue_red,red_white", "red", "it has more than one tee"),
        ("white_m,white_w", "white", "it has more than one tee"),
        ("White m,Red m", None, "it has more than one tee"),
    ],
)
def test_a_name_that_picks_no_single_tee_is_refused_with_the_choices(headings, name, cause):
    content = card(f"Par,{headings}", MEN, WHITE, RED)
    assert refusal(content, tee=name, unit="metres").startswith(cause)
    assert offers(content, tee=name, unit="metres") == {"tee": headings.lower().split(",")}


def test_two_tees_under_one_heading_must_be_renamed():
    content = card("Par,White,white", MEN, WHITE, RED)
    assert 'headed "White"' in refusal(content, tee="white", unit="metres")


def test_the_flag_beats_the_tee_that_has_a_unit_and_does_not_borrow_that_unit():
    content = card("Par,White m,Red", MEN, WHITE, RED)
    assert (lengths(content), lengths(content, tee="red", unit="metres")) == (WHITE, RED)
    assert offers(content, tee="red") == {"unit": ["metres", "yards"]}


def test_a_heading_with_the_other_unit_is_refused():
    content = card("Par,White yds", MEN, WHITE)
    assert refusal(content, unit="metres").startswith('"White yds" is not in metres')
    assert holes_on(content, unit="yards") == holes_on(content)


@pytest.mark.parametrize("headings", ["White yards,White metres", "White,White (m)"])
def test_the_unit_picks_between_two_columns_of_one_tee(headings):
    content = card(f"Par,{headings}", MEN, [351, 153, 498], WHITE)
    assert offers(content, tee="white") == {"unit": ["metres", "yards"]}
    assert lengths(content, tee="white", unit="metres") == WHITE
    assert lengths(content, tee="white", unit="yards") == [321, 140, 455]


def test_the_flags_apply_to_both_nines():
    content = "Hole,Par,White,Red\n1,4,320,275\n2,3,140,110\nHole,Red,White,Par\n3,390,455,5"
    assert holes_on(content, tee="white", unit="metres") == HOLES
    assert offers(content) == {"tee": ["red", "white"], "unit": ["metres", "yards"]}


@pytest.mark.parametrize("heights", [[112, 118, 109], [80, 60, 95], [300, 300, 300]], ids=str)
def test_a_column_that_grows_far_less_with_par_than_another_is_no_tee(heights):
    content = card("Par,White,Elevation (m)", MEN, WHITE, heights)
    assert lengths(content, unit="metres") == WHITE
    assert "it has no tee" in refusal(content, tee="elevation")


def test_one_high_figure_on_a_par_5_does_not_make_a_column_grow():
    content = card("Par,White,Elevation (m)", MEN * 2, WHITE * 2, [90, 70, 150, 80, 75, 60])
    assert lengths(content, unit="metres") == WHITE * 2


@pytest.mark.parametrize(
    ("pars", "white", "red"),
    [
        ([4, 5], [440, 450], [380, 440]),
        ([3, 5], [200, 440], [60, 400]),
        ([3, 3], [180, 120], [100, 110]),
    ],
)
def test_a_tee_that_grows_less_than_another_is_still_a_tee(pars, white, red):
    assert lengths(card("Par,White m,Red", pars, white, red)) == white


def test_a_missing_length_does_not_hand_the_round_to_another_tee():
    content = card("Hole,Par,White m,Red", [1, 2, 3], MEN, [320, 140, ""], RED)
    assert refusal(content, unit="metres").startswith("hole 3's length is empty")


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


@pytest.mark.parametrize(
    ("headings", "flags", "pars"),
    [
        ("par,red_par,white,red", {"tee": "red"}, LADIES),
        ("par,red_par,white,red", {"tee": "white"}, MEN),
        ("par,red_par,red_white,red", {"tee": "red white"}, MEN),
        ("Par,Ladies' Par,White,Ladies metres", {}, LADIES),
        ("Men's Par,Ladies' Par,Men m,Ladies", {}, MEN),
        ("Par (M),Par (W),White (M),Red (W)", {"tee": "red"}, LADIES),
        ("Par (M),Par (W),White (M),Red (W)", {"tee": "white"}, MEN),
        ("Par,Par (M),White,Red (m)", {}, MEN),
        ("Red White Par,Red Par,White,Red tee", {"tee": "red"}, LADIES),
        ("Par:,Red Par,White m,Blue", {}, MEN),
        ("Par,Red Par,White,Red m", {"par": "par"}, MEN),
        ("Red White Par,Red Par,White m,Red", {"par": "RED"}, LADIES),
        ("Par,Ladies’ Par,White m,Red", {"par": "ladies"}, LADIES),
    ],
)
def test_the_par_is_the_one_named_or_the_tees_own_or_the_plain_one(headings, flags, pars):
    holes = holes_on(card(headings, MEN, LADIES, WHITE, RED), unit="metres", **flags)
    assert [hole.par for hole in holes] == pars


def test_the_notice_names_the_tees_own_par():
    assert 'par 13 from "Red Par"' in notice(sample("tee-with-own-par.csv"))
    assert 'par 13 from "Red Par"' in notice(sample("tees-and-pars.csv"), tee="red", unit="metres")


@pytest.mark.parametrize(("name", "cause"), [(None, "more than one par"), ("red", 'no par "red"')])
def test_pars_that_differ_are_refused_with_the_choices(name, cause):
    content = card("Men Par,Ladies Par,To par,m", MEN, LADIES, [0, 1, 3], WHITE)
    assert refusal(content, par=name).startswith(f"it has {cause}")
    assert offers(content, par=name) == {"par": ["men par", "ladies par"]}


def test_the_par_is_asked_for_along_with_the_tee_if_any_tee_needs_it():
    own = card("Men Par,Ladies Par,Men m,Ladies m", MEN, LADIES, WHITE, RED)
    assert offers(own).keys() == {"tee"}
    assert offers(own.replace("Ladies m", "Red m")).keys() == {"tee", "par"}


def test_a_count_of_par_4s_is_no_par():
    assert holes_on("Men's Par,4,3,5\nm,320,140,455\nPar 4s,5") == HOLES


def test_a_par_that_leaves_holes_empty_agrees_with_a_full_one():
    assert holes_on(card("Ladies Par,Men Par,m", [4, "", 5], MEN, WHITE)) == HOLES
