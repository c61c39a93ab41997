"""Cards that cannot be played, each with a part of the message that it gets."""

from inspect import cleandoc

import pytest

from tests.support.cards import HOLES, PLAIN, holes_on, refusal
from tests.support.fetching import MIB

CARDS = {
    "both units in one heading": (
        """
        Par,Yards/m
        4,350
        """,
        'the unit is not clear for "Yards/m"',
    ),
    "a unit on the first nine only": (
        """
        #,Par,White m
        1,4,320
        #,Par,White
        2,3,140
        """,
        'the unit is not clear for "White" Its',
    ),
    "a unit on the second nine only": (
        """
        #,White,Par
        1,320,4
        #,White yd,Par
        2,153,3
        """,
        'the unit is not clear for "White" Its',
    ),
    "no unit, with the holes across": (
        """
        Par,4,3
        White,350,153
        """,
        'Its headings are "Par", "White".',
    ),
    "no unit, beside a length that is far too short": (
        """
        Par,Red
        4,320
        3,14
        5,455
        """,
        "the unit is not clear",
    ),
    "no unit, beside an empty heading": (
        """
        ,Par,White
        1,4,320
        """,
        'Its headings are "Par", "White".',
    ),
    "no unit, in two nines with the same headings": (
        """
        Par,Red
        4,320
        Par,Red
        3,140
        """,
        'Its headings are "Par", "Red". Choose',
    ),
    "no unit, in two nines with different headings": (
        """
        Par,m
        4,320
        Par,Red
        3,140
        """,
        'Its headings are "Par", "m"; then "Par", "Red".',
    ),
    "a table for each of two tees": (
        """
        Hole,Par,Metres
        1,4,320
        2,3,140
        3,5,455
        Hole,Par,Red (m)
        1,4,320
        2,3,140
        3,5,455
        """,
        "the same holes from two tees",
    ),
    "a second nine beside the first, without headings": (
        """
        Hole,Par,m
        1,4,320,10,3,140
        """,
        '"10" comes under no heading ("1, 4, 320, 10, 3',
    ),
    "a second nine below the first, without headings": (
        """
        Hole,1,2,3
        Par,4,3,5
        Metres,320,140,455
        ,10,11,12
        ,4,4,4
        ,300,300,300
        """,
        "Give both nines the same headings",
    ),
    "a cell too many": (
        """
        Hole,Par,m
        1,4,320
        2,4,140,4
        """,
        '"4" comes under no heading ("2, 4, 140, 4")',
    ),
    "a sum and no hole": (
        """
        Hole,Par,m
        Out,4,320
        """,
        "it has 0 holes",
    ),
    "pars and no lengths": (
        """
        Par,4,3,5
        """,
        "it has no lengths",
    ),
    "headings and nothing else": (
        """
        par,m
        """,
        "no Par heading",
    ),
    "a login page": (
        """
        <html>Log in</html>
        """,
        "no Par heading",
    ),
    "a row with another separator": (
        """
        Par,m,Hole
        4,320,1
        3;140;2
        """,
        'Correct "3;140;2"',
    ),
    "a letter for a par, with the holes across": (
        """
        Hole,1,2,3
        Par,4,x,5
        Metres,320,140,455
        """,
        'hole 2\'s par is "x"',
    ),
    "a length beyond the limit": (
        """
        par,yards
        4,2500
        """,
        'hole 1\'s length is "2500"',
    ),
    "a length with a decimal comma": (
        """
        par;m
        4;320,5
        """,
        'hole 1\'s length is "320,5"',
    ),
    "a nameless sum among holes without numbers": (
        """
        par,m
        4,320
        36,3000
        """,
        'hole 2\'s par is "36"',
    ),
    "a quote that is never closed": (
        """
        par,m,note
        4,320,"long
        3,140,short
        """,
        'the quote before "long" swallows other cells',
    ),
    "two ditto marks": (
        """
        par,m,note
        4,320,"
        3,140,"
        """,
        "swallows other cells",
    ),
}
# Each follows the three holes of a clean card, under Hole,Par,Metres.
FOURTH_ROWS = {
    "a par 6": ("10,6,600", 'hole 10\'s par is "6"; it must be 3, 4 or 5'),
    "a par 6 on a hole with a decimal zero": ("7.0,6,600", 'hole 7\'s par is "6"'),
    "a par 6 on hole 0": ("0,6,600", 'hole 0\'s par is "6"'),
    "no length": ("4,4,", "hole 4's length is empty"),
    "no number": (",4,300", "hole 4's number is empty"),
    "a word for a number": ("Extra,4,300", 'hole 4\'s number is "Extra"'),
    "an ordinal and no par": ("4th,,300", 'is "4th"'),
    "another separator": ("4;4;300", 'number is "4;4;300"'),
    "scientific notation": ("4E+00,4E+00,3E+02", 'is "4E+00"'),
}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_refused_in_its_own_words(name):
    card, message = CARDS[name]
    assert message in refusal(cleandoc(card))


@pytest.mark.parametrize("name", FOURTH_ROWS)
def test_a_mistyped_hole_is_named(name):
    row, message = FOURTH_ROWS[name]
    assert message in refusal(PLAIN + row)


@pytest.mark.parametrize("holes", [19, 1200])
def test_more_than_18_holes_are_counted(holes):
    refused = refusal("par,m\n" + "4,300\n" * holes)
    assert refused.startswith(f"it has {holes:,} holes")
    assert "Keep one course and one tee" in refused


def test_an_empty_file_has_no_par():
    assert "no Par heading" in refusal("")


def test_utf_16_is_named():
    assert "not UTF-8" in refusal(PLAIN.encode("utf-16"))


@pytest.mark.parametrize("start", ["", "par,m\n"])
@pytest.mark.parametrize("junk", ["\n", ",", "x", "4,4\n", "4,", '"', "\0", "par,"], ids=ascii)
def test_a_megabyte_of_junk_is_refused_briefly(start, junk):
    assert len(refusal((start + junk * MIB)[:MIB])) < 200


@pytest.mark.parametrize("cell", ["Par", "320"])
def test_bytes_that_are_not_utf_8_are_named_as_a_possible_cause(cell):
    content = PLAIN.replace(cell, f"{cell}\N{NO-BREAK SPACE}")
    assert refusal(content.encode("cp1252")).endswith('saving it as "CSV UTF-8" may help.')
    assert holes_on(content) == HOLES
    assert "UTF-8" not in refusal(content.replace("140", "14Ö"))
