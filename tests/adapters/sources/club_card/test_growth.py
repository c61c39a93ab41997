import pytest

from tests.support.cards import MEN, WHITE, card, lengths, refusal


@pytest.mark.parametrize("heights", [[112, 118, 109], [80, 60, 95], [300, 300, 300]], ids=str)
def test_a_column_that_grows_far_less_with_par_than_another_is_no_tee(heights):
    content = card("Par,White,Elevation (m)", MEN, WHITE, heights)
    assert lengths(content, unit="metres") == WHITE
    assert "it has no tee" in refusal(content, tee="elevation")


def test_one_high_figure_on_a_par_5_does_not_make_a_column_grow():
    content = card("Par,White,Elevation (m)", MEN * 2, WHITE * 2, [90, 70, 150, 80, 75, 60])
    assert lengths(content, unit="metres") == WHITE * 2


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
