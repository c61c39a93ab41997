import re

import pytest

from domain.golf import Hole
from tests.support.cards import MEN, PLAIN, card, holes_on, lengths, refusal, sample


@pytest.mark.parametrize(
    ("yards", "metres"), [(1, 1), (100, 91), (150, 137), (625, 572), (2187, 2000)]
)
def test_yards_are_rounded_to_whole_metres(yards, metres):
    assert holes_on(f"par,white yards\n4,{yards}") == (Hole(1, 4, metres),)


@pytest.mark.parametrize("footer", ["18,holes", "18,72,6200", "3,holes,915"])
def test_a_row_that_may_be_no_hole_is_quoted(footer):
    assert f'Correct "{footer.replace(",", ", ")}", or delete it' in refusal(PLAIN + footer)


@pytest.mark.parametrize(
    "played", [[12], [12, 14, 20], [35, 200, 200], [41, 320, 455], [140, 320, 800], [810, 820, 140]]
)
def test_a_short_course_or_a_very_long_one_plays(played):
    assert lengths(card("Par,m", [3] * len(played), played)) == played


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ([40, 201, 201], '"40"; that is far too short'),
        ([801, 140, 799], '"801"; that is far too long'),
    ],
)
def test_a_length_that_is_out_of_scale_with_the_middle_hole_is_refused(typed, told):
    assert refusal(card("Par,m", MEN, typed)).startswith(f"hole 1's length is {told}")


def test_a_stroke_index_that_has_slipped_under_a_tee_is_refused():
    refused = refusal(sample("slipped-row.csv"), tee="red", unit="metres")
    assert refused.startswith('hole 2\'s length is "17"')


def test_one_refusal_names_up_to_five_bad_cells():
    refused = refusal(
        card("Hole,Par,m", range(1, 10), "4x6444444", [320, 14, "x"] + [300, "3OO"] * 3)
    )
    assert re.findall(r"(\d)'s (\w+)", refused) == [
        *(("2", "par"), ("2", "length"), ("3", "par"), ("3", "length"), ("5", "length"))
    ]
    assert '… and 2 more faults. Correct "2, x, 14", "3, 6, x" and "5, 4, 3OO", or' in refused
