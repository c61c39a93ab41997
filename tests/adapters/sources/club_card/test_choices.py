from tests.support.cards import (
    BLUE,
    LADIES,
    MEN,
    RED,
    WHITE,
    card,
    lengths,
    offers,
    pars_on,
    refusal,
    sample,
)


def in_rows(headings, *columns):
    return card(f"Tee,Hole,{headings}", ["White"] * 3 + ["Red"] * 3, "123123", *columns)


def test_where_the_rows_name_the_tee_a_slope_is_no_other_tee():
    content = in_rows("Par,Length,Slope", MEN * 2, WHITE + RED, [128] * 3 + [121] * 3)
    assert lengths(content, tee="red", unit="metres") == RED


def test_there_a_second_column_of_lengths_must_go_as_no_flag_is_left_to_pick_it():
    content = in_rows("Par,Summer m,Winter m", MEN * 2, WHITE + RED, BLUE + WHITE)
    assert "several columns of lengths" in refusal(content, tee="red")
    assert offers(content, tee="red") == {}


def test_a_tee_in_the_rows_has_its_own_par():
    content = in_rows("Par,Red Par,m", MEN * 2, LADIES * 2, WHITE + RED)
    assert (pars_on(content, tee="white"), pars_on(content, tee="red")) == (MEN, LADIES)


def test_a_card_that_must_be_edited_first_is_offered_no_flag():
    content = card("Course,Hole,Par,Length", "AAABBB", "123123", MEN * 2, WHITE + RED)
    assert offers(content) == {}


def test_a_lower_par_asks_for_no_column_where_the_rows_name_the_tee():
    headings, *rows = sample("lower-red-par.csv").decode().splitlines()
    rows = [
        f"{tee},{row.replace('150', length)}"
        for tee, length in (("A", "150"), ("B", "151"))
        for row in rows
    ]
    content = "\n".join([f"Tee,{headings}", *rows])
    assert offers(content) == {"tee": ["a", "b"], "par": ["par", "red par"]}


def test_a_short_tee_is_not_passed_over_for_a_column_that_grows_more():
    heights = [102, 60, 128]
    content = in_rows("Par,Height,Length", MEN * 2, heights * 2, [*WHITE, 76, 136, 92])
    assert lengths(content, tee="red", unit="metres") == [76, 136, 92]
