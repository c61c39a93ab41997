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


@pytest.mark.parametrize(
    "label",
    [
        *("Hole {} & {}", "{}&{}", "{} + {}", "{} and {}", "{}-{}", "{} – {}", "{}—{}"),
        *("HOLE {} AND {}", "Hole #{} & {}", "{} & {} Burn", "Hole {}-{}: The Burn"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_two_numbers_that_are_nine_apart_may_be_joined_in_other_ways(label, encoding):
    content = for_two_laps(NINE, label).encode(encoding)
    assert numbers_on(content) == [*range(1, 19)]
    assert read(content) == read(for_two_laps(NINE))


def test_the_higher_number_may_come_first_as_with_a_slash():
    assert numbers_on(for_two_laps(NINE, "{1} & {0}")) == [*range(10, 19), *range(1, 10)]


@pytest.mark.parametrize(("label", "lap"), [("{} ({})", 9), ("{}-{}", 8), ("{} & {}", 10)])
def test_any_other_pair_is_one_lap(label, lap):
    assert holes_on(for_two_laps(NINE, label, lap)) == holes_on(NINE)


def test_1_to_9_is_still_a_sum():
    content = for_two_laps(NINE, "{}-{}")
    assert read(content + "1-9,36,2700") == read(content)
    assert refusal(content + "1-9,36,2800").startswith("holes 1 to 9 add up to par 36 and 2,700")


@pytest.mark.parametrize("label", ["3/12", "3-12"])
def test_a_pair_among_plain_numbers_is_refused(label):
    assert refusal(NINE.replace("\n3,", f"\n{label},")).startswith(f'hole 3\'s number is "{label}"')
