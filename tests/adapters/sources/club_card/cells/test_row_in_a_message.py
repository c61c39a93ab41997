import pytest

from tests.support.cards import ACROSS, refusal


@pytest.mark.parametrize(
    ("content", "column"),
    [
        (ACROSS.replace("140", "14O"), '"2", "3" and "14O"'),
        ("Hole,1,2,Out\nPar,4,3,7\nm,320,140,640", '"Out", "7" and "640"'),
        ("Hole,1,2.3,3\nPar,4,,5\nm,320,140,455", '"2.3" and "140"'),
        (ACROSS + ",10", '"1", "4", "320" and "10"'),
        ("4,Hole,1,2,3\n4,Par,4,3,5\n300,m,320,140,455", '"4", "4" and "300"'),
    ],
)
def test_where_the_holes_run_across_no_refusal_quotes_a_column_as_a_line(content, column):
    assert f"the column with {column}" in refusal(content)
