import unicodedata

import pytest

from adapters.presenters import markdown
from adapters.presenters.wording.round import round_report
from adapters.presenters.wording.scorecard import scorecard
from adapters.sources.dealer import Dealer
from domain.golf import Course, Hole
from tests.support.golf import TWENTY_METRE_PAR_3, course_of, play
from tests.support.reports import card, on_github, plain_console, report


@pytest.mark.parametrize(
    ("approach", "line"),
    [
        ([20, 21], "  Joakim: 20 → 0, hole-in-one 🎉 1 stroke"),
        ([20, 21], "🏆 Joakim wins with 1 stroke against Rolf's 2."),
        ([20, 21], "😇 For once, Rolf's card is true: he lost 2–1."),
        ([20, 20], "🤝 It is a draw: Joakim and Rolf took 1 stroke each."),
        ([20, 20], "😇 For once, Rolf's card is true: it was a draw, 1–1."),
        ([40, 20, 20], "  Joakim: 20 → 20 → 0, holed out 🎉 2 strokes · Birdie"),
        ([40, 20, 20], "🏆 Rolf wins with 1 stroke against Joakim's 2."),
        ([40, 20, 20], "😇 For once, Rolf's card is true: he won 1–2."),
        ([20, 40, 21], "Against par: Joakim -2, Rolf E."),
        ([40, 21, 40, 40, 21], "🙄 According to Rolf, it was a draw, 3–3."),
        ([20] + [40] * 6, "😤 Even on his own card, Rolf admits that he lost 5–1."),
        ([40] * 6 + [20], f"  Joakim: {'20 → ' * 6}20, picked up ✋ 6 strokes"),
    ],
)
def test_every_outcome_has_its_line(approach, line):
    assert line in report(TWENTY_METRE_PAR_3, approach=approach).splitlines()


def test_rain_says_where_the_round_ended():
    text = report(course_of(20, 20, 20, par=3), approach=[20, 20, 25])
    assert "The putts ran out for Joakim, so the round ended at hole 2, which does not" in text


def test_rain_before_any_hole_is_finished_is_said_plainly():
    assert report(TWENTY_METRE_PAR_3, approach=[20, 40]) == (
        "Unnamed course\n\n"
        "Hole 1 (par 3, 20 m)\n"
        "  Joakim: 20 → 0, hole-in-one 🎉 1 stroke\n"
        "  Rolf:   20 → 20, rained off ☔\n\n"
        "☔ Rain! The approach shots ran out for Rolf, so the round ended at hole 1,"
        " which does not count.\n\n"
        "Result\n\n"
        "0 of 1 hole played.\n\n"
        "🤝 No hole was finished, so it is a 0–0 draw.\n"
        "😇 Even Rolf has nothing to claim.\n"
    )


def test_past_nine_holes_the_card_is_split_into_out_and_in():
    text = report(course_of(*[20] * 11, par=5), approach=[40] * 10 + [20] * 21)
    assert card(text) == [
        "Scorecard    |  1 |  2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | Out",
        "Par          |  5 |  5 | 5 | 5 | 5 | 5 | 5 | 5 | 5 |  45",
        "Joakim       | 10 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |  18",
        "Rolf         |  1 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |   9",
        "Rolf claims  |  1 |  1 | 1 | 1 | 1 | 1 | 1 | 1 | 1 |   9",
        "Scorecard    | 10 | 11 |   |   |   |   |   |   |   |  In | Total",
        "Par          |  5 |  5 |   |   |   |   |   |   |   |  10 | 55",
        "Joakim       |  1 |  1 |   |   |   |   |   |   |   |   2 | 20",
        "Rolf         |  1 |  1 |   |   |   |   |   |   |   |   2 | 11",
        "Rolf claims  |  1 |  1 |   |   |   |   |   |   |   |   2 | 11",
    ]


@pytest.mark.parametrize(
    ("numbers", "out"),
    [
        ([1, 2, 3, *range(5, 19)], 8),
        (range(7, 19), 3),
        ([*range(1, 10), 1, 10], 9),
        ([*range(5, 19), 1, 2], 9),
        ([*range(5, 20)], 9),
        ([0, *range(5, 19)], 9),
        ([*range(1, 7)] * 2, 6),
        ([1, 2, 3, *range(5, 10), *range(1, 10)], 8),
        ([*range(1, 9), *range(2, 10)], 8),
        ([*range(10, 18), *range(10, 19)], 8),
        ([*range(1, 7)] * 3, 9),
        ([*range(1, 6), *range(1, 13)], 9),
    ],
    ids=str,
)
def test_the_card_is_split_between_the_two_nines_or_else_after_nine_holes(numbers, out):
    course = Course(None, tuple(Hole(number, 4, 20) for number in numbers))
    lines = card(report(course, approach=[20] * 36))
    front, front_pars, back, back_pars = (
        lines[row].replace("|", "").split()[1:] for row in (0, 1, 5, 6)
    )
    labels = list(map(str, numbers))
    assert (front, back) == ([*labels[:out], "Out"], [*labels[out:], "In", "Total"])
    assert (int(front_pars[-1]), int(back_pars[-2])) == (4 * out, 4 * (len(labels) - out))
    assert len(lines[0]) == lines[5].index(" | Total")


@pytest.mark.parametrize("start", [10, 11])
def test_out_is_holes_1_to_9_though_they_are_played_last(start):
    back, front = range(start, 19), range(1, 10)
    course = Course(None, tuple(Hole(number, 4, 20) for number in (*back, *front)))
    lines = card(report(course, approach=[20] * 36))
    first, second = (lines[row].replace("|", "").split()[1:] for row in (0, 5))
    assert (first, second) == ([*map(str, back), "In"], [*map(str, front), "Out", "Total"])


def test_nine_holes_from_both_nines_stay_on_one_card():
    course = Course(None, tuple(Hole(number, 4, 20) for number in range(5, 14)))
    assert card(report(course, approach=[20] * 18))[0].endswith("| 13 | Total")


def test_nine_holes_stay_on_one_card():
    assert card(report(course_of(*[20] * 9, par=3), approach=[20] * 18))[0].endswith("| 9 | Total")


def test_a_full_card_fits_80_columns_and_is_two_tables_in_markdown():
    deal = Dealer(7).load()
    blocks = list(round_report(deal, play(deal.course, deal.shots, "N" * 16)))
    assert max(map(len, card(plain_console(blocks)))) <= 80
    assert on_github(markdown.render(blocks)).count("<table>") == 2


@pytest.mark.parametrize("name", ["松山英樹", "松山英樹" * 3, "Rene\u0301e", "Long " * 30 + "John"])
def test_columns_line_up_for_any_name(name):
    def columns(text):
        wide = (1 + (unicodedata.east_asian_width(c) == "W") for c in text)
        return sum(wide) - sum(unicodedata.combining(c) > 0 for c in text)

    text = report(TWENTY_METRE_PAR_3, name=name, approach=[20, 20])
    assert len({columns(line.split("|")[0]) for line in card(text)}) == 1
    assert len({columns(line.split("20 →")[0]) for line in text.splitlines() if "→" in line}) == 1


def test_a_name_may_end_in_a_zero_width_joiner():
    assert "🏆 Bo\u200d wins" in report(TWENTY_METRE_PAR_3, name="Bo\u200d", approach=[20, 21])


def test_a_player_called_rolf_gets_a_row_of_his_own():
    assert card(report(TWENTY_METRE_PAR_3, name="Rolf", approach=[20, 21]))[2:] == [
        "Rolf (you)   | 1 | 1",
        "Rolf         | 2 | 2",
        "Rolf claims  | 2 | 2",
    ]


@pytest.mark.parametrize(
    ("strokes", "tone"),
    [
        (3, "well-under"),
        (4, "under"),
        (5, "plain"),
        (6, "over"),
        (7, "well-over"),
        (8, "well-over"),
    ],
)
def test_a_score_on_a_par_5_is_marked_by_how_far_it_is_from_par(strokes, tone):
    round_ = play(course_of(20, par=5), approach=[40] * (strokes - 1) + [20, 20])
    table, _ = scorecard(round_)
    _, _, (_, yours, _), _, _ = table.parts[0]
    assert yours == (str(strokes), tone)
