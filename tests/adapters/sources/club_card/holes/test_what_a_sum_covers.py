import pytest

from tests.support.cards import BACK, EIGHTEEN, FRONT, NINE, PLAIN, remarks, skipped


@pytest.mark.parametrize(
    "content",
    [
        EIGHTEEN + "Out,36,2700\nIn,35,2790\nTotal,71,5490",
        "Hole,Par,m\n" + FRONT + "Out,36,2700\n" + BACK + "In,35,2790\nOut,36,2700\nTot,71,5490",
        "Hole,Par,m,Hole,Par,m\n1,4,320,3,5,455\n2,3,140,4,4,300\n,,,In,9,755",
        "Hole,Par,m\n1,4,320\nHole,Par,m\n2,3,140\n3,5,455\nIn,8,595",
        "Hole,Par,m\nTotal,12,915\n" + PLAIN.partition("\n")[2],
        f"Hole,Par,m\n{BACK}{FRONT}Out,36,2700\nIn,35,2790",
        "Hole,Par,m\n7,4,320\n8,3,140\n9,5,455\n10,4,300\nOut,12,915\nIn,4,300",
        NINE + "10,4,300\n11,4,300\n12,4,300\nOut,24,1800\nIn,24,1800",
        NINE + "Out,36,2700\nIn,36,2700\nTotal,72,5400",
    ],
)
def test_a_sum_may_cover_either_nine_or_both(content):
    assert remarks(content) == []


@pytest.mark.parametrize("note", ["Winter,,330", "Markers,150,450", "Buggies,6,150"])
def test_a_note_is_not_set_against_a_short_run(note):
    assert remarks(f"Hole,Par,m\n1,4,320\n2,3,140\nOut,7,460\n{note}") == [skipped(note)]


@pytest.mark.parametrize(
    "row",
    [
        *("Total,86", "Total,13,", "Total,,99", "Established,,1921", "Totalt,,951", "Par 4s,5"),
        *("Rating,12,128", "Ladies,13,800", "Record,16,2019", "Juniors,15,700", "Cups,2,915"),
    ],
)
def test_a_row_that_only_resembles_a_sum_is_a_note(row):
    assert remarks(PLAIN + row) == [skipped(row)]
