import pytest

from adapters.sources.club_card.report.notices import Total, Totals
from tests.support.cards import (
    HOLES,
    beside,
    card,
    holes_on,
    offers,
    pars_on,
    refusal,
    sample,
    totals,
)

SAME_HEADINGS = "Give both nines the same headings."


@pytest.mark.parametrize(
    ("headings", "numbers"),
    [
        ("Hole2,Par2,m2", [10, 11, 12]),
        ("Hole,Par (back),m", [10, 11, 12]),
        ("Back,P,L", [10, 11, 12]),
        ("Hole,Par in,m", [4, 5, 6]),
        ("Hole,Par in,m", [4, "", ""]),
        ("Hole2,Par2,m2", [1, 2, 3]),
    ],
)
def test_a_second_nine_under_other_headings_is_told_only_to_repeat_them(headings, numbers):
    refused = refusal(beside(headings, numbers, [4, 4, 4], [300, 310, 320]))
    assert refused.startswith("it seems to have a second nine under other headings Its")
    assert refused.endswith(SAME_HEADINGS)


@pytest.mark.parametrize(
    "content",
    [
        "Par,m,Par2,White\n4,320,3,140",
        "m,Par,White,Par (back)\n320,4,140,3",
        "Par,m,#,Par in,White\n4,320,2,3,140",
        "Hole,Par,m,Hole,Par out,White\n10,4,320,1,3,140",
        "Hole,1,2\nPar,4,3\nm,320,140\nHole,10,11\nPar (back),5,4\nm,455,300",
    ],
)
def test_a_second_nine_is_found_in_any_layout(content):
    assert SAME_HEADINGS in refusal(content)


def test_a_second_nine_is_found_though_one_of_its_holes_is_closed():
    assert SAME_HEADINGS in refusal(sample("nines-headed-apart.csv").replace(b",17,", b",18,"))


@pytest.mark.parametrize(
    "content",
    [
        sample("mistyped-par-heading.csv"),
        sample("mistyped-par-heading.csv").replace(b"4,5,6", b"1,2,3"),
        beside("Hole,Pr,White", [1, 2, 3], [3, 4, 4], [150, 330, 340]),
        beside("Hole,White", [10, 11, 12], [150, 330, 340]),
        beside("Hole No,White", [10, 11, 12], [150, 330, 340]),
        beside("Hole,m,Pr", [4, 5, 6], [516, 571, 589], [5, 5, 5]).replace("Hole", "Hål"),
        ",1,2,3\nPr,4,3,5\nm,320,140,455\n,10,11,12\nPar,3,4,4\nLength,150,330,340",
    ],
)
def test_a_second_hole_heading_needs_a_par_of_its_own(content):
    assert SAME_HEADINGS in refusal(content)


def test_a_second_nine_without_numbers_is_known_by_lengths_that_fit_only_its_own_par():
    def card(pars):
        holes = {"3": "3,140", "4": "4,320", "5": "5,455"}
        rows = enumerate(zip("443544354", pars, strict=True), 1)
        return "Hole,Par,m,Par in,White\n" + "".join(
            f"{n},{holes[a]},{holes[b]}\n" for n, (a, b) in rows
        )

    assert SAME_HEADINGS in refusal(card("534434543"))
    assert len(holes_on(card("453544344"), par="par")) == 9


def test_a_par_that_only_raises_holes_starts_no_second_nine():
    holes = zip(
        "444455444", "455555454", [242, 413, 431, 417, 461, 430, 247, 413, 291], strict=True
    )
    card = "".join(f"{n},{par},{ladies},{m}\n" for n, (par, ladies, m) in enumerate(holes, 1))
    assert len(holes_on("Hole,Par,Ladies Par,m\n" + card)) == 9


def test_the_second_try_plays_both_nines():
    edited = sample("nines-headed-apart.csv").replace(b"2,Par2,White2", b",Par,White")
    assert totals(edited.replace(b"White", b"m")).par.figure == 72


@pytest.mark.parametrize(
    "content",
    [
        beside("Hole,Red,Ann,Bo", [1, 2, 3], [300, 120, 430], [4, 3, 6], ["", "", ""]),
        beside("Hole,Red", ["Burn", "Oak", "Home"], [300, 120, 430]),
        beside("Hole", [10, 11, 12]),
        beside("Par (back),Back", [4, 3, 5], [350, 160, 490]),
        beside("Hole,Ladies' Par,Red", [1, 2, 3], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Bo,Red", [4, 5, 6], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Bo,Red", [10, "", ""], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Red Par,Red", [4, 2, 10], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Red Par,Red", [10, 2, 6], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Red Par,Red", [6, 7, 8], [4, 3, 5], [300, 120, 430]),
        beside("Index,Red Par,Red", [4, 5, 6], [4, 3, 5], [300, 120, 430]),
        beside("Marker,Red Par,Red", ["", "", ""], [4, 3, 5], [300, 120, 430]),
        beside("Ann,Bo,Red,To par", [4, 5, 6], [4, 3, 5], [300, 120, 430], [0, 2, 1]),
        beside("Second time,Red", [10, 11, 12], [300, 120, 430]),
        beside("Second time,Ann", [10, 11, 12], [4, 3, 5]),
        "Par,m,Ladies' Par,Red\n4,320,4,300\n3,140,3,120\n5,455,5,430",
        "Par,m,Par for tee 4,Red\n4,320,4,300\n3,140,3,120\n5,455,5,430",
        "Par,m,Par2\n4,320,4\n3,140,3\n5,455,5",
        "Hole,Second time,Par,m\n1,10,4,320\n2,11,3,140\n3,12,5,455",
    ],
)
def test_another_tee_or_a_players_scores_are_no_second_nine(content):
    assert holes_on(content) == HOLES


def test_a_lower_par_is_no_second_nine_once_the_tee_and_the_par_are_named():
    content = sample("lower-red-par.csv")
    assert offers(content) == {
        "tee": ["white m", "red"],
        "par": ["par", "red par"],
        "unit": ["metres", "yards"],
    }
    assert offers(content, tee="white").keys() == {"par"}
    assert offers(content, par="par").keys() == {"tee", "unit"}
    assert totals(content, tee="white", par="par") == Totals(
        9, Total(30, ["Par"]), {"metres": Total(1735, ["White m"])}
    )


def test_the_plain_par_is_no_second_nines_for_being_lower_than_the_womens():
    pars, womens = "333333444", "444444444"
    content = card("Par,Ladies Par,Ladies m", pars, womens, [200] * 6 + [320] * 3)
    assert sum(pars_on(content.replace("3,4,200", "3,3,250", 1))) == 35


@pytest.mark.parametrize(
    "content",
    [
        card("Elevation,Hole,Par,m", [80, 95, 70], [10, 11, 12], "435", [320, 140, 455]),
        beside("id,Anna,Carry", [10, 11, 12], [5, 3, 5], [120, 60, 150]),
    ],
    ids=["its own hole numbers", "an id"],
)
def test_a_count_that_is_known_to_be_something_else_starts_no_second_nine(content):
    assert len(holes_on(content)) == 3
