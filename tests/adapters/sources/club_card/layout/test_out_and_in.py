import pytest

from adapters.sources.club_card.report.notices import Missing
from tests.support.cards import FRONT, NINE, holes_on, lengths, refusal, remarks

SECOND = "".join(f"{number},{par},310\n" for number, par in enumerate("534434354", 1))
LONGER = FRONT.replace("300", "310")


def summed(second, names=("Out", "In")):
    par = sum(int(row.split(",")[1]) for row in second.splitlines())
    return f"{NINE}{names[0]},36,2700\n{second}{names[1]},{par},{310 * len(second.splitlines())}\n"


def across(content):
    return "\n".join(
        map(",".join, zip(*(row.split(",") for row in content.splitlines()), strict=True))
    )


@pytest.mark.parametrize("turned", [str, across], ids=["down", "across"])
@pytest.mark.parametrize("names", [("Out", "In"), ("UT", "IN")], ids=str)
@pytest.mark.parametrize("second", [SECOND, LONGER], ids=["other pars", "the same pars"])
def test_holes_that_count_from_1_again_between_out_and_in_are_a_second_nine(second, names, turned):
    holes = holes_on(turned(summed(second, names)))
    assert [hole.number for hole in holes] == [*range(1, 10)] * 2
    assert [hole.length for hole in holes] == [300] * 9 + [310] * 9


def test_each_nine_is_held_to_its_sum():
    assert "the card says par 35 and 2,970" in refusal(summed(SECOND).replace("2790", "2970"))


def test_a_hole_that_one_of_them_lacks_is_named():
    assert remarks(summed(SECOND.replace("4,4,310\n", ""))) == [Missing([4], True)]


@pytest.mark.parametrize("names", [("Total", "Total"), ("Out", "Out"), ("Total", "In")], ids=str)
def test_without_both_sums_the_advice_loses_no_hole(names):
    assert "If they are a second nine, number it from 10" in refusal(summed(SECOND, names))


def test_holes_that_start_again_for_another_tee_are_no_second_nine():
    _, *rows = summed(LONGER).splitlines()
    rows = [f"{'Red' if y < 10 else 'White'},{row}" for y, row in enumerate(rows)]
    assert lengths("\n".join(["Tee,Hole,Par,m", *rows]), tee="red") == [300] * 9


@pytest.mark.parametrize("turned", [str, across], ids=["down", "across"])
def test_the_first_nine_may_have_its_hole_1_closed(turned):
    content = summed(SECOND).replace("1,4,300\n", "").replace("36,2700", "32,2400")
    assert [hole.number for hole in holes_on(turned(content))] == [*range(2, 10), *range(1, 10)]
