"""Small club cards, and what reading one gives: its holes, a refusal, or notices."""

import re
import shlex

import pytest

from adapters.sources.club_card import CardReader, Flags
from adapters.sources.club_card.layout.grid import grids_in
from adapters.sources.club_card.layout.tables import card_in
from adapters.sources.club_card.report.notices import Skipped
from adapters.sources.club_card.steps import read_card
from adapters.sources.documents import course_document
from adapters.sources.fetching import DocumentError, fetch
from domain.golf import Hole
from tests.support.program import FIXTURES

CARDS = FIXTURES / "cards"
PLAIN = "Hole,Par,Metres\n1,4,320\n2,3,140\n3,5,455\n"
ACROSS = "Hole,1,2,3\nPar,4,3,5\nMetres,320,140,455\n"
FRONT = "".join(f"{number},{par},300\n" for number, par in enumerate("443544354", 1))
BACK = "".join(f"{number},{par},310\n" for number, par in enumerate("534434354", 10))
NINE = "Hole,Par,m\n" + FRONT
BACK_NINE = "Hole,Par,m\n" + BACK
EIGHTEEN = NINE + BACK
WHITE, RED, BLUE = [320, 140, 455], [275, 110, 390], [345, 152, 480]
MEN, LADIES = [4, 3, 5], [5, 3, 5]
NINE_NUMBERS = range(1, 10)
NINE_PARS = [4, 3, 5, 4, 4, 3, 5, 4, 4]
NINE_LENGTHS = [320, 140, 455, 350, 365, 160, 480, 300, 335]
NINE_INDEXES = [5, 17, 1, 9, 3, 15, 7, 13, 11]
HOLES = (Hole(1, 4, 320), Hole(2, 3, 140), Hole(3, 5, 455))


def sample(name):
    return (CARDS / name).read_bytes()


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def read(content, **flags):
    course, notices = read_card("club", as_bytes(content), Flags(**flags))
    return course.holes, notices


def holes_on(content, **flags):
    return read(content, **flags)[0]


def numbers_on(content, **flags):
    return [hole.number for hole in holes_on(content, **flags)]


def totals(content, **flags):
    """Of a card that gets no other notice."""
    [notice] = read(content, **flags)[1]
    return notice


def remarks(content, **flags):
    """The notices after the totals."""
    return read(content, **flags)[1][1:]


def skipped(*rows):
    return Skipped([tuple(cell for cell in row.split(",") if cell) for row in rows])


def refusal(content, **flags):
    with pytest.raises(DocumentError) as caught:
        read(content, **flags)
    return " ".join(caught.value.args)


def card(headings, *columns):
    return "\n".join([headings, *(",".join(map(str, row)) for row in zip(*columns, strict=True))])


def lengths(content, **flags):
    return [hole.length for hole in holes_on(content, **flags)]


def offers(content, **flags):
    """The values that a refusal offers for each flag, as a shell would pass them on."""
    found = {}
    for flag, value in re.findall(r'--(tee|unit|par) ("[^"]*"|\S+)', refusal(content, **flags)):
        if value != "out.":
            found.setdefault(flag, []).extend(shlex.split(value))
    return found


def replacing(number, row, card=PLAIN):
    return "\n".join(row if old.startswith(f"{number},") else old for old in card.splitlines())


def beside(headings, *columns):
    """The usual three holes, with more columns to their right."""
    return card(f"Hole,Par,m,{headings}", PLAIN.splitlines()[1:], *columns)


def tables_in(content):
    return card_in(grids_in(as_bytes(content))).tables


def course_at(address):
    document = course_document(str(address), None, CardReader(Flags(), notify=print))
    return fetch({"course": document}, timeout=60)["course"]


def pars_on(content, **flags):
    return [hole.par for hole in holes_on(content, **flags)]
