"""Small club cards, and what reading one gives: its holes, a refusal, or lines on stderr."""

import pytest

from adapters.sources.club_card import CardReader, Choice
from adapters.sources.fetching import DocumentError
from domain.golf import Hole
from tests.support.program import FIXTURES

NO_CHOICE = Choice(tee=None, unit=None, par=None)
CARDS = FIXTURES / "cards"
PLAIN = "Hole,Par,Metres\n1,4,320\n2,3,140\n3,5,455\n"
ACROSS = "Hole,1,2,3\nPar,4,3,5\nMetres,320,140,455\n"
FRONT = "".join(f"{number},{par},300\n" for number, par in enumerate("443544354", 1))
BACK = "".join(f"{number},{par},310\n" for number, par in enumerate("534434354", 10))
NINE = "Hole,Par,m\n" + FRONT
EIGHTEEN = NINE + BACK
HOLES = (Hole(1, 4, 320), Hole(2, 3, 140), Hole(3, 5, 455))


def sample(name):
    return (CARDS / name).read_bytes()


def read(content, **flags):
    told = []
    body = content.encode() if isinstance(content, str) else content
    return CardReader(NO_CHOICE._replace(**flags), told.append).course("club.csv", body).holes, told


def holes_on(content, **flags):
    return read(content, **flags)[0]


def numbers_on(content, **flags):
    return [hole.number for hole in holes_on(content, **flags)]


def notice(content, **flags):
    """Of a card that gets no other line."""
    [line] = read(content, **flags)[1]
    return line


def remarks(content, **flags):
    """The lines after the one that starts "Read"."""
    return read(content, **flags)[1][1:]


def skipped(row):
    return f'Skipped 1 note: "{row.replace(",,", ",").strip(",").replace(",", ", ")}".'


def refusal(content, **flags):
    with pytest.raises(DocumentError) as caught:
        read(content, **flags)
    return " ".join(caught.value.args)
