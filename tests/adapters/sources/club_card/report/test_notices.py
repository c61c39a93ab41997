import pytest

from adapters.sources.club_card.report.notices import Missing
from tests.support.cards import ACROSS, EIGHTEEN, NINE, PLAIN, numbers_on, remarks, sample, skipped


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
    assert remarks(ACROSS.replace("1,2,3", "1,2,3,Hcp 18")) == [skipped("Hcp 18")]


@pytest.mark.parametrize(
    ("name", "numbers", "lines"),
    [
        ("closed-hole.csv", [10, 11, 12, 14], [Missing([13])]),
        ("score-in-a-gap.csv", [7, 8, 10], [skipped("42"), Missing([9])]),
    ],
)
def test_a_closed_hole_is_named_and_the_others_keep_their_numbers(name, numbers, lines):
    assert (numbers_on(sample(name)), remarks(sample(name))) == (numbers, lines)


@pytest.mark.parametrize(
    ("tables", "lines"),
    [
        ([[1, 2, 5, 7]], [Missing([3, 4, 6])]),
        ([[17, 18, 1, 3]], [Missing([2])]),
        ([[7, 8], [10, 11]], [Missing([9])]),
        ([[1, 2, 3], [1, 3]], [Missing([2], is_on_the_other_nine=True)]),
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
    assert remarks(PLAIN.replace("2,3,140", "Out,4,320")) == [Missing([2])]
    hidden = PLAIN.replace("2,3,140", "Ann,78\nBo,81\nCy,90\nTwo,,140")
    assert remarks(hidden)[1:] == [Missing([2])]
