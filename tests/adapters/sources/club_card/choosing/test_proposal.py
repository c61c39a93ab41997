from itertools import product

import pytest

from tests.support.cards import (
    HOLES,
    MEN,
    PLAIN,
    RED,
    WHITE,
    card,
    holes_on,
    offers,
    refusal,
    sample,
)

NEED_FLAGS = {
    "no-unit.csv": {"unit": "metres"},
    "mens-index.csv": {"unit": "yards"},
    "tees.csv": {"tee": "yellow", "unit": "metres"},
    "numbered-tees.csv": {"tee": "52", "unit": "metres"},
    "similar-tees.csv": {"tee": "red", "unit": "metres"},
    "men-or-metres.csv": {"tee": "white", "unit": "yards"},
    "row-for-each-tee.csv": {"tee": "white"},
    "two-pars.csv": {"tee": "white", "unit": "yards", "par": "men's par"},
    "men-and-ladies.csv": {"tee": "white", "unit": "yards"},
    "slashed-pars.csv": {"par": "men"},
    "red-and-ladies.csv": {"tee": "red", "par": "par"},
    "repeated-headings.csv": {"tee": "white", "par": "1"},
    "carry.csv": {"tee": "red", "unit": "metres"},
    "export-with-ids.csv": {"tee": "red"},
}


@pytest.mark.parametrize("name", NEED_FLAGS)
def test_a_sample_plays_with_its_flags_and_with_any_that_its_refusal_offers(name):
    content, flags = sample(name), NEED_FLAGS[name]
    assert holes_on(content, **flags) == HOLES
    offered = offers(content)
    assert offered.keys() == flags.keys()
    choices = [dict(zip(offered, values, strict=True)) for values in product(*offered.values())]
    assert len({holes_on(content, **choice) for choice in choices}) == len(choices) > 1


@pytest.mark.parametrize(
    ("headings", "name", "cause"),
    [
        ("White,Red", "green", 'it has no tee "green"'),
        ("White,Red", "whi", 'it has no tee "whi"'),
        ("White,Red", "par", 'it has no tee "par"'),
        ("blue_red,red_white", "red", "it has more than one tee"),
        ("white_m,white_w", "white", "it has more than one tee"),
        ("White m,Red m", None, "it has more than one tee"),
    ],
)
def test_a_name_that_picks_no_single_tee_is_refused_with_the_choices(headings, name, cause):
    content = card(f"Par,{headings}", MEN, WHITE, RED)
    assert refusal(content, tee=name, unit="metres").startswith(cause)
    assert offers(content, tee=name, unit="metres") == {"tee": headings.lower().split(",")}


def test_two_tees_under_one_heading_must_be_renamed():
    content = card("Par,White,white", MEN, WHITE, RED)
    assert 'headed "White"' in refusal(content, tee="white", unit="metres")


def test_the_flags_apply_to_both_nines():
    content = "Hole,Par,White,Red\n1,4,320,275\n2,3,140,110\nHole,Red,White,Par\n3,390,455,5"
    assert holes_on(content, tee="white", unit="metres") == HOLES
    assert offers(content) == {"tee": ["white", "red"], "unit": ["metres", "yards"]}


def test_the_only_tee_may_be_named():
    assert holes_on(PLAIN, tee="metres") == HOLES


def test_a_named_tee_in_the_other_unit_is_told_just_that():
    refused = refusal(card("Par,White m,Red m", MEN, WHITE, RED), tee="red", unit="yards")
    assert refused.startswith('"Red m" is not in yards Its')


@pytest.mark.parametrize(
    ("name", "flags"),
    [("green-depths.csv", {"tee": "white"}), ("combined-tee.csv", {"tee": "b/w", "par": "par"})],
)
def test_a_sample_with_a_misleading_heading_asks_and_then_plays(name, flags):
    assert offers(sample(name)).keys() == {"unit", *flags}
    assert holes_on(sample(name), **flags, unit="metres") == HOLES


def test_the_unit_is_asked_about_only_for_the_tees_that_lack_one():
    assert 'not clear for "White" Its' in refusal(card("Par,White,Carry (m)", MEN, WHITE, RED))
