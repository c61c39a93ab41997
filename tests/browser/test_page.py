"""The pages in headless Chromium, found on PATH or named by $CHROMIUM."""

import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.program import COURSE, RAIN, launch, saved
from tests.server import answer

PAGES = {
    "full": ["play", "--random", 7],
    "long name": ["play", "--random", 7, "--name", "W" * 60],
    "rained off": ["play", "--demo", "--shots", RAIN],
    "no hole finished": ["play", "--demo", "--shots", "empty.json"],
    "odds": ["odds", "--random", 7, "--rounds", 500, "--name", "W" * 60],
    "term": ["term", 4, 3],
    "bowl": ["bowl", "X 7/ 9- 33 -8 8/ F6 44 54 X81"],
}
SPILLS = """() => [...document.querySelectorAll('body *')].filter(element => {
    const box = element.getBoundingClientRect();
    const overfull = element.matches('td, th') && element.scrollWidth > element.clientWidth + 1;
    return box.left < 0 || box.right > innerWidth || overfull;
}).map(element => element.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture
def visit(browser, server):
    page = browser.new_page(viewport={"width": 375, "height": 700})
    saved("empty.json", {"long": [], "approach": [], "putts": []})

    def visit(*words):
        code, html, _ = launch(*words, "--presenter", "html")
        assert code == 0
        server.routes["/page"] = answer(html.encode(), Content_Type="text/html")
        page.asked = []
        page.on("request", lambda request: page.asked.append(request.url))
        page.goto(f"{server.url}/page")
        return page

    yield visit
    page.close()


@pytest.mark.parametrize("words", PAGES.values(), ids=PAGES)
def test_nothing_spills_sideways_and_nothing_is_requested(visit, server, words):
    page = visit(*words)
    assert page.evaluate(SPILLS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert (page.asked, server.hits) == ([f"{server.url}/page"], {"/page": 1})
    assert page.locator("script, svg:not([role=img][aria-label])").count() == 0


def test_the_card_holds_the_rounds_figures(visit):
    text = launch(*PAGES["full"]).out
    card = [[cell.strip() for cell in line.split("|")] for line in text.split("\n") if "|" in line]
    rows = visit(*PAGES["full"]).locator(".card tr").all_inner_texts()
    assert [row.split("\t") for row in rows] == card
    assert [row[-1] for row in card[5:]] == ["Total", "72", "110", "102", "87"]


def test_the_two_halves_line_up(visit):
    headers = visit(*PAGES["full"]).locator(".card thead th").all()
    lefts = [header.bounding_box()["x"] for header in headers]
    assert lefts[:11] == pytest.approx(lefts[11:22], abs=1.5)


def test_under_par_is_circled_and_over_par_squared(visit):
    page = visit(*PAGES["full"])
    shape = "mark => { const s = getComputedStyle(mark); return [s.borderRadius, s.borderWidth] }"
    assert page.locator("td .under").first.evaluate(shape) == ["50%", "1px"]
    assert page.locator("td .over").first.evaluate(shape) == ["0px", "1px"]
    assert page.locator("td .shaved").count() == 102 - 87


def test_the_page_is_dark_on_a_dark_screen_but_not_in_print(visit):
    page = visit(*PAGES["full"])
    background = "getComputedStyle(document.body).backgroundColor"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) == "rgb(18, 24, 20)"
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_names_stay_text(visit):
    name = '"><img src=x></title><b>x</b>'
    course = saved("course.json", json.loads(COURSE) | {"name": name})
    page = visit("play", "--demo", "--course", course, "--name", name)
    assert (page.title(), page.inner_text("h1"), page.locator("img").count()) == (name, name, 0)
    assert name in page.inner_text(".verdict")
