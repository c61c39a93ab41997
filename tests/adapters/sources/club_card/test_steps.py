"""The sample cards in tests/fixtures/cards, each named for what it shows, and any course."""

import csv
import io
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.golf import Course, Hole
from tests.support.cards import (
    CARDS,
    HOLES,
    course_at,
    holes_on,
    refusal,
    remarks,
    sample,
    skipped,
    totals,
)
from tests.support.golf import any_course


@pytest.mark.parametrize(
    "name",
    [
        "plain.csv",
        "from-a-spreadsheet.csv",
        "across-in-yards.csv",
        "no-numbers.tsv",
        "mens-index-in-yards.csv",
        "swedish.csv",
        "printed.csv",
        "two-nines.csv",
        "notes.csv",
        "labelled-holes.csv",
        "names-under-hole.csv",
        "out-in-the-labels.csv",
        "units-in-cells.csv",
        "equal-pars.csv",
        "camel-case.csv",
        "rounded-total.csv",
    ],
)
def test_a_sample_card_is_a_course_with_the_files_name(name):
    assert course_at(CARDS / name) == Course(name[:-4], HOLES)
    assert totals(sample(name)).par.figure == 12


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("ratings-at-the-end.csv", ["70.1,68.4", "121,115"]),
        ("notes-like-sums.csv", ["Total,16", "Longest walk,921"]),
    ],
)
def test_a_sample_with_notes_plays_and_quotes_them(name, notes):
    assert (holes_on(sample(name)), remarks(sample(name))) == (HOLES, [skipped(*notes)])


def test_a_card_that_starts_on_the_17th_keeps_its_numbers():
    card = sample("from-the-17th.csv")
    assert ([hole.number for hole in holes_on(card)], remarks(card)) == ([17, 18, 1, 2], [])


def test_a_back_nine_keeps_its_numbers():
    holes = course_at(CARDS / "back-nine.csv").holes
    assert holes == (Hole(10, 4, 320), Hole(11, 3, 140), Hole(12, 5, 455))


@given(any_course, st.sampled_from(",;\t"), st.booleans(), st.permutations(range(4)))
def test_any_course_reads_back_down_or_across_in_any_order(course, separator, across, order):
    in_scale = {h.number: Hole(h.number, h.par, max(h.length, 41)) for h in course.holes}
    holes = tuple(in_scale.values())
    rows = [("Hole", "Par", "Metres", "Index")]
    rows += [(hole.number, hole.par, hole.length, 7) for hole in holes]
    rows.insert(10, ("Out", sum(h.par for h in holes[:9]), sum(h.length for h in holes[:9]), ""))
    rows = [[row[x] for x in order] for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(zip_longest(*rows) if across else rows)
    assert holes_on(text.getvalue()) == holes


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("cell-too-many.csv", ["780 metres, but the card says par 12 and 455 metres"]),
        ("mistyped-par-heading.csv", ["Give both nines the same headings"]),
        ("table-for-each-tee.csv", ["seems to give the same holes from two tees"]),
        ("row-twice.csv", ["hole 2 comes twice"]),
        ("lost-hole.csv", ['"390" looks like a hole']),
        ("second-nine-without-pars.csv", ["hole 1's par is empty", 'Correct "1, 310"']),
        ("two-heading-rows.csv", ["Put the headings in one row"]),
        ("merged-tees.csv", ["Put the headings in one row"]),
        ("mistyped-comma.csv", ['"2.3, 140" looks like a hole']),
        ("mistyped-dots.csv", ['"2.3.140" looks like a hole']),
        ("nines-headed-apart.csv", ["Give both nines the same headings"]),
        ("no-lengths.csv", ["it has no lengths"]),
        ("typo.csv", ['hole 2\'s length is "14O"; it must be a whole number from 1 to 2,000']),
    ],
)
def test_a_doubtful_sample_is_refused(name, messages):
    refused = refusal(sample(name))
    assert [message for message in messages if message not in refused] == []
