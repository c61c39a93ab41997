from collections import Counter
from random import Random

import pytest

from adapters.sources.fetching import DocumentError
from tests.support.cards import holes_on
from tests.support.exported_cards import EXTRAS, ExportedCard

SEEDS = range(200)


def outcome(card, extras):
    try:
        holes = holes_on(card.saved(*extras), **card.flags)
    except DocumentError as error:
        return "asks for the tee" if "Choose with --tee" in " ".join(error.args) else error.args[0]
    return "the same holes" if holes == card.holes else f"other holes, for seed {card.seed}"


def test_an_exported_card_plays_exactly():
    assert {outcome(ExportedCard(seed), []) for seed in SEEDS} == {"the same holes"}


@pytest.mark.parametrize("extra", EXTRAS)
def test_an_extra_column_never_changes_the_course(extra):
    outcomes = Counter(outcome(ExportedCard(seed), [extra]) for seed in SEEDS)
    assert outcomes.keys() <= {"the same holes", "asks for the tee"}
    assert outcomes["the same holes"] > 0.9 * len(SEEDS)


def test_nor_do_several_once_the_tee_is_named():
    cards = [card for card in map(ExportedCard, SEEDS) if "tee" in card.flags]
    outcomes = {outcome(card, Random(card.seed).sample(EXTRAS, 3)) for card in cards}
    assert outcomes == {"the same holes"}


def test_without_the_flag_no_carry_is_played_for_the_tee():
    cards = [card for card in map(ExportedCard, range(3000)) if "tee" not in card.flags]
    assert {outcome(card, ["carry"]) for card in cards} == {"the same holes", "asks for the tee"}
