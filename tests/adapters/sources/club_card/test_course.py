import csv
import io
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.sources.club_card import CardReader
from adapters.sources.demo import Demo
from adapters.sources.overrides import Overrides
from application.ports import SourceError
from domain.golf import Course, Hole
from tests.support.cards import (
    ACROSS,
    CARDS,
    HOLES,
    NO_CHOICE,
    PLAIN,
    holes_on,
    notice,
    refusal,
    remarks,
    sample,
)
from tests.support.golf import any_course
from tests.support.program import saved
from tests.support.server import answer

MIB = 1024 * 1024


def course_at(address):
    return (
        Overrides(Demo(), str(address), shots=None, timeout=60, cards=CardReader(NO_CHOICE, print))
        .load()
        .course
    )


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
    assert notice(sample(name)).startswith("Read 3 holes: par 12 from")


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("ratings-at-the-end.csv", '"70.1, 68.4" and "121, 115"'),
        ("notes-like-sums.csv", '"Total, 16" and "Longest walk, 921"'),
    ],
)
def test_a_sample_with_notes_plays_and_quotes_them(name, notes):
    assert (holes_on(sample(name)), remarks(sample(name))) == (
        HOLES,
        [f"Skipped 2 notes: {notes}."],
    )


def test_a_card_that_starts_on_the_17th_keeps_its_numbers():
    card = sample("from-the-17th.csv")
    assert ([hole.number for hole in holes_on(card)], remarks(card)) == ([17, 18, 1, 2], [])


def test_a_back_nine_keeps_its_numbers():
    holes = course_at(CARDS / "back-nine.csv").holes
    assert holes == (Hole(10, 4, 320), Hole(11, 3, 140), Hole(12, 5, 455))


@pytest.mark.parametrize(
    "heading", ["Hole", "Hole No", "Hole No.", "hole_number", "holeNumber", "NUMBER"]
)
def test_a_known_heading_gives_hole_numbers_in_any_column_and_order(heading):
    holes = holes_on(f"Par,Metres,{heading}\n4,320,27\n3,140,5")
    assert holes == (Hole(27, 4, 320), Hole(5, 3, 140))


@pytest.mark.parametrize(
    ("heading", "first", "second", "numbers"),
    [
        ("Hål", 17, 18, [17, 18]),
        ("", 10, 11, [10, 11]),
        ("Bo", 4, 6, [1, 2]),
        ("Red", 301, 302, [1, 2]),
        ("Hcp", 7, 8, [1, 2]),
    ],
)
def test_any_other_first_column_gives_them_if_it_counts_up(heading, first, second, numbers):
    holes = holes_on(f"{heading},Par,Metres\n{first},4,320\n{second},3,140")
    assert [hole.number for hole in holes] == numbers


@pytest.mark.parametrize("heading", ["", "Unnamed: 0"])
def test_a_data_frames_count_from_0_gives_no_hole_numbers(heading):
    assert holes_on(f"{heading},Par,Metres\n0,4,320\n1,3,140\n2,5,455") == HOLES


def test_a_column_of_hole_numbers_and_as_many_sums_is_no_title():
    holes = holes_on("Hole,Par,m\n9,4,320\nOut,4,320\n10,3,140\nIn,3,140")
    assert holes == (Hole(9, 4, 320), Hole(10, 3, 140))


@pytest.mark.parametrize("gap", ",;\t")
@pytest.mark.parametrize("row", [",,\n", '"","",""\n'])
def test_empty_rows_do_not_make_a_card_too_large(gap, row):
    assert holes_on((PLAIN + row * 10_000).replace(",", gap)) == HOLES


@pytest.mark.parametrize("rating", ["M 69.5/125", "(M) 69,5", "M: 70/125", "M CR 69.5"])
def test_an_m_before_a_course_rating_means_men(rating):
    assert "the unit is not clear" in refusal(f"Par;WHITE {rating}\n4;350")
    assert holes_on(f"Par;White yards {rating}\n4;350") == (Hole(1, 4, 320),)


@pytest.mark.parametrize(
    "heading",
    ["White (m) 69.5/125", "Length (M)", "lengthM", "M", "Distance in M", "WHITE (M)", "Gul58m"],
)
def test_an_m_means_metres_unless_it_may_mean_men(heading):
    assert holes_on(f"Par,{heading},Red,Hcp (W)\n4,350,300,7") == (Hole(1, 4, 350),)
    for womens in ("Red (W)", "red_l", "RED F", "Röd D"):
        assert "--unit yards" in refusal(f"Par,{heading},{womens}\n4,350,300")


@pytest.mark.parametrize("heading", ["White (M)", "White M 58", "whiteM", "58 (M)", "m04"])
def test_a_capital_m_beside_a_name_or_an_m_within_one_is_no_unit(heading):
    assert "--unit yards" in refusal(f"Par,{heading}\n4,350")
    assert holes_on(f"Par,{heading}\n4,350", unit="yards") == (Hole(1, 4, 320),)


def test_only_another_tees_letter_casts_doubt_on_an_m():
    assert holes_on("Par,Red L (m)\n4,350") == (Hole(1, 4, 350),)


@pytest.mark.parametrize(
    ("word", "metres"),
    [
        *((word, 350) for word in ("metres", "metre", "meters", "meter", "m")),
        *((word, 320) for word in ("yards", "yard", "yardage", "yds", "yd")),
    ],
)
def test_a_heading_gives_the_unit(word, metres):
    assert holes_on(f"Par,WHITE {word.upper()}\n4,350") == (Hole(1, 4, metres),)


@pytest.mark.parametrize("small", ["Hcp (M)", "Bo M", "Green depth (yds)"])
def test_small_figures_are_not_the_lengths_beside_hole_sized_ones(small):
    assert holes_on(f"Par,{small},Metres\n4,40,320") == (Hole(1, 4, 320),)
    assert 'the unit is not clear for "White" Its' in refusal(f"Par,{small},White\n4,7,320")


def test_a_practice_hole_of_12_metres_plays():
    assert holes_on("Hole,Par,Metres,Index\n1,3,12,7") == (Hole(1, 3, 12),)
    assert holes_on(PLAIN + "4,3,12") == (*HOLES, Hole(4, 3, 12))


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
    assert notice(content) == told


@pytest.mark.parametrize(
    "body",
    [b"PK\3\4\x14\0\0\0{\xff", b"PK\3\4\x14\0\0\0{", PLAIN.encode(), "Hål,Par".encode("cp1252")],
)
def test_a_workbook_or_an_export_is_told_only_to_be_saved_as_csv(server, body):
    server.routes["/export"] = answer(body)
    for address in (saved("club.xlsx", body), f"{server.url}/export?format=csv"):
        with pytest.raises(SourceError) as caught:
            course_at(address)
        cause, *advice = (line for line in caught.value.args if "--demo" not in line)
        assert cause.endswith(": it is not JSON.")
        assert advice == ["  A club's card must be a .csv or .tsv file: save it as CSV."]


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
    holes = tuple({hole.number: hole for hole in course.holes}.values())
    rows = [("Hole", "Par", "Metres", "Index")]
    rows += [(hole.number, hole.par, hole.length, 7) for hole in holes]
    rows.insert(10, ("Out", sum(h.par for h in holes[:9]), sum(h.length for h in holes[:9]), ""))
    rows = [[row[x] for x in order] for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(zip_longest(*rows) if across else rows)
    assert holes_on(text.getvalue()) == holes


@pytest.mark.parametrize(
    ("yards", "metres"), [(1, 1), (100, 91), (150, 137), (625, 572), (2187, 2000)]
)
def test_yards_are_rounded_to_whole_metres(yards, metres):
    assert holes_on(f"par,white yards\n4,{yards}") == (Hole(1, 4, metres),)


@pytest.mark.parametrize(
    ("name", "messages"),
    [
        ("repeated-headings.csv", ['two columns are headed "Par"', "Rename one of them."]),
        ("cell-too-many.csv", ['780 metres, but the card says par 12 and 455 metres ("Out,']),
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


def test_only_the_first_figure_under_no_heading_is_quoted():
    refused = refusal("Hole,Par,m\n1,4,320,10,5\n2,3,140,11,4")
    assert refused.count("comes under no heading") == 1


@pytest.mark.parametrize("footer", ["18,holes", "18,72,6200", "3,holes,915"])
def test_a_row_that_may_be_no_hole_is_quoted(footer):
    assert f'Correct "{footer.replace(",", ", ")}", or delete it' in refusal(PLAIN + footer)


def test_every_heading_of_a_wide_card_is_listed_whole():
    tees = [f"Championship tee {n}, rated 71.2 with a slope of 128" for n in range(40)]
    refused = refusal(";".join(["Par", *tees]) + "\n4" + ";320" * 40)
    assert [tee for tee in tees if f'"{tee}"' not in refused] == []


def test_thousands_of_headings_are_not_all_listed():
    assert len(refusal("Par," + ",".join(map(str, range(1000, 5000))) + "\n4,320")) < 4200


def test_one_refusal_gives_every_edit():
    refused = refusal("Men's Par,Ladies' Par,White\n" + "4,5,300\n" * 27)
    edits = ["--unit metres", "--par", "Keep one course and one tee"]
    assert [edit for edit in edits if edit in refused] == edits


def test_thousands_of_par_headings_are_refused():
    assert "it has 4,990 holes" in refusal("Par," * 4990 + "\n" + "4," * 4990)


@pytest.mark.parametrize("start", ["", "par,m\n"])
@pytest.mark.parametrize("junk", ["\n", ",", "x", "4,4\n", "4,", '"', "\0", "par,"], ids=ascii)
def test_a_megabyte_of_junk_is_refused_briefly(start, junk):
    assert len(refusal((start + junk * MIB)[:MIB])) < 200
