import pytest

from adapters.sources.club_card import Flags
from adapters.sources.club_card.choose_or_ask import choices_for
from adapters.sources.club_card.holes.hole_sum_or_note import Kind, rows_and_runs_of
from adapters.sources.club_card.layout.grid import grids_in
from adapters.sources.club_card.layout.tables import card_in
from adapters.sources.club_card.report.notices import Skipped
from domain.golf import Hole
from tests.support.cards import HOLES, PLAIN, holes_on, remarks, replacing, skipped


@pytest.mark.parametrize(
    ("card", "row"),
    [
        ("Hole,m,Par,Index\n1,320,4\n2,140,3\n", "3.455,5,7"),
        ("Hole,Par,Index,m\n1,4,9,320\n2,3,15,140\n", "3.5,7,455"),
        ("Nine,Hole,Par,m\nOut,1,4,320\nOut,2,3,140\n", "Out,3.5.455"),
        ("Hole,Par,m\n1,4,320\n2,3,140\n", "3 (Out),4-5,455m"),
    ],
)
def test_a_mistyped_hole_is_not_taken_for_a_sum(card, row):
    assert remarks(card + row) == [skipped(row)]


@pytest.mark.parametrize(
    "row",
    [
        *("Slope,,128", "Rating,71.3,128", "Rating,72,128", ",71.3,128", "18 holes,35.4,128"),
        *("Rating,,71.3\n,,128", "Stimp,9.5,128", "Markers,100,150,200", "Established,,1921"),
        *("* Hole 4 plays 320 m", "4) 150 m markers show the centre", "4 balls,2024"),
        *("4 balls,,20", "Tel,,,,4,128", "Winter tee,,345", "Altitude,,1200"),
        *("4 *,150 m markers show the centre", 'Bunkers,"3, 4, 12"'),
    ],
)
def test_a_rating_or_a_footnote_is_neither_a_hole_nor_a_sum(row):
    [notice] = remarks(PLAIN + row)
    assert (holes_on(PLAIN + row), type(notice)) == (HOLES, Skipped)


@pytest.mark.parametrize("row", ["Out,7,461", "Ut,,460", ",7,460", "1-3,7,460"])
def test_a_sum_beside_a_closed_hole_is_no_hole(row):
    card = f"Hole,Par,m\n1,4,320\n2,3,140\n{row}\n4,5,455"
    assert holes_on(card) == (*HOLES[:2], Hole(4, 5, 455))


@pytest.mark.parametrize("row", ["", "Closed", "2 closed,,", "Closed,,,140", "Shut,1,12"])
def test_a_closed_hole_may_be_missing(row):
    assert holes_on(replacing(2, row)) == (HOLES[0], HOLES[2])


def test_each_row_knows_its_kind_and_how_many_holes_come_before_it():
    card = card_in(grids_in(b"Hole,Par,m\n1,4,320\nAnn,78\n2,x,140\nTotal,7,460"))
    rows, _ = rows_and_runs_of(choices_for(card, Flags()), runs_across=False)
    kinds = [(Kind.HOLE, 0), (Kind.NOTE, 1), (Kind.HOLE, 1), (Kind.SUM, 2)]
    assert [(row.kind, row.holes_before) for row in rows] == kinds
