"""The checks against the rest of the card: its sums, and holes that come twice."""

import pytest

from tests.support.cards import (
    BACK,
    EIGHTEEN,
    FRONT,
    NINE,
    PLAIN,
    holes_on,
    numbers_on,
    refusal,
    remarks,
    skipped,
)


@pytest.mark.parametrize(
    ("row", "figures"),
    [
        ("Total,13,915", "par 13 and 915"),
        ("Total,,100", "par 12 and 100"),
        ("Total,12,917", "par 12 and 917"),
        ("Totalt,12,1915", "par 12 and 1,915"),
        ("Totalt,21,915", "par 21 and 915"),
        (",16,1215", "par 16 and 1,215"),
    ],
)
def test_a_wrong_sum_in_any_language_is_refused_with_both_figures(row, figures):
    said = f"holes 1 to 3 add up to par 12 and 915 metres, but the card says {figures} metres"
    assert refusal(PLAIN + row).startswith(said)


@pytest.mark.parametrize(
    "row",
    [
        *("Total,86", "Total,13,", "Total,,99", "Established,,1921", "Totalt,,951", "Par 4s,5"),
        *("Rating,12,128", "Ladies,13,800", "Record,16,2019", "Juniors,15,700", "Cups,2,915"),
    ],
)
def test_a_row_that_only_resembles_a_sum_is_a_note(row):
    assert remarks(PLAIN + row) == [skipped(row)]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_sum_may_be_off_by_half_a_unit_for_each_hole(sign):
    assert remarks(f"{EIGHTEEN}Total,71,{5490 + sign * 9}") == []
    assert "add up to" in refusal(f"{EIGHTEEN}Total,71,{5490 + sign * 10}")


@pytest.mark.parametrize("mark", ["", ",", ".", " ", "\N{NO-BREAK SPACE}", "'", "’"], ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_sum_may_have_any_mark_before_its_last_three_digits(mark, encoding):
    card = "Hole;Yards;Par\n" + "".join(f"{number};350;4\n" for number in range(1, 10))
    assert remarks(f"{card}1-9;3{mark}150;36".encode(encoding)) == []
    refused = refusal(f"{card}1-9;3{mark}100;36".encode(encoding))
    assert "3,150 yards, but the card says par 36 and 3,100 yards" in refused


def test_a_sum_is_in_the_unit_of_its_own_nine():
    refused = refusal("Hole,Par,m\n1,4,320\nHole,Yards,Par\n2,153,3\n3,498,5\nIn,640,8")
    assert (
        "holes 2 to 3 add up to par 8 and 651 yards, but the card says par 8 and 640 y" in refused
    )


@pytest.mark.parametrize(
    "content",
    [
        EIGHTEEN + "Out,36,2700\nIn,35,2790\nTotal,71,5490",
        "Hole,Par,m\n" + FRONT + "Out,36,2700\n" + BACK + "In,35,2790\nOut,36,2700\nTot,71,5490",
        "Hole,Par,m,Hole,Par,m\n1,4,320,3,5,455\n2,3,140,4,4,300\n,,,In,9,755",
        "Hole,Par,m\n1,4,320\nHole,Par,m\n2,3,140\n3,5,455\nIn,8,595",
        "Hole,Par,m\nTotal,12,915\n" + PLAIN.partition("\n")[2],
        f"Hole,Par,m\n{BACK}{FRONT}Out,36,2700\nIn,35,2790",
        "Hole,Par,m\n7,4,320\n8,3,140\n9,5,455\n10,4,300\nOut,12,915\nIn,4,300",
        NINE + "10,4,300\n11,4,300\n12,4,300\nOut,24,1800\nIn,24,1800",
        NINE + "Out,36,2700\nIn,36,2700\nTotal,72,5400",
    ],
)
def test_a_sum_may_cover_either_nine_or_both(content):
    assert remarks(content) == []


@pytest.mark.parametrize("note", ["Winter,,330", "Markers,150,450", "Buggies,6,150"])
def test_a_note_is_not_set_against_a_short_run(note):
    assert remarks(f"Hole,Par,m\n1,4,320\n2,3,140\nOut,7,460\n{note}") == [skipped(note)]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (f"Hole,Par,m\n{FRONT}Out,,2780\n{BACK}Total,,5570", "1 to 9 add up to par 36 and 2,700"),
        (EIGHTEEN + "In,,2800", "holes 10 to 18 add up to par 35 and 2,790"),
        (EIGHTEEN + "Total,,5500", "holes 1 to 18 add up to par 71 and 5,490"),
        (EIGHTEEN + "Out,37,2700", "holes 1 to 9 add up to par 36"),
        ("Par,m,\n4,320\n3,140\n5,455\n12,951,Out", "holes 1 to 3 add up to par 12 and 915"),
        (PLAIN.replace("3,5", "Out,7,460\n3,5") + "In,4,455", "holes 3 to 3 add up to par 5"),
        ("Hole,Par,m\n1,4,320\n2,3,140\nOut,10,590\n4,5,455", "holes 1 to 2 add up to par 7"),
    ],
)
def test_the_first_wrong_sum_is_set_against_the_holes_that_it_covers(content, told):
    assert told in refusal(content)


@pytest.mark.parametrize("heading", ["Hole", "#", "Hål"])
@pytest.mark.parametrize(
    ("rows", "number"),
    [
        (FRONT + "3,3,300", 3),
        (FRONT.replace("5,4,300\n", "5,4,300\n" * 2), 5),
        (FRONT + FRONT.replace("9,4,300", "9,4,280"), 1),
        ("1,4,320\n2,3,140\n3,5,455\n" * 4, 1),
    ],
    ids=["at the end", "a row twice", "other lengths", "four rounds"],
)
def test_a_hole_that_comes_twice_is_refused(heading, rows, number):
    assert refusal(f"{heading},Par,m\n{rows}").startswith(f"hole {number} comes twice")


def test_a_table_may_go_round_the_very_same_holes_twice():
    assert numbers_on(NINE + FRONT) == [*range(1, 10)] * 2
    assert holes_on(NINE + FRONT) == holes_on(NINE + NINE)
