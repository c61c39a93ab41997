from collections import Counter
from itertools import product

from adapters.sources.fetching import DocumentError
from tests.support.cards import holes_on, offers
from tests.support.cards_with_two_pars import CardWithTwoPars

CARDS = [CardWithTwoPars(seed) for seed in range(400)]


def outcome(card):
    flags = {"tee": card.tee, "unit": "metres"}
    try:
        return "right" if holes_on(card.saved, **flags) == card.holes else card.saved
    except DocumentError:
        assert offers(card.saved, **flags).keys() == {"par"}
        assert holes_on(card.saved, **flags, par=card.par) == card.holes
        return "asks for the Par"


def test_no_tee_is_played_with_the_wrong_par_in_any_language():
    outcomes = Counter(map(outcome, CARDS))
    assert outcomes.keys() == {"right", "asks for the Par"}
    assert min(outcomes.values()) > 50


def test_the_second_try_plays_with_any_of_the_flags_that_the_first_refusal_offers():
    for card in CARDS[:100]:
        offered = offers(card.saved)
        assert {"tee", "unit"} <= offered.keys()
        for values in product(*offered.values()):
            flags = dict(zip(offered, values, strict=True))
            assert len(holes_on(card.saved, **flags)) == len(card.holes)
