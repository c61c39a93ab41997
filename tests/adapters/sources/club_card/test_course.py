import pytest

from domain.golf import Hole
from tests.support.cards import HOLES, PLAIN, holes_on, refusal


@pytest.mark.parametrize(
    ("yards", "metres"), [(1, 1), (100, 91), (150, 137), (625, 572), (2187, 2000)]
)
def test_yards_are_rounded_to_whole_metres(yards, metres):
    assert holes_on(f"par,white yards\n4,{yards}") == (Hole(1, 4, metres),)


@pytest.mark.parametrize("footer", ["18,holes", "18,72,6200", "3,holes,915"])
def test_a_row_that_may_be_no_hole_is_quoted(footer):
    assert f'Correct "{footer.replace(",", ", ")}", or delete it' in refusal(PLAIN + footer)


def test_a_practice_hole_of_12_metres_plays():
    assert holes_on("Hole,Par,Metres,Index\n1,3,12,7") == (Hole(1, 3, 12),)
    assert holes_on(PLAIN + "4,3,12") == (*HOLES, Hole(4, 3, 12))
