import pytest

from adapters.sources.club_card.report.notices import Total
from tests.support.cards import LADIES, MEN, WHITE, card, offers, pars_on, refusal, sample, totals


@pytest.mark.parametrize("flags", [{}, {"par": "red"}])
@pytest.mark.parametrize(
    "content",
    [
        sample("par-where-it-differs.csv"),
        "Red Par,Hole,Par,Red m\n5,1,4,320\n,2,3,140\n,3,5,455",
        sample("par-where-it-differs.csv") + b"Total,12,915,",
        sample("par-where-it-differs.csv") + b"Total,12,915,13",
        "Hole,1,2\nPar,4,3\nRed Par,5,\nRed m,320,140\nHole,3\nPar,5\nRed Par,\nRed m,455",
    ],
)
def test_a_par_that_is_given_only_where_it_differs_is_filled_from_the_plain_one(content, flags):
    assert pars_on(content, **flags) == LADIES
    assert totals(content, **flags).par == Total(13, ["Red Par", "Par"])


def test_a_gap_in_a_par_that_also_repeats_the_plain_one_is_a_slip():
    content = card("Par,Red Par,Red m", MEN, [5, "", 5], WHITE)
    assert refusal(content).startswith("hole 2's par is empty")


def test_a_par_without_gaps_is_its_own_even_if_it_differs_on_every_hole():
    assert totals("Par,Red Par,Red m\n4,5,400").par == Total(5, ["Red Par"])


def test_pars_with_one_heading_are_numbered_in_the_cards_order():
    content = card("Hole,Par,White m,Par,Red", "123", ["", 3, 5], WHITE, LADIES, WHITE)
    assert pars_on(content, par="2") == LADIES
    assert pars_on(sample("repeated-headings.csv"), tee="white", par="2") == [4, 3, 4]


def test_their_numbers_are_not_taken_for_the_names_of_tees():
    content = card("Hole,1,Par,2,Par", "123", WHITE, MEN, WHITE, LADIES)
    assert offers(content, tee="2", unit="metres") == {"par": ["1", "2"]}
