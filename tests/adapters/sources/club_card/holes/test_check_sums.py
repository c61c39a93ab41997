import pytest

from tests.support.cards import BACK, EIGHTEEN, FRONT, PLAIN, refusal, remarks


@pytest.mark.parametrize(
    ("row", "figures"),
    [
        ("Total,13,915", "par 13 and 915"),
        ("Total,,100", "par 12 and 100"),
        ("Total,12,917", "par 12 and 917"),
        ("Totalt,12,1915", "par 12 and 1,915"),
        ("Totalt,21,915", "par 21 and 915"),
        (",16,1215", "par 16 and 1,215"),
    ],
)
def test_a_wrong_sum_in_any_language_is_refused_with_both_figures(row, figures):
    said = f"holes 1 to 3 add up to par 12 and 915 metres, but the card says {figures} metres"
    assert refusal(PLAIN + row).startswith(said)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_sum_may_be_off_by_half_a_unit_for_each_hole(sign):
    assert remarks(f"{EIGHTEEN}Total,71,{5490 + sign * 9}") == []
    assert "add up to" in refusal(f"{EIGHTEEN}Total,71,{5490 + sign * 10}")


@pytest.mark.parametrize("mark", ["", ",", ".", " ", "\N{NO-BREAK SPACE}", "'", "’"], ids=ascii)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_sum_may_have_any_mark_before_its_last_three_digits(mark, encoding):
    card = "Hole;Yards;Par\n" + "".join(f"{number};350;4\n" for number in range(1, 10))
    assert remarks(f"{card}1-9;3{mark}150;36".encode(encoding)) == []
    refused = refusal(f"{card}1-9;3{mark}100;36".encode(encoding))
    assert "3,150 yards, but the card says par 36 and 3,100 yards" in refused


def test_a_sum_is_in_the_unit_of_its_own_nine():
    refused = refusal("Hole,Par,m\n1,4,320\nHole,Yards,Par\n2,153,3\n3,498,5\nIn,640,8")
    assert (
        "holes 2 to 3 add up to par 8 and 651 yards, but the card says par 8 and 640 y" in refused
    )


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (f"Hole,Par,m\n{FRONT}Out,,2780\n{BACK}Total,,5570", "1 to 9 add up to par 36 and 2,700"),
        (EIGHTEEN + "In,,2800", "holes 10 to 18 add up to par 35 and 2,790"),
        (EIGHTEEN + "Total,,5500", "holes 1 to 18 add up to par 71 and 5,490"),
        (EIGHTEEN + "Out,37,2700", "holes 1 to 9 add up to par 36"),
        ("Par,m,\n4,320\n3,140\n5,455\n12,951,Out", "holes 1 to 3 add up to par 12 and 915"),
        (PLAIN.replace("3,5", "Out,7,460\n3,5") + "In,4,455", "holes 3 to 3 add up to par 5"),
        ("Hole,Par,m\n1,4,320\n2,3,140\nOut,10,590\n4,5,455", "holes 1 to 2 add up to par 7"),
    ],
)
def test_the_first_wrong_sum_is_set_against_the_holes_that_it_covers(content, told):
    assert told in refusal(content)
