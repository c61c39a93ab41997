import pytest

from adapters.sources.club_card.report.notices import Missing
from adapters.sources.club_card.report.wording import worded
from tests.support.cards import PLAIN, read, sample


def told_of(content):
    return [worded(notice) for notice in read(content)[1]]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("Par,White (m)\n4,350", 'Read 1 hole: par 4 from "Par", 350 metres from "White (m)".'),
        (
            sample("printed.csv"),
            'Read 3 holes: par 12 from "Par:", 1,001 yards from "White yards:".',
        ),
        (sample("two-nines.csv"), 'Read 3 holes: par 12 from "Par", 915 metres from "Metres".'),
        (
            "Hole,Par,Metres\n1,4,320\nHole,Par,Yards\n2,3,153",
            'Read 2 holes: par 7 from "Par", 320 metres from "Metres", 153 yards from "Yards".',
        ),
        (
            "Hole,Par,Metres\n1,4,320\nHole,Par (back),m\n2,3,140",
            'Read 2 holes: par 7 from "Par" and "Par (back)", 460 metres from "Metres" and "m".',
        ),
    ],
)
def test_the_player_is_told_what_was_read(content, told):
    assert told_of(content) == [told]


NINE_READ = 'Read 9 holes: par 36 from "Par", 2,917 metres from "Metres".'


@pytest.mark.parametrize(
    ("name", "totals", "line"),
    [
        (
            "nine-with-notes.csv",
            NINE_READ,
            'Skipped 5 notes: "3 ball, 3:45", "14/05/2026, 09:48", "Anna, 78, 5, 73" and 2 more.',
        ),
        (
            "six-with-a-time.csv",
            'Read 6 holes: par 23 from "Par", 1,733 metres from "Metres".',
            'Skipped 1 note: "07:54, Tee time".',
        ),
    ],
)
def test_one_more_line_says_what_the_totals_do_not_show(name, totals, line):
    assert told_of(sample(name)) == [totals, line]


def test_three_skipped_rows_are_all_quoted():
    told = told_of(PLAIN + "Ann,78\nSigned\nBo,81\nCy,90")[1:]
    assert told == ['Skipped 3 notes: "Ann, 78", "Bo, 81" and "Cy, 90".']


@pytest.mark.parametrize(
    ("notice", "line"),
    [
        (Missing([13]), "Hole 13 is not on the card."),
        (Missing([3, 4, 6]), "Holes 3, 4 and 6 are not on the card."),
        (Missing([2], is_on_the_other_nine=True), "Hole 2 is not on both nines."),
    ],
)
def test_missing_holes_are_named(notice, line):
    assert worded(notice) == line
