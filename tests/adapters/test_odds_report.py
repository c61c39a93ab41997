from collections import Counter

import pytest

from adapters.presenters import console, markdown
from adapters.presenters.wording.odds import odds_report
from application.ports import Setup
from domain.golf.odds import Odds
from tests.golf import TWENTY_METRE_PAR_3, play, shots_of

TALLY = Odds(Counter({2: 450, 0: 100, -2: 450}), Counter({1: 1, 0: 449, -2: 550}), rained_off=70)


def report(odds, render=console.render):
    return render(
        odds_report(Setup(TWENTY_METRE_PAR_3, shots_of()), play(TWENTY_METRE_PAR_3).player, odds, 5)
    )


def test_the_whole_console_report():
    assert report(TALLY) == (
        "Unnamed course\n\n"
        "🏆 Joakim wins even by Rolf's count in 0.1% ± 0.5 of rounds.\n"
        "🙄 Rolf gives himself 1.1 strokes a round.\n\n"
        "Joakim  | Honest card | Rolf's card\n"
        "Win     | 45.0% ± 3.1 |  0.1% ± 0.5\n"
        "Draw    | 10.0% ± 2.0 | 44.9% ± 3.1\n"
        "Loss    | 45.0% ± 3.1 | 55.0% ± 3.1\n\n"
        "On an honest card you are exactly as likely to win as to lose, on any course.\n"
        "Any gap between those two figures is sampling noise, not an edge.\n"
        "☔ It rains in 7.0% ± 1.8 of rounds.\n\n"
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
    assert f"in {chance} of rounds" in report(Odds(Counter({0: rounds}), Counter({0: rounds})))
