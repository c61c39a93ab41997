"""The holes that were read, against the rows that were skipped and the card's own figures."""

import pytest

from domain.golf import Hole
from tests.cards import ACROSS, HOLES, PLAIN, holes_on, notice, read, refusal, sample

FRONT = "".join(f"{number},4,300\n" for number in range(1, 10))
BACK = "".join(f"{number},4,310\n" for number in range(10, 19))
EIGHTEEN = "Hole,Par,m\n" + FRONT + BACK


def warnings(content):
    return read(content)[1][1:]


def with_hole(number, row):
    rows = PLAIN.splitlines()
    rows[number] = row
    return "\n".join(rows)


def left_over(content):
    row, _, rest = refusal(content).partition(" looks like a hole")
    assert rest, row
    return row.strip('"').replace(", ", ",")


@pytest.mark.parametrize(
    ("number", "row"),
    [(1, "1 4,410"), (2, "2.3,140"), (2, "2 *,4/5,140"), (3, "3 (Out),5,455"), (3, "3.5,455")],
)
def test_a_skipped_row_with_a_par_and_a_length_is_refused_and_quoted(number, row):
    assert left_over(with_hole(number, row)) == row
    assert left_over(PLAIN + row) == row


@pytest.mark.parametrize("row", ["Dogleg,4,320", "x,1,,4,320"])
def test_a_hole_that_slipped_by_a_column_is_left_over(row):
    assert left_over(f"Hole,Note,Par,m,Index\n{row}\n2,,3,140") == row.replace(",,", ",")


@pytest.mark.parametrize("row", ["2 (new),4/5,140", "2 (Out),4/5,140", ",4/5,140"])
def test_a_par_for_men_and_ladies_marks_a_hole_wherever_it_stands(row):
    assert left_over(PLAIN + row) == row.lstrip(",")


def test_a_number_and_a_length_in_one_cell_are_left_over():
    assert left_over("Hole,m,Par\n1.320,4\n2,140,3") == "1.320,4"


@pytest.mark.parametrize(("number", "row"), [(1, "1 (new)"), (2, "Two"), (3, "3 (new)")])
def test_a_length_where_a_hole_is_missing_is_left_over(number, row):
    assert left_over(with_hole(number, f"{row},,410")) == f"{row},410"


def test_a_length_pushed_past_the_last_hole_is_left_over():
    assert left_over(ACROSS.replace("320", "320,320")) == "455"


def test_the_last_length_typed_twice_pushes_nothing_out():
    assert holes_on(ACROSS.replace("455", "455,455")) == HOLES


def test_a_hole_of_a_putting_course_is_left_over_too():
    assert left_over("Hole,Par,m\n1,3,12\n2.3,14\n3,3,20") == "2.3,14"


def test_a_hole_under_the_heading_of_a_sum_is_left_over():
    assert left_over("Hole,1,2,Out\nPar,4,3,5,12\nm,320,140,455,915") == "Out,5,455"


def test_an_index_that_equals_the_par_so_far_makes_no_sum_of_a_hole():
    assert left_over("Hole,m,Par,Index\n1,320,4\n2,140,3\n3.455,5,7") == "3.455,5,7"


def test_a_length_that_equals_one_holes_makes_no_sum_of_a_hole():
    assert left_over(with_hole(2, "2 *,4/5,320")) == "2 *,4/5,320"


@pytest.mark.parametrize(
    "row",
    [
        *("Slope,,128", "Rating,71.3,128", "Rating,72,128", ",71.3,128", "18 holes,35.4,128"),
        *("Rating,,71.3\n,,128", "Stimp,9.5,128", "Markers,100,150,200", "Established,,1921"),
        *("* Hole 4 plays 320 m", "4) 150 m markers show the centre", "4 balls,2024"),
        *(
            "4 balls,,20",
            "Tel,,,,4,128",
            "Winter tee,,345",
            "Altitude,,1200",
            "4 *,150 m markers show the centre",
        ),
    ],
)
def test_a_rating_or_a_footnote_is_neither_a_hole_nor_a_sum(row):
    assert read(PLAIN + row) == (HOLES, [notice(PLAIN)])


@pytest.mark.parametrize("label", ["9 hole slope", "9-Hole Slope"])
def test_a_count_of_holes_is_not_the_number_of_a_missing_hole(label):
    assert len(holes_on(f"Hole,Par,m\n{label},,128\n{BACK}")) == 9
    assert len(holes_on(EIGHTEEN.replace("18,4,310", "18 holes,71.3,128"))) == 17


def test_the_slope_after_a_rating_is_no_length():
    assert holes_on("Hole,Index,Par,m\n1,7,4,320\nCR/Slope,4,,69.5/125") == HOLES[:1]


def test_after_18_holes_only_a_numbered_row_can_be_left_over():
    assert len(holes_on(EIGHTEEN + "Hcp,85,4")) == 18
    assert left_over(EIGHTEEN + "18 *,4/5,140") == "18 *,4/5,140"


@pytest.mark.parametrize("row", ["", "Closed", "2 closed,,", "Closed,,,140"])
def test_a_closed_hole_may_be_missing(row):
    assert holes_on(with_hole(2, row)) == (HOLES[0], HOLES[2])


@pytest.mark.parametrize("row", ["Out,7,461", "Ut,7,461", "Ut,8,460", "Ut,,460", "Ut,7,"])
def test_a_sum_beside_a_closed_hole_is_no_hole(row):
    card = f"Hole,Par,m\n1,4,320\n2,3,140\n{row}\n4,5,455"
    assert holes_on(card) == (*HOLES[:2], Hole(4, 5, 455))


def test_out_is_no_hole_even_if_it_still_counts_a_closed_one():
    assert len(holes_on("Hole,Par,m\n1,4,320\n2,3,140\nOut,10,590\n4,5,455")) == 3


def test_thousands_in_a_sum_are_not_a_par_and_a_length():
    card = "Hole;m;Par\n" + "".join(f"{number};400;4\n" for number in range(1, 10))
    assert warnings(card + "1-9;3 600;36") == []
    assert "the card says 3,610 metres" in warnings(card + "1-9;3.610;36")[0]


@pytest.mark.parametrize("title", ["Player,Ann,Hcp,14,Strokes,4", "Player,Ann,Slope,128,Strokes,4"])
def test_a_title_with_a_4_above_par_is_no_hole(title):
    card = "Hole,Metres,Red,Index,Ann,Par\n1,320,300,7,5,4"
    assert holes_on(f"{title}\n{card}") == holes_on(f"Hcp,14,,,,4\n{card}") == HOLES[:1]


def test_a_hole_above_the_headings_is_refused_and_quoted():
    assert '"9, 4, 300" comes before the headings' in refusal(
        "9,,4,300\nHole,Index,Par,m\n1,7,4,320"
    )


def test_a_title_with_a_slope_above_the_lengths_is_no_hole():
    assert holes_on("Slope,,128\n" + PLAIN) == HOLES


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
    nine = "Par,m,Red Par,Par2\n4,320,5,3\n"
    assert [line.split('"')[1] for line in warnings(nine + nine)] == ["Red Par", "Par2"]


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
    holes, (_, warning) = read(sample("cell-too-many.csv"))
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
        ("Totalt,,951", "915 metres, but the card says 951 metres"),
        (",16,1215", "par 12 and 915 metres, but the card says par 16 and 1,215 metres"),
    ],
)
def test_a_wrong_sum_in_any_language_is_warned_of(row, figures):
    [warning] = warnings(PLAIN + row)
    assert f"holes 1 to 3 add up to {figures}" in warning


@pytest.mark.parametrize(
    "content",
    [
        EIGHTEEN + "Out,36,2700\nIn,36,2790\nTotal,72,5490",
        "Hole,Par,m\n" + FRONT + "Out,36,2700\n" + BACK + "In,36,2790\nOut,36,2700\nTot,72,5490",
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
        (EIGHTEEN + "In,37,", "holes 10 to 18 add up to par 36"),
        (EIGHTEEN + "Total,71,", "holes 1 to 18 add up to par 72"),
        (EIGHTEEN + "Out,35,2700", "holes 1 to 9 add up to par 36"),
        ("Par,m,\n4,320\n3,140\n5,455\n12,91,Out", "holes 1 to 3 add up to 915"),
        (PLAIN.replace("3,5", "Out,7,460\n3,5") + "In,4,455", "hole 3 adds up to par 5"),
    ],
)
def test_the_first_wrong_sum_is_set_against_the_holes_that_it_covers(content, told):
    [warning] = warnings(content)
    assert told in warning
