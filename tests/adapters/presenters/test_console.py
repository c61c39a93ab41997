import re

import pytest

from adapters.output.wrapping import width
from adapters.presenters import console
from adapters.presenters.wording.round import round_report
from adapters.sources.dealer import Dealer
from adapters.sources.demo import Demo
from tests.support.golf import play


def rendered(setup, name="Joakim", **options):
    options = {"colour": False, "columns": None} | options
    return console.render(round_report(setup, play(setup.course, setup.shots, name)), **options)


def test_a_shot_line_breaks_between_phrases_and_hangs_under_its_first_figure():
    assert (
        "Hole 3 (par 5, 480 m)\n"
        "  Joakim: 480 → 280 → 95 → 7 → 1, gimme ⛳ 5 strokes · Par\n"
        "  Rolf:   480 → 315 → 145 → 35 → 8 → 2, gimme ⛳ 6 strokes\n"
        "          (writes down 5 🙄) · Bogey\n"
    ) in rendered(Demo().load(), columns=60)


@pytest.mark.parametrize("columns", [80, 60, 30])
@pytest.mark.parametrize("name", ["Joakim", "松山 英樹" * 4, "Long " * 20, "W" * 90])
def test_wrapping_loses_nothing_and_keeps_table_rows_whole(name, columns):
    deal = Dealer(22).load()
    whole, fitted = rendered(deal, name), rendered(deal, name, columns=columns)
    assert "".join(fitted.split()) == "".join(whole.split())
    assert max(width(line) for line in fitted.splitlines() if "|" not in line) <= columns
    assert [line.count("|") for line in fitted.splitlines() if "|" in line] == [10] * 5 + [11] * 5


@pytest.mark.parametrize("columns", [80, 60, 30])
def test_colour_moves_no_break_and_no_word_is_split(columns):
    deal = Dealer(22).load()
    fitted = rendered(deal, columns=columns)
    assert re.sub(r"\x1b\[[0-9;]*m", "", rendered(deal, colour=True, columns=columns)) == fitted
    assert re.findall(r"\w+", fitted) == re.findall(r"\w+", rendered(deal))
