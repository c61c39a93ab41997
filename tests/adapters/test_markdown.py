import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.presenters import markdown
from tests.golf import course_of
from tests.reports import on_github, report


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
