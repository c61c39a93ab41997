import pytest

from tests.support.cards import LADIES, MEN, RED, WHITE, card, holes_on, refusal


def test_thousands_of_par_headings_are_refused():
    assert "it has 4,990 holes" in refusal("Par," * 4990 + "\n" + "4," * 4990)


def tables(*each):
    return "\n".join(card("Hole,Par,m", *columns) for columns in each)


def test_two_tables_of_the_same_holes_with_other_lengths_are_never_joined():
    refused = refusal(tables(([1, 2, 3], MEN, WHITE), ([1, 2, 3], LADIES, RED)))
    assert refused.endswith("Keep one table. If the second is another nine, number it from 10.")
    assert "two tees" in refusal(card("Par,m", MEN, WHITE) + "\n" + card("Par,m", MEN, RED))


@pytest.mark.parametrize(
    "second", [([10, 11, 12], MEN, RED), ([1, 2, 3], [3, 4, 5], RED), ([1, 2, 3], MEN, WHITE)]
)
def test_other_numbers_other_par_3s_or_the_same_lengths_make_a_second_nine(second):
    assert len(holes_on(tables(([1, 2, 3], MEN, WHITE), second))) == 6


def test_tables_without_a_par_3_are_the_same_holes_only_by_their_numbers():
    assert "two tees" in refusal(tables(([1], [4], [320]), ([1], [5], [455])))
    assert len(holes_on("Par,m\n4,320\nPar,m\n5,455")) == 2
