import pytest

from tests.support.cards import HOLES, MEN, WHITE, card, holes_on, lengths, offers, sample


@pytest.mark.parametrize(
    ("pars", "white", "red"),
    [
        ([4, 5], [440, 450], [380, 440]),
        ([3, 5], [200, 440], [60, 400]),
        ([3, 3], [180, 120], [100, 110]),
    ],
)
def test_a_tee_that_grows_less_than_another_is_still_a_tee(pars, white, red):
    assert lengths(card("Par,White m,Red", pars, white, red)) == white


@pytest.mark.parametrize("heights", [[112, 118, 109], [80, 60, 95], [300, 300, 300]], ids=str)
def test_a_column_that_grows_far_less_than_another_is_played_only_if_asked_for(heights):
    content = card("Par,White,Elevation (m)", MEN, WHITE, heights)
    assert offers(content, unit="metres") == {"tee": ["white", "elevation m"]}
    assert lengths(content, tee="elevation") == heights


def test_one_high_figure_on_a_par_5_does_not_make_a_column_grow():
    content = card("Par,White,Elevation (m)", MEN * 2, WHITE * 2, [90, 70, 150, 80, 75, 60])
    assert "tee" in offers(content, unit="metres")


@pytest.mark.parametrize("headings", ["Red m,White", "Red,White", "Red m,White m"])
def test_a_short_tee_is_never_hidden(headings):
    content = card(f"Par,{headings}", [3, 4, 3], [150, 200, 140], [160, 330, 165])
    assert offers(content, unit="metres") == {"tee": headings.lower().split(",")}


def test_the_sample_with_an_elevation_needs_the_tee():
    assert offers(sample("elevation.csv")).keys() == {"tee", "unit"}
    assert holes_on(sample("elevation.csv"), tee="white", unit="metres") == HOLES
