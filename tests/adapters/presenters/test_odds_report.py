from collections import Counter

import pytest

from adapters.presenters import markdown
from adapters.presenters.wording.margins import histogram
from adapters.presenters.wording.odds import odds_report
from application.ports import Setup
from domain.golf.odds import Odds
from tests.support.golf import TWENTY_METRE_PAR_3, play, shots_of
from tests.support.reports import plain_console

TALLY = Odds(Counter({2: 450, 0: 100, -2: 450}), Counter({1: 1, 0: 449, -2: 550}), rained_off=70)


def report(odds, render=plain_console):
    return render(
        odds_report(Setup(TWENTY_METRE_PAR_3, shots_of()), play(TWENTY_METRE_PAR_3).player, odds, 5)
    )


def test_the_whole_console_report():
    assert report(TALLY) == (
        "Unnamed course\n\n"
        "🏆 Joakim beats Rolf in about 45 of 100 rounds.\n"
        "😤 Rolf admits it in 1 of 1,000 rounds.\n"
        "🙄 Rolf gives himself 1.1 strokes a round.\n\n"
        "Joakim  | Honest card | Rolf's card\n"
        "Win     | 45.0% ± 3.1 |  0.1% ± 0.5\n"
        "Draw    | 10.0% ± 2.0 | 44.9% ± 3.1\n"
        "Loss    | 45.0% ± 3.1 | 55.0% ± 3.1\n\n"
        "The honest odds are even: any gap between Win and Loss is luck.\n"
        "☔ It rained in about 7 of 100 rounds.\n\n"
        "By how many strokes?\n\n"
        "Margin     | Honest card             | Rolf's card\n"
        "Win by 2   |  45.0% ████████████████ |   0.0%\n"
        "Win by 1   |   0.0%                  |   0.1%\n"
        "Draw       |  10.0% ████             |  44.9% ████████████████\n"
        "Loss by 1  |   0.0%                  |   0.0%\n"
        "Loss by 2  |  45.0% ████████████████ |  55.0% ████████████████████\n\n"
        "1,000 rounds, shuffled with --seed 5; ± is the 95% margin of error.\n"
    )


def test_markdown_has_text_bars():
    assert "| Draw      |  10.0% ████ " in report(TALLY, markdown.render)


def test_wide_margins_are_banded_without_mixing_wins_draws_and_losses():
    margins = Counter({20: 1, 3: 1, 1: 2, 0: 3, -1: 1, -4: 1, -20: 1})
    rows = [line.split("|") for line in report(Odds(margins, margins)).splitlines() if "█" in line]
    assert [(label.strip(), bar.split()[0]) for label, bar, _ in rows] == [
        ("Win by 19–21", "10.0%"),
        ("Win by 1–3", "30.0%"),
        ("Draw", "30.0%"),
        ("Loss by 1–3", "10.0%"),
        ("Loss by 4–6", "10.0%"),
        ("Loss by 19–21", "10.0%"),
    ]


@pytest.mark.parametrize(("rounds", "chance"), [(1, "0.0% ± 79.3"), (10**7, "0.00% ± 0.01")])
def test_what_never_happened_is_not_called_impossible(rounds, chance):
    assert f" {chance}\n" in report(Odds(Counter({0: rounds}), Counter({0: rounds})))


def test_a_chance_of_nothing_gets_no_trophy_and_a_dry_spell_is_called_one():
    text = report(Odds(Counter({0: 500}), Counter({0: 500})))
    assert text.split("\n\n")[1] == "Joakim never beat Rolf in 500 rounds."
    assert ("🏆" in text, "☔ It never rained." in text) == (False, True)


def test_a_few_rounds_are_counted_exactly():
    text = report(Odds(Counter({1: 2, -1: 1}), Counter({0: 2, -1: 1}), rained_off=3))
    assert "🏆 Joakim beats Rolf in 2 of 3 rounds.\n😤 Rolf never admitted it.\n" in text
    assert "☔ It rained in 3 of 3 rounds." in text


def test_nearly_always_is_counted_exactly_and_not_rounded_to_always():
    text = report(Odds(Counter({0: 1000}), Counter({0: 1000}), rained_off=999))
    assert "☔ It rained in 999 of 1,000 rounds." in text


def test_rounds_with_no_finished_hole_are_said_to_be_among_the_draws():
    margins = Counter({0: 1500, 1: 500})
    text = report(Odds(margins, margins, rained_off=1600, washed_out=1400))
    assert "\nThe draws include 1,400 rounds in which no hole was finished.\n" in text


def test_when_no_round_finished_a_hole_that_is_all_there_is_to_say():
    assert report(Odds(Counter({0: 9}), Counter({0: 9}), rained_off=9, washed_out=9)) == (
        "Unnamed course\n\n"
        "☔ No round finished a hole: the shots always ran out first.\n\n"
        "9 rounds, shuffled with --seed 5.\n"
    )


def test_a_tail_that_is_nearly_empty_on_both_cards_is_one_row():
    true = Counter({5: 1, 4: 2, 2: 3, 1: 94, 0: 800, -1: 98, -2: 1, -3: 1})
    claimed = Counter({0: 900, -1: 50, -2: 45, -3: 3, -7: 2})
    _, rows = histogram(Odds(true, claimed))
    assert [(label, *(bar.figure for bar in bars)) for label, bars in rows] == [
        ("Win by 2+", "0.6%", "0.0%"),
        ("Win by 1", "9.4%", "0.0%"),
        ("Draw", "80.0%", "90.0%"),
        ("Loss by 1", "9.8%", "5.0%"),
        ("Loss by 2", "0.1%", "4.5%"),
        ("Loss by 3+", "0.1%", "0.5%"),
    ]
