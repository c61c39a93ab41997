import csv
import io
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.golf import Course, Hole
from tests.support.cards import (
    ACROSS,
    CARDS,
    HOLES,
    PLAIN,
    course_at,
    holes_on,
    refusal,
    remarks,
    sample,
    skipped,
    totals,
)
from tests.support.fetching import MIB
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
        '\ufeff"Hole, in order",Par,Metres\n1,4,320\n2,3,140\n3,5,455',
        '\ufeff"Tee, white (m)",Par\n320,4\n140,3\n455,5',
        ("Åre\n" + PLAIN).encode("cp1252"),
        *(PLAIN.replace("Par", name) for name in ("Men's Par", "hole_par", "Par:", "Par (M)")),
        "Hole,Par,Ladies' Par,m\n1,4,5,320\n2,3,3,140\n3,5,5,455",
        *(title + PLAIN for title in ("Par 72\n", "Course,Par,72\n")),
        *(
            PLAIN + row
            for row in (",12,915", "Totalt,12,915", "1-3,12,915", "NET,,", "* Replace all divots")
        ),
        "Hole,Par,m\n1,4,320\n2,3,140\nUt,7,460\n\nHole,Par,m\n3,5,455",
        "Hole,Par,m,,Hole,Par,m\n1,4,320,,3,5,455\n2,3,140",
        "Hole,1,2,Hole,3\nPar,4,3,Par,5\nm,320,140,m,455",
    ],
)
def test_these_read_like_the_clean_card(content):
    assert holes_on(content) == HOLES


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


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Par,Yards/m\n4,350", 'the unit is not clear for "Yards/m"'),
        ("#,Par,White m\n1,4,320\n#,Par,White\n2,3,140", 'the unit is not clear for "White" Its'),
        ("#,White,Par\n1,320,4\n#,White yd,Par\n2,153,3", 'the unit is not clear for "White" Its'),
        ("Par,4,3\nWhite,350,153", 'Its headings are "Par", "White".'),
        (PLAIN + PLAIN.replace("Metres", "Red (m)"), "the same holes from two tees"),
        ("Hole,Par,m\n1,4,320,10,3,140", '"10" comes under no heading ("1, 4, 320, 10, 3'),
        ("Hole,Par,m\n1,4,320\n2,4,140,4", '"4" comes under no heading ("2, 4, 140, 4")'),
        ("Par,Red\n4,320\nPar,Red\n3,140", 'Its headings are "Par", "Red". Choose'),
        ("Par,m\n4,320\nPar,Red\n3,140", 'Its headings are "Par", "m"; then "Par", "Red".'),
        (ACROSS + ",10,11,12\n,4,4,4\n,300,300,300", "Give both nines the same headings"),
        ("Hole,Par,m\nOut,4,320", "it has 0 holes"),
        ("Par,m,Hole\n4,320,1\n3;140;2", 'Correct "3;140;2"'),
        (PLAIN + "7.0,6,600", 'hole 7\'s par is "6"'),
        (PLAIN + "0,6,600", 'hole 0\'s par is "6"'),
        ("Par,4,3,5", "it has no lengths"),
        ("Par,Red\n4,320\n3,14\n5,455", "the unit is not clear"),
        (",Par,White\n1,4,320", 'Its headings are "Par", "White".'),
        (PLAIN + "10,6,600", 'hole 10\'s par is "6"; it must be 3, 4 or 5'),
        (ACROSS.replace("Par,4,3", "Par,4,x"), 'hole 2\'s par is "x"'),
        (PLAIN + "4,4,", "hole 4's length is empty"),
        (PLAIN + "4;4;300", 'number is "4;4;300"'),
        (PLAIN + ",4,300", "hole 4's number is empty"),
        (PLAIN + "4th,,300", 'is "4th"'),
        (PLAIN + "4E+00,4E+00,3E+02", 'is "4E+00"'),
        (PLAIN + "Extra,4,300", 'hole 4\'s number is "Extra"'),
        ("par,yards\n4,2500", 'hole 1\'s length is "2500"'),
        ("par;m\n4;320,5", 'hole 1\'s length is "320,5"'),
        ("par,m\n4,320\n36,3000", 'hole 2\'s par is "36"'),
        ('par,m,note\n4,320,"long\n3,140,short\n', 'the quote before "long" swallows other cells'),
        ('par,m,note\n4,320,"\n3,140,"\n', "swallows other cells"),
        ("par,m\n" + "4,300\n" * 19, "Keep one course and one tee"),
        pytest.param("par,m\n" + "4,300\n" * 1200, "it has 1,200 holes", id="many"),
        *((content, "no Par heading") for content in ("par,m\n", "", "<html>Log in</html>")),
        (PLAIN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_anything_else_is_refused_in_the_cards_own_words(content, message):
    assert message in refusal(content)


@pytest.mark.parametrize("start", ["", "par,m\n"])
@pytest.mark.parametrize("junk", ["\n", ",", "x", "4,4\n", "4,", '"', "\0", "par,"], ids=ascii)
def test_a_megabyte_of_junk_is_refused_briefly(start, junk):
    assert len(refusal((start + junk * MIB)[:MIB])) < 200
