import html
import os
import pty
import signal
from collections import Counter
from itertools import permutations

import pytest

from adapters.presenters import console, markdown
from adapters.presenters.wording.odds import odds_report
from adapters.progress import TerminalProgress
from adapters.shuffler import SeededShuffler
from application.ports import Setup
from domain.golf.odds import Odds
from tests.golf import SHORT_HOLE, play, shots_of
from tests.program import FIXTURES, finish, saved, start

TALLY = Odds(Counter({2: 450, 0: 100, -2: 450}), Counter({1: 1, 0: 449, -2: 550}), rained_off=70)


def report(odds, render=console.render):
    return render(odds_report(Setup(SHORT_HOLE, shots_of()), play().player, odds, 5))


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


def test_markdown_has_text_bars_and_html_a_picture(run):
    assert "| Draw      |  10.0% ████ " in report(TALLY, markdown.render)
    page = html.unescape(run("odds", "--demo", "--rounds", 9, "--presenter", "html").out)
    assert "aria-label=\"Margin, Honest card, Rolf's card. " in page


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


def test_every_order_is_as_likely_as_any_other():
    shuffler = SeededShuffler(0)
    orders = Counter(tuple(shuffler.shuffled([1, 2, 3, 4])) for _ in range(24_000))
    assert set(orders) == set(permutations([1, 2, 3, 4]))
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7  # χ², p = 0.001


def test_the_estimate_is_near_the_exact_odds_of_a_tiny_bag(run):
    approach, putts = [20, 21, 40, 40, 40, 25], [5, 9]
    orders = [(a, p) for a in permutations(approach) for p in permutations(putts)]
    exact = [play(approach=a, putts=p).totals for a, p in orders]
    course = saved("course.json", {"holes": [{"number": 1, "par": 3, "length": 20}]})
    shots = saved("shots.json", {"long": [], "approach": approach, "putts": putts})
    odds = run("odds", "--course", course, "--shots", shots, "--presenter", "json").json
    for key, margins in (
        ("margins", Counter(totals.margin for totals in exact)),
        ("claimed_margins", Counter(totals.claimed_margin for totals in exact)),
    ):
        expected = {str(margin): 10_000 * count / len(orders) for margin, count in margins.items()}
        assert odds[key] == pytest.approx(expected, abs=200)  # four standard errors at most


def test_the_whole_json_for_a_bag_with_one_order(run):
    shots = saved("shots.json", {"long": [], "approach": [120] * 12, "putts": []})
    assert run("odds", "--demo", "--shots", shots, "--presenter", "json").json == {
        "version": 1,
        "rounds": 10_000,
        "seed": 0,
        "winner": {"player": 0, "draw": 10_000, "rolf": 0},
        "claimed_winner": {"player": 0, "draw": 0, "rolf": 10_000},
        "rain": 10_000,
        "margins": {"0": 10_000},
        "claimed_margins": {"-1": 10_000},
    }


def test_the_seed_fixes_the_shuffles_for_any_source(run):
    def odds(*flags):
        return run("odds", "--rounds", "1,000", "--presenter", "json", *flags).json

    dealt = odds("--random", 7, "--seed", 1)
    assert (dealt["rounds"], dealt["seed"], dealt["deal_seed"]) == (1000, 1, 7)
    assert dealt == odds("--replay", FIXTURES / "round-v1.json", "--seed", 1)
    assert dealt["margins"] != odds("--random", 7)["margins"]


def test_the_endpoints_are_asked_once(run, server):
    assert run("odds", *server.flags, "--rounds", 5).code == 0
    assert server.hits == {"/course": 1, "/shots": 1}


@pytest.mark.parametrize("rounds", [0, 10_000_001, "1,5", "many"])
def test_rounds_has_limits(run, rounds):
    assert "from 1 to 10,000,000" in run("odds", "--demo", "--rounds", rounds).failure(2)


@pytest.mark.parametrize(
    ("terminal", "seconds", "shown"), [(True, 2, True), (True, 0.5, False), (False, 2, False)]
)
def test_a_bar_shows_only_on_a_terminal_and_after_a_second(mocker, terminal, seconds, shown):
    mocker.patch("adapters.progress.is_terminal", return_value=terminal)
    mocker.patch("adapters.progress.monotonic", side_effect=[0, 0, 0, *[seconds] * 9])
    bar = mocker.patch("rich.progress.Progress")
    assert list(TerminalProgress().count_off(5)) == [0, 1, 2, 3, 4]
    assert bar.called is shown


def test_ctrl_c_under_the_bar_exits_130_and_brings_the_cursor_back():
    screen, terminal = pty.openpty()
    process = start("odds", "--random", "--rounds", 10**7, stderr=terminal, env={"TERM": "xterm"})
    os.close(terminal)
    with os.fdopen(screen, "rb", 0) as stderr:
        shown = b""
        while shown.count(b"Playing") < 2:
            shown += stderr.read(4096)
        process.send_signal(signal.SIGINT)
        while b"\x1b[?25h" not in shown:
            shown += stderr.read(4096)
        assert finish(process) == (130, "", "")
