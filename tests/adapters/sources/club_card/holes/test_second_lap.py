import re

import pytest

from adapters.sources.club_card.report.notices import Missing
from tests.support.cards import (
    EIGHTEEN,
    NINE,
    PLAIN,
    holes_on,
    numbers_on,
    read,
    refusal,
    remarks,
    totals,
)


def for_two_laps(card, label="{}/{}", lap=9):
    return re.sub(r"(?m)^\d+", lambda first: label.format(first[0], int(first[0]) + lap), card)


@pytest.mark.parametrize("label", ["{}/{}", "{} / {}", "Hole {}/{}"])
@pytest.mark.parametrize(
    "sums", ["", "Out,36,2700", "Total,72,5400", "Out,36,2700\nTotalt,72,5400"]
)
def test_a_nine_with_two_numbers_for_each_hole_is_played_twice(label, sums):
    content = for_two_laps(NINE, label) + sums
    holes = holes_on(content)
    assert [hole.number for hole in holes] == [*range(1, 19)]
    assert [hole.par for hole in holes] == [hole.par for hole in holes_on(NINE)] * 2
    assert (totals(content).holes, totals(content).par.figure) == (18, 72)


def test_so_is_a_shorter_lap():
    assert numbers_on(for_two_laps(PLAIN, lap=3)) == [1, 2, 3, 4, 5, 6]


def test_a_total_is_checked_against_both_laps():
    refused = refusal(for_two_laps(NINE) + "Total,72,5500")
    assert refused.startswith("holes 1 to 18 add up to par 72 and 5,400 metres")


def test_a_closed_hole_is_missing_from_both():
    assert remarks(for_two_laps(NINE.replace("4,5,300\n", ""))) == [Missing([4, 13])]


@pytest.mark.parametrize(
    ("row", "slip", "cause"),
    [
        ("3/12,3,300", "3/13,3,300", "hole 13 comes twice"),
        ("9/18,4,300", "9/18,4,300\n,,300", "looks like a hole"),
    ],
)
def test_a_slip_is_still_refused(row, slip, cause):
    assert cause in refusal(for_two_laps(NINE).replace(row, slip))


def test_a_card_that_lists_both_laps_is_played_once():
    assert read(for_two_laps(EIGHTEEN)) == read(EIGHTEEN)
