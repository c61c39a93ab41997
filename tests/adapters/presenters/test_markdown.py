import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.presenters import markdown
from tests.support.golf import TWENTY_METRE_PAR_3, course_of
from tests.support.reports import on_github, report


def assert_shown_as_typed(name):
    def page(name):
        text = report(course_of(20, par=3, name=name), name, markdown.render, approach=[20, 21])
        return on_github(text).replace("<!-- raw HTML omitted -->", "")

    escaped = html.escape(name, quote=False).replace('"', "&quot;")
    assert page(name) == page("Joakim").replace("Joakim", escaped)


@pytest.mark.parametrize(
    "name",
    [
        *("a|b", "*x*", "<b>x</b>", "[x](y)", "1. x", "1) x", "- x", "+ x", "# x #", "> x"),
        *("`x`", "~~x~~", "_x_", "a\\|b", "&amp;", "---", "[ ] x", "![x](y)", "$x$", ":smile:"),
        *("www.example.com", "https://example.com", "ann@example.com"),
    ],
)
def test_markdown_shows_a_name_as_typed(name):
    assert_shown_as_typed(name)


@given(st.text(" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~1aw", max_size=8).map(str.strip).filter(bool))
def test_markdown_shows_any_punctuation_as_typed(name):
    assert_shown_as_typed(name)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Team #1", "Team \\#<!-- -->1"),
        ("GH-1", "GH-<!-- -->1"),
        (":smile:", ":<!-- -->smile:"),
        ("$x$", "<span>$</span>x<span>$</span>"),
        ("@ann", "@<!-- -->ann"),
    ],
)
def test_what_github_finds_after_parsing_is_split_apart(name, written):
    assert f"🏆 {written} wins" in report(
        TWENTY_METRE_PAR_3, name, markdown.render, approach=[20, 21]
    )


@pytest.mark.parametrize("name", ["שרה", "محمد 7", "Bo שרה"])
def test_a_right_to_left_name_is_isolated_wherever_it_stands_but_not_on_the_console(name):
    course = course_of(20, par=3, name=name)
    text = report(course, name, markdown.render, approach=[20, 21])
    assert text.count(name) == text.count(f"\u2068{name}\u2069") == 5
    assert "\u2068" not in report(course, name, approach=[20, 21])
