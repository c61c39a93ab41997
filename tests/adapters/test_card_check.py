"""The warnings: another Par, and sums that the holes do not add up to."""

import pytest

from tests.cards import ACROSS, BACK, EIGHTEEN, FRONT, HOLES, PLAIN, read, sample, warnings


def test_a_par_that_differs_from_the_one_used_is_named():
    assert read(sample("tee-with-own-par.csv")) == (
        HOLES,
        [
            'Read 3 holes: par 12 from "Par", 915 metres from "Red metres".',
            'Warning: "Red Par" differs from "Par", and is not used.'
            " To play it, make it the only Par.",
        ],
    )


def test_each_other_par_is_named_once():
    card = "m,Par,Red Par,Par2\n320,4,5,3\nm,Par,Red Par,Blue Par\n140,3,4,5\n"
    assert [line.split('"')[1] for line in warnings(card)] == ["Red Par", "Par2", "Blue Par"]


@pytest.mark.parametrize(("count", "rest"), [(4, "1 more Par column"), (3000, "2,997 more Par")])
def test_three_other_pars_are_named_and_the_rest_counted(count, rest):
    spares = ",".join(f"Tee {n} Par" for n in range(count))
    *named, last = warnings(f"Par,m,{spares}\n4,320" + ",5" * count)
    assert [line.split('"')[1] for line in named] == ["Tee 0 Par", "Tee 1 Par", "Tee 2 Par"]
    assert last.startswith(f"Warning: The same goes for {rest}")


@pytest.mark.parametrize(
    ("heading", "cells", "count"),
    [
        ("Red Par", "435", 0),
        ("Red Par", "4 5", 0),
        ("Red Par", " 4 ", 1),
        ("To par", "013", 0),
        ("Ann", "444", 0),
    ],
)
def test_only_a_par_that_differs_is_warned_of(heading, cells, count):
    assert len(warnings(ACROSS + ",".join([heading, *cells]))) == count


def test_holes_that_do_not_add_up_are_played_with_both_figures():
    holes, (*_, warning) = read(sample("cell-too-many.csv"))
    assert [hole.length for hole in holes] == [320, 320, 140]
    assert warning == (
        'Warning: holes 1 to 3 add up to 780 metres, but the card says 455 metres ("Out, 12, 455").'
    )


@pytest.mark.parametrize(
    ("row", "figures"),
    [
        ("Total,13,", "par 12, but the card says par 13"),
        ("Total,,91", "915 metres, but the card says 91 metres"),
        ("Totalt,12,1915", "915 metres, but the card says 1,915 metres"),
        ("Totalt,2,915", "par 12, but the card says par 2"),
        ("Totalt,,951", "915 metres, but the card says 951 metres"),
        (",16,1215", "par 12 and 915 metres, but the card says par 16 and 1,215 metres"),
    ],
)
def test_a_wrong_sum_in_any_language_is_warned_of(row, figures):
    [warning] = warnings(PLAIN + row)
    assert f"holes 1 to 3 add up to {figures}" in warning


@pytest.mark.parametrize("mark", ["", ",", ".", " ", "\N{NO-BREAK SPACE}", "'", "’"], ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_sum_may_have_any_mark_before_its_last_three_digits(mark, encoding):
    card = "Hole;Yards;Par\n" + "".join(f"{number};350;4\n" for number in range(1, 10))
    assert warnings(f"{card}1-9;3{mark}150;36".encode(encoding)) == []
    [warning] = warnings(f"{card}1-9;3{mark}100;36".encode(encoding))
    assert "holes 1 to 9 add up to 3,150 yards, but the card says 3,100 yards" in warning


def test_a_sum_is_in_the_unit_of_its_own_nine():
    [warning] = warnings("Hole,Par,m\n1,4,320\nHole,Yards,Par\n2,153,3\n3,498,5\nIn,650,8")
    assert "holes 2 to 3 add up to 651 yards, but the card says 650 yards" in warning


@pytest.mark.parametrize(
    "content",
    [
        EIGHTEEN + "Out,36,2700\nIn,35,2790\nTotal,71,5490",
        "Hole,Par,m\n" + FRONT + "Out,36,2700\n" + BACK + "In,35,2790\nOut,36,2700\nTot,71,5490",
        "Hole,Par,m,Hole,Par,m\n1,4,320,3,5,455\n2,3,140,4,4,300\n,,,In,9,755",
        "Hole,Par,m\n1,4,320\nHole,Par,m\n2,3,140\n3,5,455\nIn,8,595",
        "Hole,Par,m\nTotal,12,915\n" + PLAIN.partition("\n")[2],
        "Hole,Par,m\n1,4,320\nWinter,,330",
        "Hole,Par,m\n1,4,320\n2,3,140\nOut,7,460\nMarkers,150,450",
        "Hole,Par,m\n1,4,320\n2,3,140\nBuggies,6,150",
    ],
)
def test_a_sum_may_cover_either_nine_or_both(content):
    assert warnings(content) == []


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (f"Hole,Par,m\n{FRONT}Out,,2780\n{BACK}Total,,5570", "holes 1 to 9 add up to 2,700"),
        (EIGHTEEN + "In,,2800", "holes 10 to 18 add up to 2,790"),
        (EIGHTEEN + "Total,,5500", "holes 1 to 18 add up to 5,490"),
        (EIGHTEEN + "In,37,", "holes 10 to 18 add up to par 35"),
        (EIGHTEEN + "Total,72,", "holes 1 to 18 add up to par 71"),
        (EIGHTEEN + "Out,37,2700", "holes 1 to 9 add up to par 36"),
        ("Par,m,\n4,320\n3,140\n5,455\n12,91,Out", "holes 1 to 3 add up to 915"),
        (PLAIN.replace("3,5", "Out,7,460\n3,5") + "In,4,455", "hole 3 adds up to par 5"),
    ],
)
def test_the_first_wrong_sum_is_set_against_the_holes_that_it_covers(content, told):
    [warning] = warnings(content)
    assert told in warning
