import pytest

from adapters.presenters import markdown
from adapters.presenters.wording.bowling import bowling_report
from domain.bowling import Bowling
from tests.support.reports import plain_console


def test_the_console_sheet():
    game = Bowling([10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1])
    assert plain_console(bowling_report(game)) == (
        "┌─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬─────┬───────┐\n"
        "│  1  │  2  │  3  │  4  │  5  │  6  │  7  │  8  │  9  │  10   │\n"
        "├─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼─────┼───────┤\n"
        "│ X   │ 7 / │ 9 - │ X   │ - 8 │ 8 / │ - 6 │ X   │ X   │ X 8 1 │\n"
        "│  20 │  39 │  48 │  66 │  74 │  84 │  90 │ 120 │ 148 │   167 │\n"
        "└─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴─────┴───────┘\n"
        "\n"
        "🎳 Final score: 167\n"
    )


def test_markdown_leaves_a_waiting_frame_blank():
    assert markdown.render(bowling_report(Bowling([0, 0, 3, 4, 10, 7]))) == (
        "| Frame |   1 |   2 |  3 |  4 |  5 |  6 |  7 |  8 |  9 | 10 |\n"
        "| ----- | --: | --: | -: | -: | -: | -: | -: | -: | -: | -: |\n"
        "| Rolls | - - | 3 4 |  X |  7 |    |    |    |    |    |    |\n"
        "| Total |   0 |   7 |    |    |    |    |    |    |    |    |\n"
        "\n"
        "🎳 Score so far: 7. Most still possible: 227.\n"
        "\n"
        "⏳ 2 frames wait for more balls.\n"
    )


@pytest.mark.parametrize(
    ("rolls", "last_line"),
    [
        ([10, 10], "⏳ 2 frames wait for more balls."),
        ([7, 3], "⏳ 1 frame waits for more balls."),
        ([3, 4], "🎳 Score so far: 7. Most still possible: 277."),
    ],
)
def test_frames_that_are_not_yet_scored_are_counted(rolls, last_line):
    assert plain_console(bowling_report(Bowling(rolls))).splitlines()[-1] == last_line
