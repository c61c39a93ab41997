"""The pages in headless Chromium, found on PATH or named by $CHROMIUM."""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.program import COURSE, RAIN, launch, saved
from tests.support.server import answer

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
    const scrolls = element.parentElement.closest('.scroll');
    return overfull || !scrolls && (box.left < 0 || box.right > innerWidth);
}).map(element => element.outerHTML.slice(0, 80))"""
CLASHES = """([scope, ones, others]) => [...document.querySelectorAll(scope)].flatMap(within =>
    [...within.querySelectorAll(ones)].filter(one =>
        [...within.querySelectorAll(others)].some(other => {
            const [a, b] = [one, other].map(element => element.getBoundingClientRect());
            return one != other && a.left < b.right && b.left < a.right
                && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
        })).map(one => one.textContent))"""
# Where each of some words lies in an element's text: the left edge of each line that it is on.
LEFTS = """(element, words) => words.map(word => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes(word));
    const start = walker.currentNode.data.indexOf(word), range = new Range();
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + word.length);
    return [...range.getClientRects()].map(box => box.left);
})"""
POINTS = """() => [...document.querySelectorAll('text, tspan, td, th, p, li')].map(
    element => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().b ? 1
        : element.getScreenCTM?.().a ?? 1) * 0.75)"""
# How much of the widest cell can never be seen beside the pinned label, in px.
COVERED = """box => {
    box.scrollLeft = box.scrollWidth;
    const [labels, cells] = ['tr > :first-child', 'td'].map(
        kind => [...box.querySelectorAll(kind)].map(cell => cell.getBoundingClientRect()));
    const room = box.getBoundingClientRect().right - Math.max(...labels.map(label => label.right));
    return Math.max(...cells.map(cell => cell.width)) - room;
}"""
OVERLAPPING = [
    ["table", "td span", "td span"],
    [".histogram", "text", "text, rect"],
    [".lead", "text", "text"],
    [".hole", "text", ".pole, .flag"],
    [".hole", "text", "text"],
]


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture
def visit(browser, server):
    page = browser.new_page()
    saved("empty.json", {"long": [], "approach": [], "putts": []})

    def visit(*words, width=375):
        page.set_viewport_size({"width": width, "height": 700})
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
@pytest.mark.parametrize("width", [195, 375])
def test_nothing_spills_or_overlaps_and_nothing_is_requested(visit, server, words, width):
    page = visit(*words, width=width)
    assert page.evaluate(SPILLS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for parts in OVERLAPPING:
        assert page.evaluate(CLASHES, parts) == []
    assert (page.asked, server.hits) == ([f"{server.url}/page"], {"/page": 1})
    assert page.locator("script, svg:not([role=img][aria-label])").count() == 0


@pytest.mark.parametrize("name", ["full", "odds", "bowl"])
def test_a_box_scrolls_at_200_per_cent_zoom_and_not_on_a_phone(visit, name):
    words = [*PAGES[name], *(["--name", "Joakim"] if name == "odds" else [])]
    scrolls = "boxes => boxes.map(box => box.scrollWidth > box.clientWidth)"
    assert set(visit(*words, width=195).locator(".scroll").evaluate_all(scrolls)) == {True}
    assert set(visit(*words, width=360).locator(".scroll").evaluate_all(scrolls)) == {False}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["full", "odds", "bowl"])
def test_an_edge_has_a_shadow_only_while_it_hides_more(visit, name, scheme):
    def has_shadow(box):
        box.scroll_into_view_if_needed()
        place = box.bounding_box()
        edge = {"x": place["x"] + place["width"] - 8, "y": place["y"] + place["height"] / 2}
        clip = edge | {"width": 8, "height": 12}
        return page.screenshot(clip=clip) != page.screenshot(
            clip=clip, style=".scroll { --shadow: transparent }"
        )

    page = visit(*PAGES[name], width=195)
    page.emulate_media(color_scheme=scheme)
    for box in page.locator(".scroll").all()[:3]:
        assert has_shadow(box)
        box.evaluate("box => box.scrollLeft = box.scrollWidth")
        assert not has_shadow(box)
    page.set_viewport_size({"width": 800, "height": 700})
    assert not has_shadow(page.locator(".scroll").first)


@pytest.mark.parametrize("name", ["full", "odds", "bowl"])
def test_a_scrolled_table_has_its_left_shadow_beside_the_labels_and_not_behind_them(visit, name):
    def has_shadow(left, width):
        clip = {"x": left, "y": top, "width": width, "height": 40}
        hidden = ".scroll { --shadow: transparent }"
        return page.screenshot(clip=clip) != page.screenshot(clip=clip, style=hidden)

    page = visit(*PAGES[name], width=195)
    box = page.locator(".scroll:has(table)")
    box.scroll_into_view_if_needed()
    label, top = box.locator("th").first.bounding_box(), box.bounding_box()["y"]
    edge = label["x"] + label["width"]
    assert not has_shadow(edge + 1, 4)
    box.evaluate("box => box.scrollLeft = 1000")
    assert (has_shadow(edge + 1, 4), has_shadow(label["x"], 12)) == (True, False)


def test_a_short_scorecard_uses_the_room_on_a_phone(visit):
    table = visit("play", "--demo", width=390).locator(".card table")
    assert table.evaluate("table => getComputedStyle(table).fontSize") == "16px"
    assert 300 < table.bounding_box()["width"] <= 366


@pytest.mark.parametrize("holes", [1, 3, 5, 6, 7, 9, 10, 14])
def test_a_scorecard_of_any_length_fits_a_phone(visit, holes):
    course = {"holes": [{"number": n + 1, "par": 5, "length": 500} for n in range(holes)]}
    page = visit(*PAGES["long name"], "--course", saved("course.json", course), width=360)
    assert page.locator(".card .scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0


@pytest.mark.parametrize("name", ["Joakim", "Anna-Karin Johansson", "W" * 60, "山田" * 9])
@pytest.mark.parametrize("media", ["screen", "print"])
def test_the_whole_scorecard_shows_from_360_px_up_and_its_halves_line_up(visit, name, media):
    page = visit(*PAGES["full"], "--name", name)
    page.emulate_media(media=media)
    for width in range(360, 1240, 20):
        page.set_viewport_size({"width": width, "height": 700})
        hidden = page.locator(".card .scroll").evaluate("box => box.scrollWidth - box.clientWidth")
        lefts = page.locator(".card thead th").evaluate_all("all => all.map(th => th.offsetLeft)")
        assert hidden == 0, width
        assert lefts[:11] == pytest.approx(lefts[11:22], abs=1.5), width


@pytest.mark.parametrize("name", ["full", "long name", "odds", "bowl"])
def test_row_labels_stay_in_view_while_a_table_scrolls(visit, name):
    box = visit(*PAGES[name], width=195).locator(".scroll:has(table)")
    assert box.evaluate("box => { box.scrollLeft = 1000; return box.scrollLeft }") > 0
    edge = box.bounding_box()["x"]
    for label in box.locator("th[scope=row]").all():
        assert label.bounding_box()["x"] == pytest.approx(edge, abs=1)


@pytest.mark.parametrize(
    "words",
    [
        ["odds", "--demo", "--name", "Anna Svensson"],
        ["odds", "--demo", "--rounds", 1, "--name", "W" * 60],
        PAGES["long name"],
        PAGES["bowl"],
    ],
    ids=["odds", "widest odds", "scorecard", "bowl"],
)
def test_a_pinned_label_leaves_room_for_a_whole_cell_at_any_width(visit, words):
    page = visit(*words)
    for width in range(120, 400, 10):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator(".scroll:has(table)").evaluate(COVERED) < 1, width


@pytest.mark.parametrize("name", ["full", "odds", "bowl"])
def test_all_text_follows_the_font_size_chosen_in_the_browser(visit, name):
    page = visit(*PAGES[name], width=195)
    usual = page.evaluate(POINTS)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.reload()
    assert page.evaluate(POINTS) == pytest.approx([1.5 * size for size in usual], rel=0.02)
    assert [page.evaluate(CLASHES, parts) for parts in OVERLAPPING] == [[]] * len(OVERLAPPING)
    assert page.evaluate(SPILLS) == []


@pytest.mark.parametrize("width", [195, 360, 1100])
@pytest.mark.parametrize("command", ["play", "odds"])
def test_a_name_does_not_break_in_mid_word(visit, command, width):
    page = visit(command, "--demo", "--name", "Christopher", width=width)
    places = page.locator("th, p, li", has_text="Christopher").all()
    assert {len(place.evaluate(LEFTS, ["Christopher"])[0]) for place in places} == {1}


@pytest.mark.parametrize("name", ["שרה", "محمد"])
def test_a_right_to_left_name_leaves_the_figures_in_order(visit, name):
    page = visit("play", "--random", 22, "--name", name, width=1100)
    for place, words in (("article li", [name, "180", "28", "57"]), (".card p", [name, "+", "20"])):
        lefts = page.locator(place).first.evaluate(LEFTS, words)
        assert lefts == sorted(lefts)


@pytest.mark.parametrize("name", ["full", "odds", "bowl"])
@pytest.mark.parametrize("width", [600, 718])  # A4 with wide and with usual margins
def test_in_print_no_figure_is_under_7_pt_or_cut_off(visit, name, width):
    page = visit(*PAGES[name], width=width)
    page.emulate_media(media="print")
    assert min(page.evaluate(POINTS)) >= 7
    hidden = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
    assert page.locator(".scroll").evaluate_all(hidden) == 0


def test_the_card_holds_the_rounds_figures(visit):
    text = launch(*PAGES["full"]).out
    card = [[cell.strip() for cell in line.split("|")] for line in text.split("\n") if "|" in line]
    rows = visit(*PAGES["full"]).locator(".card tr").all_inner_texts()
    assert [row.split("\t") for row in rows] == card
    assert [row[-1] for row in card[5:]] == ["Total", "72", "110", "102", "87"]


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


@pytest.mark.parametrize(
    ("words", "place"),
    [(["play", "--random", 7], ".verdicts p >> nth=1"), (PAGES["no hole finished"], ".verdict")],
)
def test_a_score_stays_on_one_line(visit, words, place):
    page = visit(*words)
    score = re.search(r"\d+–\d+", page.inner_text(place))[0]
    for width in range(150, 500, 3):
        page.set_viewport_size({"width": width, "height": 700})
        assert len(page.locator(place).evaluate(LEFTS, [score])[0]) == 1, width


@pytest.mark.parametrize("ratio", [1.1, 1.25, 1.5, 1.75])
@pytest.mark.parametrize("width", [390, 1100, 1283])
def test_a_box_that_does_not_scroll_shows_no_trace_of_its_shadows(browser, ratio, width):
    page = browser.new_page(device_scale_factor=ratio, viewport={"width": width, "height": 1500})
    page.set_content(launch("play", "--demo", "--presenter", "html").out)
    is_clean = page.screenshot() == page.screenshot(style=".scroll { --shadow: transparent }")
    page.close()
    assert is_clean
