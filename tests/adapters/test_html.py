import html
import re

import pytest

from adapters.presenters.html.drawings import hole_drawing, lead_chart
from domain.golf.player import Turn
from tests.golf import course_of, play
from tests.program import launch


def words_of(page):
    body = re.sub(r"(?s)<svg.*?</svg>", "", page.partition("<body>")[2])
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def test_the_whole_text_of_a_round(run):
    assert words_of(run("play", "--demo", "--presenter", "html").out) == (
        "Can you beat Uncle Rolf? Greenhill Golf Club "
        "🏆 Joakim wins with 13 strokes against Rolf's 15. 🙄 According to Rolf, he won 12–13. "
        "Scorecard Scorecard 1 2 3 Total Par 3 4 5 12 Joakim 3 5 5 13 Rolf 4 5 6 15 "
        "Rolf claims 3 4 5 12 Against par: Joakim +1, Rolf +3. "
        "Eagle or better Birdie Bogey Double bogey or worse Rolf shaved a stroke "
        "The lead, hole by hole The truth Rolf's version "
        "Shot by shot Each arc is a shot, and its figure is the metres left. The scale stretches "
        "towards the flag; the green band reaches 20 m to either side. "
        + " ".join(run("play", "--demo").out.partition("Club")[2].partition("Result")[0].split())
    )


def test_each_picture_has_a_text_alternative(run):
    page = run("play", "--demo", "--presenter", "html").out
    lead, *holes = map(html.unescape, re.findall(r'<svg[^>]* aria-label="([^"]+)"', page))
    assert lead.endswith("The truth: 1, 1, 2. Rolf's version: 0, -1, -1.")
    assert [hole[:7] for hole in holes] == ["Hole 1 ", "Hole 2 ", "Hole 3 "]


def test_a_name_is_escaped(run):
    page = run("play", "--demo", "--name", '<i a="b">', "--presenter", "html").out
    assert "<i " not in page
    assert '🏆 <i a="b"> wins' in words_of(page)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["term", 4, 3], "3 strokes on a par 4 Birdie"),
        (["bowl", "34"], "Rolls 3 4 Total 7 🎳 Score so far: 7."),
    ],
)
def test_the_other_commands_make_pages_too(run, words, text):
    assert text in words_of(run(*words, "--presenter", "html").out)


def test_an_overshoot_is_drawn_beyond_the_flag_and_inside_the_picture():
    drawing = hole_drawing([Turn([20, -100, 20, -1, 0])])
    far, back, near, holed = (flight.end for flight in drawing.lanes[0].flights)
    assert 0 < back < holed == drawing.flag < near < far < drawing.width


def test_a_greater_lead_is_drawn_higher():
    chart = lead_chart(play(course_of(20), approach=[20] + [40] * 6).holes)
    assert (chart.true[1].lead, chart.claimed[1].lead) == (5, 4)
    assert 0 <= chart.true[1].y < chart.claimed[1].y < chart.true[0].y <= chart.height


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        (["play", "--demo"], {"jinja2", "requests", "rich.progress"}),
        (["term", 4, 3], {"jinja2", "requests", "rich"}),
    ],
)
def test_slow_libraries_load_only_where_they_are_used(words, unused):
    log = launch(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).err
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & {*unused, "dependency_injector"} == {"dependency_injector"}
