import html
import io
import re
from collections import Counter
from itertools import product

import pytest

from adapters.presenters.html.drawings import hole_drawing, lead_chart
from adapters.presenters.html.presenter import HtmlPresenter
from adapters.sources.demo import Demo
from application.ports import Setup
from domain.bowling import Bowling
from domain.golf.odds import Odds
from domain.golf.player import Turn
from domain.golf.terms import Score
from tests.support.golf import TWENTY_METRE_PAR_3, course_of, play, shots_of
from tests.support.reports import DEMO, shown_by


def words_of(page):
    body = re.sub(r"(?s)<svg.*?</svg>", "", page.partition("<body>")[2])
    body = re.sub(r'<span class="score">(.*?)</span>', r"\1", body)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def test_the_whole_text_of_a_round():
    assert words_of(shown_by(HtmlPresenter, Demo().load())) == (
        "Can you beat Uncle Rolf? Greenhill Golf Club "
        "🏆 Joakim wins with 13 strokes against Rolf's 15. 🙄 According to Rolf, he won 12–13. "
        "Scorecard Scorecard 1 2 3 Total Par 3 4 5 12 Joakim 3 5 5 13 Rolf 4 5 6 15 "
        "Rolf claims 3 4 5 12 Against par: Joakim +1, Rolf +3. "
        "Eagle or better Birdie Bogey Double bogey or worse Rolf shaved a stroke "
        "The lead, hole by hole The truth Rolf's version "
        "Shot by shot Each arc is a shot, and its figure is the metres left. The scale stretches "
        "towards the flag; the green band reaches 20 m to either side. A ringed ball is in the "
        "hole, and a cross was picked up at double par. A dotted arc is a gimme: from 3 m or less "
        "the last putt is given, and counts as one stroke. "
        + " ".join(DEMO.partition("Club")[2].partition("Result")[0].split())
    )


def test_each_picture_has_a_text_alternative():
    page = shown_by(HtmlPresenter, Demo().load())
    lead, *holes = map(html.unescape, re.findall(r'<svg[^>]* aria-label="([^"]+)"', page))
    assert lead.endswith("The truth: 1, 1, 2. Rolf's version: 0, -1, -1.")
    assert [hole[:7] for hole in holes] == ["Hole 1 ", "Hole 2 ", "Hole 3 "]


def test_a_name_is_escaped():
    page = shown_by(HtmlPresenter, Demo().load(), name='<i a="b">')
    assert "<i " not in page
    assert '🏆 <i a="b"> wins' in words_of(page)


def test_the_other_results_make_pages_too():
    output = io.StringIO()
    presenter, tally = HtmlPresenter(output), Counter({0: 1})
    presenter.show_score(Score(par=4, strokes=3))
    presenter.show_bowling(Bowling([3, 4]))
    presenter.show_odds(Demo().load(), play(TWENTY_METRE_PAR_3).player, Odds(tally, tally), seed=0)
    term, bowling, odds, _ = output.getvalue().split("</html>")
    assert "3 strokes on a par 4 Birdie" in words_of(term)
    assert "Ten-pin bowling 🎳 Score so far: 7." in words_of(bowling)
    assert words_of(bowling).endswith("Rolls 3 4 Total 7")
    assert "aria-label=\"Margin, Honest card, Rolf's card. " in html.unescape(odds)


def test_an_overshoot_is_drawn_beyond_the_flag_and_inside_the_picture():
    drawing = hole_drawing([Turn([20, -100, 20, -1, 0])])
    far, back, near, holed = (flight.end for flight in drawing.lanes[0].flights)
    assert 0 < back < holed == drawing.flag < near < far < drawing.width


def test_each_arc_shows_the_metres_left_after_it():
    page = shown_by(HtmlPresenter, Setup(TWENTY_METRE_PAR_3, shots_of(approach=[50, 28, 20])))
    (picture,) = re.findall(r'(?s)<svg class="hole".*?</svg>', page)
    assert re.findall(r">(\d+)[^<]*</text>", picture) == ["30", "2", "0"]


def test_a_figure_stands_on_its_balls_side_of_the_pole():
    for tee, lie in product([12, 180, 2000], range(-120, 120)):
        drawing = hole_drawing([Turn([tee, -150, lie]), Turn([tee, 150, lie])])
        for shot in (lane.flights[-1] for lane in drawing.lanes):
            assert (shot.figure_at(drawing.flag) - drawing.flag) * (shot.end - drawing.flag) >= 0


@pytest.mark.parametrize(
    ("approach", "shown"),
    [([40, 40, 20, 20], True), ([20, 40, 40, 20], True), ([20, 20], False)],
)
def test_the_key_to_e_shows_only_where_there_is_an_e(approach, shown):
    page = words_of(shown_by(HtmlPresenter, Setup(TWENTY_METRE_PAR_3, shots_of(approach=approach))))
    assert ("E is even with par" in page, bool(re.search(" E[,.]", page))) == (shown, shown)


def test_a_greater_lead_is_drawn_higher():
    chart = lead_chart(play(TWENTY_METRE_PAR_3, approach=[20] + [40] * 6).holes)
    assert (chart.true[1].lead, chart.claimed[1].lead) == (5, 4)
    assert 0 <= chart.true[1].y < chart.claimed[1].y < chart.true[0].y <= chart.height


@pytest.mark.parametrize(
    ("approach", "mark", "said", "arcs"),
    [
        ([20], "holed", "holed out", 1),
        ([21], "gimme", "gimme", 2),
        ([40] * 6, "picked-up", "picked up", 6),
    ],
)
def test_a_picture_shows_how_a_turn_ended_with_an_arc_for_each_stroke(approach, mark, said, arcs):
    page = shown_by(HtmlPresenter, Setup(TWENTY_METRE_PAR_3, shots_of(approach=approach)))
    assert re.findall(r'class="(holed|gimme|picked-up)"', page) == [mark]
    assert re.findall(r"</tspan> · (.*)</text>", page) == [said, "rained off"]
    assert page.count('class="flight') == arcs


def test_after_rain_the_last_box_does_not_count_and_the_card_has_no_blank_column():
    page = shown_by(
        HtmlPresenter, Setup(course_of(*[20] * 18, par=3), shots_of(approach=[20] * 23))
    )
    boxes = page.split("<article>")[1:]
    assert ["this hole does not count" in box for box in boxes] == [False] * 11 + [True]
    assert '<th scope="col">11</th><th scope="col">In</th>' in page
    assert "<td></td>" not in page


def test_with_no_hole_finished_no_heading_stands_over_nothing():
    page = shown_by(HtmlPresenter, Setup(TWENTY_METRE_PAR_3, shots_of(approach=[20])))
    assert re.findall("<h2>(.*)</h2>", page) == ["Shot by shot"]


def test_a_shortened_right_to_left_name_stays_isolated():
    page = shown_by(HtmlPresenter, Demo().load(), name="שרה " * 10)
    assert page.count("\u2068") == page.count("\u2069") > 0
