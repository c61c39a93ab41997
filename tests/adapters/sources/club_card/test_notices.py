"""The plain lines after the totals: the skipped notes, and holes that are left out."""

import pytest

from tests.support.cards import ACROSS, EIGHTEEN, NINE, PLAIN, numbers_on, read, remarks, sample

NINE_READ = 'Read 9 holes: par 36 from "Par", 2,917 metres from "Metres".'


@pytest.mark.parametrize(
    ("name", "totals", "line"),
    [
        (
            "nine-with-notes.csv",
            NINE_READ,
            'Skipped 5 notes: "3 ball, 3:45", "14/05/2026, 09:48", "Anna, 78, 5, 73" and 2 more.',
        ),
        (
            "six-with-a-time.csv",
            'Read 6 holes: par 23 from "Par", 1,733 metres from "Metres".',
            'Skipped 1 note: "07:54, Tee time".',
        ),
    ],
)
def test_one_more_line_says_what_the_totals_do_not_show(name, totals, line):
    assert read(sample(name))[1] == [totals, line]


def test_three_skipped_rows_are_all_quoted():
    told = remarks(PLAIN + "Ann,78\nSigned\nBo,81\nCy,90")
    assert told == ['Skipped 3 notes: "Ann, 78", "Bo, 81" and "Cy, 90".']


@pytest.mark.parametrize(
    "row",
    [
        *("Please replace divots", "NET,,", "Out,12,915", "Total,,,85", ",,,Out,85"),
        *("Ut,12,915", "Ut,12,", "Ut,,915", ",12,915", "1-3,12,915"),
    ],
)
def test_a_sum_or_a_row_without_a_figure_is_skipped_without_a_word(row):
    assert remarks(PLAIN + row) == []


def test_a_title_is_skipped_without_a_word():
    assert remarks("Heron Marsh,1921\n" + PLAIN) == []


@pytest.mark.parametrize("content", [NINE + NINE, EIGHTEEN, "Par,m\n4,300\n4,300"])
def test_two_tables_may_share_their_numbers_and_two_holes_their_figures(content):
    assert remarks(content) == []


def test_a_skipped_column_is_not_called_a_row():
    assert remarks(ACROSS.replace("1,2,3", "1,2,3,Hcp 18")) == ['Skipped 1 note: "Hcp 18".']


@pytest.mark.parametrize(
    ("name", "numbers", "lines"),
    [
        ("closed-hole.csv", [10, 11, 12, 14], ["Hole 13 is not on the card."]),
        ("score-in-a-gap.csv", [7, 8, 10], ['Skipped 1 note: "42".', "Hole 9 is not on the card."]),
    ],
)
def test_a_closed_hole_is_named_and_the_others_keep_their_numbers(name, numbers, lines):
    assert (numbers_on(sample(name)), remarks(sample(name))) == (numbers, lines)


@pytest.mark.parametrize(
    ("tables", "lines"),
    [
        ([[1, 2, 5, 7]], ["Holes 3, 4 and 6 are not on the card."]),
        ([[17, 18, 1, 3]], ["Hole 2 is not on the card."]),
        ([[7, 8], [10, 11]], ["Hole 9 is not on the card."]),
        ([[1, 2, 3], [1, 3]], ["Hole 2 is not on both nines."]),
        ([[1, 3, 2, 4]], []),
        ([[3, 4]], []),
        ([[0, 2, 3, 19, 27]], []),
    ],
    ids=str,
)
def test_one_line_names_the_numbers_that_are_skipped_within_1_to_18(tables, lines):
    card = "".join("Hole,Par,m\n" + "".join(f"{n},4,300\n" for n in table) for table in tables)
    assert remarks(card) == lines


def test_a_hole_that_passes_for_a_sum_or_is_not_quoted_is_still_named():
    assert remarks(PLAIN.replace("2,3,140", "Out,4,320")) == ["Hole 2 is not on the card."]
    hidden = PLAIN.replace("2,3,140", "Ann,78\nBo,81\nCy,90\nTwo,,140")
    assert remarks(hidden)[1:] == ["Hole 2 is not on the card."]
