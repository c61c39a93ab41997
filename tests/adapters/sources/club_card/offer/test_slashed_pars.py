import pytest

from adapters.sources.club_card.report.notices import Total
from tests.support.cards import (
    LADIES,
    MEN,
    PLAIN,
    WHITE,
    card,
    offers,
    pars_on,
    refusal,
    sample,
    totals,
)


@pytest.mark.parametrize(
    "content",
    [
        sample("slashed-pars.csv"),
        sample("slashed-pars.csv").replace(b"/", b" / "),
        sample("slashed-pars.csv").replace(b"12/13", b"12"),
        card("Par,m", ["4/5", "3/3", "5/5"], WHITE),
        card("Men's/Ladies' Par,m", ["4/5", 3, 5], WHITE),
        card("Par W/M,m", ["5/4", 3, 5], WHITE),
        "Hole,Par,m\n1,4/5,320\nOut,4/5,320\nHole,Par,m\n2,3,140\n3,5,455\nTotal,12/13,915",
    ],
)
def test_a_column_with_slashes_is_the_mens_par_and_the_womens(content):
    assert offers(content) == {"par": ["men", "women"]}
    assert (pars_on(content, par="men"), pars_on(content, par="ladies")) == (MEN, LADIES)
    assert totals(content, par="women").par == Total(13, ["Par (women)"])


def test_each_half_of_a_sum_is_checked():
    content = sample("slashed-pars.csv").replace(b"12/13", b"12/14")
    assert pars_on(content, par="men") == MEN
    assert "the card says par 14" in refusal(content, par="women")


def test_a_womens_tee_has_the_womens_figures():
    assert pars_on(card("Par,Ladies m", ["4/5", 3, 5], WHITE)) == LADIES


def test_figures_that_agree_leave_nothing_to_choose():
    assert pars_on(card("Par,m", ["4/4", "3/3", 5], WHITE)) == MEN


def test_a_slash_under_the_mens_own_par_is_refused():
    assert 'par is "4/5"' in refusal(card("Men's Par,m", ["4/5", 3, 5], WHITE))


def test_a_card_without_slashes_has_no_womens_par():
    assert 'it has no par "women"' in refusal(PLAIN + "Played,4/5", par="women")


@pytest.mark.parametrize("par", [None, "men", "women"])
def test_first_figures_that_add_up_to_more_need_a_heading_that_gives_the_order(par):
    refused = refusal(card("Par,m", ["5/4", 3, 5], WHITE), par=par)
    assert ('"Par M/W"' in refused, '"Par W/M"' in refused, "--par" in refused) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(("heading", "mens"), [("Par M/W", LADIES), ("Par W/M", MEN)])
def test_either_heading_that_is_advised_settles_the_order(heading, mens):
    assert pars_on(card(f"{heading},m", ["5/4", 3, 5], WHITE), par="men") == mens


def test_the_figures_are_added_up_over_both_nines():
    content = "Hole,Par,m\n1,5/4,455\nHole,Par,m\n10,4/5,320"
    assert pars_on(content, par="men") == [5, 4]
