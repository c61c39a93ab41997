from collections import Counter

import pytest

from adapters.sources.club_card.report.notices import Missing, Skipped
from adapters.sources.fetching import DocumentError
from tests.support.cards import holes_on, read, refusal, remarks
from tests.support.generated_cards import LAYOUTS, ClubCard

pytestmark = pytest.mark.parametrize("layout", LAYOUTS, ids=" ".join)


def quotes(card, content):
    return {
        note
        for each in remarks(content, **card.flags)
        if type(each) is Skipped
        for note in each.notes
    }


def outcome(card, content):
    try:
        holes = holes_on(content, **card.flags)
    except DocumentError:
        return "refused"
    if holes == card.holes:
        return "right"
    if len(holes) != len(card.holes):
        return "quoted" if quotes(card, content) - quotes(card, card.saved()) else "lost a hole"
    pars_and_lengths = [[(hole.par, hole.length) for hole in each] for each in (holes, card.holes)]
    if pars_and_lengths[0] == pars_and_lengths[1]:
        return "renumbered"
    # A heading that has moved over another tee finds that tee's sums, which agree.
    return "wrong despite its sums" if card.has_sums and not card.has_moved_headings else "wrong"


def test_a_realistic_card_plays_exactly(layout):
    for seed in range(150):
        card = ClubCard(seed, *layout)
        holes, [notice, *others] = read(card.saved(), **card.flags)
        assert holes == card.holes, seed
        assert [type(other) for other in others] in ([], [Skipped]), seed
        assert (notice.holes, notice.par.figure) == (len(holes), sum(h.par for h in holes)), seed
        assert notice.lengths[card.unit].headings == [card.tee], seed


@pytest.mark.parametrize("label", ["Hole {}", "{}. Burn"])
def test_a_realistic_card_plays_with_labelled_holes_too(layout, label):
    for seed in range(50):
        card = ClubCard(seed, *layout, label)
        assert holes_on(card.saved(), **card.flags) == card.holes, seed


@pytest.mark.parametrize("label", [None, "Hole {}"])
def test_a_realistic_card_keeps_its_numbers_and_names_its_closed_hole(layout, label):
    for seed in range(50):
        card = ClubCard(seed, *layout, label, closed=2)
        holes, told = read(card.saved(), **card.flags)
        assert (holes, told[-1]) == (card.holes, Missing([card.closed])), seed


def test_a_realistic_card_without_a_unit_plays_with_the_flags(layout):
    for seed in range(100):
        card = ClubCard(seed, *layout, tee="Blå (M)")
        assert "--unit" in refusal(card.saved()), seed
        assert holes_on(card.saved(), tee="blå", unit=card.unit) == card.holes, seed


def test_a_card_with_one_spoilt_cell_is_right_or_refused(layout):
    cards = (ClubCard(seed, *layout) for seed in range(300))
    outcomes = Counter(outcome(card, card.spoilt()) for card in cards)
    assert outcomes.keys() == {"right", "refused"}
    assert min(outcomes.values()) > 50


def test_a_lost_hole_is_refused_or_quoted_and_the_cards_sums_show_up_a_wrong_one(layout):
    cards = (ClubCard(seed, *layout) for seed in range(300))
    outcomes = Counter(outcome(card, card.slipped()) for card in cards)
    assert (outcomes["lost a hole"], outcomes["wrong despite its sums"]) == (0, 0)
    assert min(outcomes["right"], outcomes["refused"]) > 50
