from collections import Counter

import pytest

from adapters.sources.faults import DocumentError
from tests.cards import read
from tests.club_cards import LAYOUTS, ClubCard

pytestmark = pytest.mark.parametrize("layout", LAYOUTS, ids=" ".join)


def outcome(card, content):
    try:
        holes, (_, *warnings) = read(content)
    except DocumentError:
        return "refused"
    if holes == card.holes:
        return "right"
    if len(holes) != len(card.holes):
        return "lost a hole"
    if warnings:
        return "warned"
    pars_and_lengths = [[(hole.par, hole.length) for hole in each] for each in (holes, card.holes)]
    if pars_and_lengths[0] == pars_and_lengths[1]:
        return "renumbered"
    # A heading that has moved over another tee finds that tee's sums, which agree.
    return "wrong despite its sums" if card.has_sums and not card.has_moved_headings else "wrong"


def test_a_realistic_card_plays_exactly_and_gets_the_notice_alone(layout):
    for seed in range(150):
        card = ClubCard(seed, *layout)
        holes, [notice] = read(card.saved())
        assert holes == card.holes, seed
        assert f"{len(holes)} holes: par {sum(hole.par for hole in holes)} from" in notice, seed
        assert f'{card.unit} from "{card.tee}"' in notice, seed


def test_a_card_with_one_spoilt_cell_is_right_or_refused(layout):
    cards = (ClubCard(seed, *layout) for seed in range(300))
    outcomes = Counter(outcome(card, card.spoilt()) for card in cards)
    assert outcomes.keys() == {"right", "refused"}
    assert min(outcomes.values()) > 50


def test_a_slip_loses_no_hole_and_the_cards_sums_show_up_a_wrong_one(layout):
    cards = (ClubCard(seed, *layout) for seed in range(300))
    outcomes = Counter(outcome(card, card.slipped()) for card in cards)
    assert (outcomes["lost a hole"], outcomes["wrong despite its sums"]) == (0, 0)
    assert min(outcomes["right"], outcomes["refused"]) > 50
