"""Cards that differ from the clean one in a single way, and play the same three holes."""

from inspect import cleandoc

import pytest

from tests.support.cards import HOLES, PLAIN, holes_on

CLEAN = PLAIN.splitlines()
HOLE_ROWS = CLEAN[1:]

LINE_ENDS = {
    "Windows": "\r\n",
    "an old Mac": "\r",
    "an empty line after each": "\n\n",
    "empty cells, and an empty row after each": ",,\n,,\n",
}
SEPARATORS = {
    "a semicolon": ";",
    "a tab": "\t",
    "a comma between spaces": " , ",
    "a comma and a tab": ",\t",
    "a comma and a no-break space": ",\xa0",
    "an empty column": ",,",
}
HEADINGS = [
    "Hole No.,Par,Metres",
    "hole_number,Par,Metres",
    "NUMBER,Par,Metres",
    "Hål,Par,Metres",
    ",Par,Metres",
    "Hole,Men's Par,Metres",
    "Hole,hole_par,Metres",
    "Hole,Par:,Metres",
    "Hole,Par (M),Metres",
    "Hole,Par,Length (m)",
    "Hole,Par,white_meters",
    'Hole,Par,"Length\n(m)"',
]
TITLES = {
    "a club with a unit in its name": "Yards Creek GC, Åre\n",
    "a slope": "Slope,128",
    "the course's par in one cell": "Par 72",
    "the course's par in a cell of its own": "Course,Par,72",
}
LAST_ROWS = {
    "a sum without a name": ",12,915",
    "a sum in Swedish": "Totalt,12,915",
    "a sum that is named by its holes": "1-3,12,915",
    "a total that is too small to be a length": "Total:,1,1",
    "a box for the net score": "NET,,",
    "a footnote": "* Replace all divots",
}
CARDS = {
    "every cell in quotes": """
        "Hole" ; "Par" ; "Metres"
        "1" ; "4" ; "320"
        "2" ; "3" ; "140"
        "3" ; "5" ; "455"
        """,
    "a length with a decimal zero": """
        Hole,Par,Metres
        1,4,320.0
        2,3,140
        3,5,455
        """,
    "a title with a unit's name, above holes that run across": """
        Yards Creek GC, Åre

        Hole,1,2,3
        Par,4,3,5
        Metres,320,140,455
        """,
    "a slope above holes that run across": """
        Slope,128
        Hole,1,2,3
        Par,4,3,5
        Metres,320,140,455
        """,
    "sums in three spellings, one of them empty": """
        Hole,Par,Metres
        1,4,320
        2,3,140
        3,5,455
        Out,12,915
        IN,,
        Tot.,12,915
        """,
    "unheaded hole numbers, a player's scores and a footnote": """
        ,1,2,3
        Par,4,3,5
        Metres,320,140,455
        Mål,1,2,3
        Signed in yards of ink
        """,
    "a sum that is named in the last column": """
        Par,m,
        4,320,
        3,140,
        5,455,
        12,915,Out
        """,
    "Out and In as the names of the nines": """
        Nine,Par,m
        Out,4,320
        Out,3,140
        In,5,455
        Total,12,915
        """,
    "notes that say in and Total, and one of two lines": """
        Hole,Par,m,Note
        1,4,320,in
        2,3,140,"Water, sand
        and trees, too"
        3,5,455,Total
        """,
    "yards across, with only the sum headed": """
        ,,,,Out
        Par,4,3,5,12
        yds,350,153,498,1001
        """,
    "a BOM before a quoted heading of the holes": """
        \ufeff"Hole, in order",Par,Metres
        1,4,320
        2,3,140
        3,5,455
        """,
    "a BOM before a quoted heading of the lengths": """
        \ufeff"Tee, white (m)",Par
        320,4
        140,3
        455,5
        """,
    "a ladies' Par beside the plain one": """
        Hole,Par,Ladies' Par,m
        1,4,5,320
        2,3,3,140
        3,5,5,455
        """,
    "one nine above the other, with a Swedish sum between them": """
        Hole,Par,m
        1,4,320
        2,3,140
        Ut,7,460

        Hole,Par,m
        3,5,455
        """,
    "two nines side by side": """
        Hole,Par,m,,Hole,Par,m
        1,4,320,,3,5,455
        2,3,140
        """,
    "two nines side by side, with the holes across": """
        Hole,1,2,Hole,3
        Par,4,3,Par,5
        m,320,140,m,455
        """,
}


@pytest.mark.parametrize("name", LINE_ENDS)
def test_a_line_may_end_in_any_way(name):
    assert holes_on("".join(line + LINE_ENDS[name] for line in CLEAN)) == HOLES


@pytest.mark.parametrize("name", SEPARATORS)
def test_any_usual_separator_will_do(name):
    assert holes_on("\n".join(SEPARATORS[name].join(line.split(",")) for line in CLEAN)) == HOLES


@pytest.mark.parametrize("headings", HEADINGS, ids=ascii)
def test_a_heading_may_be_worded_in_other_ways(headings):
    assert holes_on("\n".join([headings, *HOLE_ROWS])) == HOLES


@pytest.mark.parametrize("name", TITLES)
def test_a_title_is_passed_over(name):
    assert holes_on("\n".join([TITLES[name], *CLEAN])) == HOLES


@pytest.mark.parametrize("name", LAST_ROWS)
def test_a_sum_or_a_footnote_is_no_hole(name):
    assert holes_on("\n".join([*CLEAN, LAST_ROWS[name]])) == HOLES


def test_a_card_may_be_in_a_windows_code_page():
    assert holes_on("\n".join(["Åre", *CLEAN]).encode("cp1252")) == HOLES


@pytest.mark.parametrize("name", CARDS)
def test_another_shape_plays_the_same_holes(name):
    assert holes_on(cleandoc(CARDS[name])) == HOLES
