import pytest

from tests.support.cards import HOLES, MEN, card, holes_on, lengths, offers, refusal, sample

HEAD_THEM = 'Head the lengths "Metres" or "Yards".'


def in_rows(heading, pars, figures):
    """Two tees, with the same figures."""
    holes = len(pars)
    names, numbers = ["White"] * holes + ["Red"] * holes, [*range(1, holes + 1)] * 2
    return card(f"Tee,Hole,Par,{heading}", names, numbers, pars * 2, figures * 2)


@pytest.mark.parametrize(
    ("pars", "enough", "too_little"),
    [
        ([3, 5], [200, 330], [200, 329]),
        ([3, 4], [200, 310], [200, 309]),
        ([4, 5], [310, 330], [310, 329]),
    ],
)
def test_lengths_grow_by_a_least_ratio(pars, enough, too_little):
    assert lengths(in_rows("Back m", pars, enough), tee="red") == enough
    assert refusal(in_rows("Back m", pars, too_little), tee="red").endswith(HEAD_THEM)


@pytest.mark.parametrize("tee", [None, "red"])
@pytest.mark.parametrize(("pars", "figures"), [(MEN, [170, 120, 165]), ([4, 4], [240, 400])])
def test_figures_that_show_no_growth_need_a_plain_heading(pars, figures, tee):
    refused = refusal(in_rows("Carry (m)", pars, figures), tee=tee)
    assert 'the figures under "Carry (m)" may not be the holes\' lengths' in refused
    assert refused.endswith(HEAD_THEM)
    assert lengths(in_rows("Metres", pars, figures), tee="red") == figures


def test_one_high_figure_on_a_par_5_does_not_make_a_column_grow():
    content = in_rows("Elevation (m)", MEN * 2, [90, 70, 150, 80, 75, 60])
    assert refusal(content, tee="red").endswith(HEAD_THEM)


@pytest.mark.parametrize("headings", ["Red,White", "Red m,White m"])
def test_a_short_tee_is_never_hidden(headings):
    content = card(f"Par,{headings}", [3, 4, 3], [150, 200, 140], [160, 330, 165])
    assert offers(content, unit="metres") == {"tee": headings.lower().split(",")}


def test_the_sample_with_an_elevation_needs_the_tee():
    assert offers(sample("elevation.csv")).keys() == {"tee", "unit"}
    assert holes_on(sample("elevation.csv"), tee="white", unit="metres") == HOLES
