import pytest

from tests.support.cards import HOLES, MEN, card, holes_on, lengths, offers, sample


@pytest.mark.parametrize(
    ("pars", "enough", "too_little"),
    [
        ([3, 5], [200, 330], [200, 329]),
        ([3, 4], [200, 310], [200, 309]),
        ([4, 5], [310, 330], [310, 329]),
    ],
)
def test_lengths_grow_by_a_least_ratio(pars, enough, too_little):
    assert lengths(card("Par,Back m", pars, enough)) == enough
    assert "tee" in offers(card("Par,Back m", pars, too_little))


def test_where_all_holes_have_one_par_any_figures_pass():
    assert lengths(card("Par,Back m", "33", [180, 120])) == [180, 120]


def test_one_high_figure_on_a_par_5_does_not_make_a_column_grow():
    assert "tee" in offers(card("Par,Elevation (m)", MEN * 2, [90, 70, 150, 80, 75, 60]))


@pytest.mark.parametrize("headings", ["Red,White", "Red m,White m"])
def test_a_short_tee_is_never_hidden(headings):
    content = card(f"Par,{headings}", [3, 4, 3], [150, 200, 140], [160, 330, 165])
    assert offers(content, unit="metres") == {"tee": headings.lower().split(",")}


def test_the_sample_with_an_elevation_needs_the_tee():
    assert offers(sample("elevation.csv")).keys() == {"tee", "unit"}
    assert holes_on(sample("elevation.csv"), tee="white", unit="metres") == HOLES
