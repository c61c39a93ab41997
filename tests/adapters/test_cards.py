import csv
import io
from contextlib import suppress
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.sources.bundled import Demo
from adapters.sources.cards import card_at
from adapters.sources.endpoints import Amended
from adapters.sources.faults import DocumentError
from domain.golf import Course, Hole
from tests.golf import any_course
from tests.program import FIXTURES, saved
from tests.server import answer

CARDS = FIXTURES / "cards"
PLAIN = "Hole,Par,Metres\n1,4,320\n2,3,140\n3,5,455\n"
ACROSS = "Hole,1,2,3\nPar,4,3,5\nMetres,320,140,455\n"
HOLES = (Hole(1, 4, 320), Hole(2, 3, 140), Hole(3, 5, 455))
MIB = 1024 * 1024


def course_at(address):
    return Amended(Demo(), course=str(address), shots=None, timeout=60).load().course


def holes_on(content):
    return card_at(str(saved("club.csv", content))).load().holes


def refusal(content):
    with pytest.raises(DocumentError) as caught:
        holes_on(content)
    return " ".join(caught.value.args)


@pytest.mark.parametrize(
    "name", ["plain.csv", "from-a-spreadsheet.csv", "across-in-yards.csv", "no-numbers.tsv"]
)
def test_a_sample_card_is_a_course_with_the_files_name(name):
    assert course_at(CARDS / name) == Course(name[:-4], HOLES)


def test_the_path_decides_in_any_case_and_in_a_url_too(server):
    server.routes["/cards/%C3%85re%20GK.TSV"] = answer(PLAIN.encode())
    assert course_at(f"{server.url}/cards/%C3%85re%20GK.TSV?v=a.json#b") == Course("Åre GK", HOLES)
    assert course_at(f"{server.url}/course?as=a.csv") == Demo().load().course
    assert course_at(saved("Club #1.CSV", PLAIN)) == Course("Club #1", HOLES)


@pytest.mark.parametrize(
    "content",
    [
        *(PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n,,\n")),
        *(PLAIN.replace(",", gap) for gap in (";", "\t", " , ", ",\t", ",\xa0", ",,")),
        '"' + PLAIN.replace(",", '" ; "').replace("\n", '"\n"') + '"',
        *(PLAIN.replace("Hole", name) for name in ("Hole No.", "hole_number", "NUMBER", "Hål", "")),
        *(
            PLAIN.replace("Metres", name)
            for name in ("Length (m)", "white_meters", '"Length\n(m)"')
        ),
        *(
            title + card
            for title in ("Yards Creek GC, Åre\n\n", "Slope,128\n")
            for card in (PLAIN, ACROSS)
        ),
        *(PLAIN + sums for sums in ("Out,12,915\nIN,,\nTot.,12,915", "Total:,1,1")),
        PLAIN.replace("320", "320.0"),
        ACROSS.replace("Hole", "") + "Mål,1,2,3\nSigned in yards of ink",
        "Par,m,\n4,320,\n3,140,\n5,455,\n12,915,Out",
        "Nine,Par,m\nOut,4,320\nOut,3,140\nIn,5,455\nTotal,12,915",
        'Hole,Par,m,Note\n1,4,320,in\n2,3,140,"Water, sand\nand trees, too"\n3,5,455,Total',
        ",,,,Out\nPar,4,3,5,12\nyds,350,153,498,1001",
    ],
)
def test_these_read_like_the_clean_card(content):
    assert holes_on(content) == HOLES


@given(any_course, st.sampled_from(",;\t"), st.booleans(), st.permutations(range(4)))
def test_any_course_reads_back_down_or_across_in_any_order(course, separator, across, order):
    rows = [("Hole", "Par", "Metres", "Index")]
    rows += [(hole.number, hole.par, hole.length, 7) for hole in course.holes]
    rows.insert(10, ("Out", 36, 3000, ""))
    rows = [[row[x] for x in order] for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(zip_longest(*rows) if across else rows)
    assert holes_on(text.getvalue()) == course.holes


@pytest.mark.parametrize(
    ("yards", "metres"), [(1, 1), (100, 91), (150, 137), (625, 572), (2187, 2000)]
)
def test_yards_are_rounded_to_whole_metres(yards, metres):
    assert holes_on(f"par,white yards\n4,{yards}") == (Hole(1, 4, metres),)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("tees.csv", '"hole", "par", "white", "yellow", "red". Add "metres" or "yards" to the one'),
        ("no-unit.csv", '"hole", "par", "distance". Add "metres" or "yards" to the one to play.'),
        ("typo.csv", 'hole 2\'s length is "14O"; it must be a whole number from 1 to 2,000'),
    ],
)
def test_a_doubtful_sample_is_refused(name, message):
    assert message in refusal((CARDS / name).read_bytes())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "Par,Yards,Metres\n4,350,320",
            'more than once Its headings are "Par", "Yards", "Metres".',
        ),
        ("Par,Yards/m\n4,350", "more than once"),
        ("Par,4,3\nWhite,350,153", 'Its headings are "Par", "White".'),
        (PLAIN + PLAIN, "it has 2 Par headings"),
        (ACROSS + ACROSS, "it has 2 Par headings"),
        ("Hole,Par,m,Hole,Par,m\n1,4,320,10,3,140", "it has 2 Par headings"),
        ("Hole,Par,m\n1,4,320,10,3,140", '"10" comes under no heading'),
        (ACROSS + ",10,11,12\n,4,4,4\n,300,300,300", '"10" comes under no heading'),
        ("9,4,300\n" + PLAIN, '"300" comes under no heading'),
        (PLAIN + "10,6,600", 'hole 10\'s par is "6"; it must be 3, 4 or 5'),
        (ACROSS.replace("Par,4,3", "Par,4,x"), 'hole 2\'s par is "x"'),
        (PLAIN + "4,4,", "hole 4's length is empty"),
        (PLAIN + "4;4;300", 'hole 4\'s number is "4;4;300"'),
        (PLAIN + ",12,915", "Only sums labelled Out, In or Total are skipped."),
        ("par,yards\n4,2500", 'hole 1\'s length is "2500"'),
        ("par;m\n4;320,5", 'hole 1\'s length is "320,5"'),
        ('par,m,note\n4,320,"long\n3,140,short\n', 'the quote before "long" swallows the next row'),
        ("par,m\n" + "4,300\n" * 19, "it has 19 holes"),
        pytest.param("par,m\n" + "4,300\n" * 1200, "it has 1,200 holes", id="many"),
        ("par,m\n", "it has 0 holes"),
        ("", "no Par heading"),
        ("<html>Log in</html>", "no Par heading"),
        *((("Åre\n" + PLAIN).encode(code), "not UTF-8") for code in ("cp1252", "utf-16")),
    ],
)
def test_anything_else_is_refused_in_the_cards_own_words(content, message):
    assert message in refusal(content)


@pytest.mark.parametrize("start", ["", "par,m\n"])
@pytest.mark.parametrize("junk", ["\n", ",", "x", "4,4\n", "4,", '"', "\0"], ids=ascii)
def test_a_megabyte_of_junk_is_refused_briefly(start, junk):
    assert len(refusal((start + junk * MIB)[:MIB])) < 200


cell = st.sampled_from(["par", "m", "hole", "out", "3", "4", "0", "x", '"', ""])


@given(st.lists(st.lists(cell, max_size=4).map(",".join), max_size=4).map("\n".join))
def test_any_table_gives_holes_or_a_clean_refusal(content):
    with suppress(DocumentError):
        assert {hole.par for hole in holes_on(content)} in ({3}, {4}, {3, 4})
