import pytest

from tests.support.cards import (
    BLUE,
    LADIES,
    MEN,
    RED,
    WHITE,
    card,
    lengths,
    offers,
    pars_on,
    refusal,
    sample,
)


def in_rows(headings, *columns):
    return card(f"Tee,Hole,{headings}", ["White"] * 3 + ["Red"] * 3, "123123", *columns)


def test_where_the_rows_name_the_tee_a_slope_is_no_other_tee():
    content = in_rows("Par,Length,Slope", MEN * 2, WHITE + RED, [128] * 3 + [121] * 3)
    assert lengths(content, tee="red", unit="metres") == RED


def test_there_a_second_column_of_lengths_must_go_as_no_flag_is_left_to_pick_it():
    content = in_rows("Par,Summer m,Winter m", MEN * 2, WHITE + RED, BLUE + WHITE)
    assert 'lengths for one tee: "Summer m" and "Winter m"' in refusal(content, tee="red")
    assert offers(content, tee="red") == {}


def test_a_tee_in_the_rows_has_its_own_par():
    content = in_rows("Par,Red Par,m", MEN * 2, LADIES * 2, WHITE + RED)
    assert (pars_on(content, tee="white"), pars_on(content, tee="red")) == (MEN, LADIES)


def test_a_card_that_must_be_edited_first_is_offered_no_flag():
    content = card("Course,Hole,Par,Length", "AAABBB", "123123", MEN * 2, WHITE + RED)
    assert offers(content) == {}


def test_a_lower_par_asks_for_no_column_where_the_rows_name_the_tee():
    headings, *rows = sample("lower-red-par.csv").decode().splitlines()
    rows = [
        f"{tee},{row.replace('150', length)}"
        for tee, length in (("A", "150"), ("B", "151"))
        for row in rows
    ]
    content = "\n".join([f"Tee,{headings}", *rows])
    assert offers(content) == {"tee": ["a", "b"], "par": ["par", "red par"]}


def test_a_short_tee_is_not_passed_over_for_a_column_that_grows_more():
    heights = [102, 60, 128]
    content = in_rows("Par,Height,Length", MEN * 2, heights * 2, [*WHITE, 76, 136, 92])
    assert lengths(content, tee="red", unit="metres") == [76, 136, 92]


@pytest.mark.parametrize("heading", ["Length", "Distance (m)", "Metres", "hole_length"])
@pytest.mark.parametrize(
    ("other", "figures"),
    [
        ("Carry (m)", [250, 100, 300, 230, 90, 280]),
        ("id", range(41, 47)),
        ("lat", [59.31, 59.32, 59.33] * 2),
        ("Elevation (m)", [300, 100, 400] * 2),
    ],
)
def test_a_heading_that_says_only_length_gives_the_lengths(heading, other, figures):
    content = in_rows(f"Par,{other},{heading}", MEN * 2, figures, RED * 2)
    assert lengths(content, tee="red", unit="metres") == RED


def test_the_unit_picks_between_two_such_headings_beside_a_column_that_grows_more():
    content = in_rows(
        "Par,Yards,Metres,Carry", MEN * 2, [220, 165, 230] * 2, [201, 151, 210] * 2, WHITE * 2
    )
    assert lengths(content, tee="red", unit="metres") == [201, 151, 210]


def test_a_tee_named_by_a_figure_is_not_taken_for_the_lengths():
    content = card("Tee,Hole,Par,Längd", [58] * 3 + [48] * 3, "123123", MEN * 2, WHITE + RED)
    assert lengths(content, tee="48", unit="metres") == RED


def test_a_red_tee_in_the_rows_does_not_ask_beside_another_tees_par():
    content = in_rows("Par,White Par,m", MEN * 2, LADIES * 2, WHITE + RED)
    assert pars_on(content, tee="red") == MEN


def test_a_par_that_goes_with_the_tees_other_name_is_asked_about():
    names = ["Back"] * 3 + ["Forward"] * 3
    content = in_rows("tee_name,Par,Red Par,m", names, MEN * 2, LADIES * 2, WHITE + RED)
    assert offers(content, tee="forward") == {"par": ["par", "red par"]}
    assert (pars_on(content, tee="red"), pars_on(content, tee="back")) == (LADIES, MEN)


@pytest.mark.parametrize(
    ("front", "back", "flags", "cause"),
    [
        (
            "Par,White m,Black m",
            "Par,White m,Red m",
            {"tee": "black"},
            'second nine has no tee "black"',
        ),
        (
            "Par,White m,Black m",
            "Par,White m,Note",
            {"tee": "black"},
            'second nine has no tee "black"',
        ),
        (
            "Par,White m,Red m",
            "Par,White m,Black m",
            {"tee": "black"},
            'first nine has no tee "black"',
        ),
        ("Red Par,White m,Red", "Par,White m,Red", {"par": "red"}, 'second nine has no par "red"'),
    ],
)
def test_the_nine_that_lacks_a_tee_or_a_par_is_named(front, back, flags, cause):
    last = "Dogleg" if "Note" in back else 110
    refused = refusal(f"Hole,{front}\n1,4,320,345\nHole,{back}\n10,3,140,{last}", **flags)
    assert refused.startswith(f"its {cause}")
    assert refused.endswith('Choose with --tee "white m"') == ("tee" in flags)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("heading", ["Längd", "Länge", "Longueur"])
def test_a_word_for_length_gives_the_lengths_in_other_languages_too(heading, encoding):
    content = in_rows(f"Par,{heading},Slope", MEN * 2, WHITE + RED, [128] * 3 + [121] * 3)
    assert lengths(content.encode(encoding), tee="red", unit="metres") == RED


def test_the_first_refusal_asks_what_a_later_tee_would_be_asked():
    content = in_rows("Par,Ladies Par,m", MEN * 2, MEN + LADIES, WHITE + RED)
    assert offers(content).keys() == {"tee", "par"}
    assert offers(card("Par,White m,Red m,Blue", MEN, WHITE, RED, BLUE)).keys() == {"tee", "unit"}
