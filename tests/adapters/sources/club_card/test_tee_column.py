import pytest

from tests.support.cards import MEN, RED, WHITE, card, holes_on, lengths, offers, refusal

COURSES = "course,hole,par,white m,red m\n" + "".join(
    f"{course},{hole},{par},{length + more},{length - 20}\n"
    for course, more in (("ash", 0), ("elm", 9))
    for hole, par, length in zip([1, 2, 3], MEN, WHITE, strict=True)
)


@pytest.mark.parametrize("tee", [None, "ash", "white m"])
def test_two_courses_are_told_to_become_one_and_no_flag_is_offered(tee):
    refused = refusal(COURSES, tee=tee)
    assert refused.startswith('it seems to hold several courses, such as "ash"')
    assert ('Its headings are "course", "hole"' in refused, "--" in refused) == (True, False)


def test_under_any_other_heading_the_par_3s_tell_courses_from_tees():
    def under(heading, pars):
        return card(f"{heading},Hole,Par,m", "AAABBB", "123123", MEN + pars, WHITE + RED)

    assert "several courses" in refusal(under("Set", [3, 4, 5]), tee="b")
    assert lengths(under("Set", [3, 3, 4]), tee="b") == RED
    assert lengths(under("Set", [4, 4, 5]), tee="b") == RED
    assert lengths(under("Tee", [3, 4, 5]), tee="b") == RED


@pytest.mark.parametrize("tee", [None, "white", "red"])
def test_a_tee_that_is_named_only_on_its_first_row_must_be_named_on_each(tee):
    names = ["White", "", "", "Red", "", ""]
    refused = refusal(card("Tee,Hole,Par,Metres", names, "123123", MEN * 2, WHITE + RED), tee=tee)
    assert refused.endswith("Write the tee's name beside each of its holes.")
    assert "--" not in refused


def test_a_colour_is_a_tee_though_the_holes_have_no_numbers():
    assert offers(card("Colour,Par,m", "WWWRRR", MEN * 2, WHITE + RED)) == {"tee": ["w", "r"]}


def test_a_few_names_beside_repeated_holes_are_no_tees():
    names = ["Oak", "Oak", "Elm", "Elm", *"ABCDEF"]
    content = card("Name,Hole,Par,m", names, "1212345678", [4] * 10, range(300, 310))
    assert refusal(content).startswith("hole 1 comes twice")


def test_without_numbers_two_tees_with_the_same_lengths_are_played_in_turn():
    assert len(holes_on(card("Tee,Par,m", "WWWRRR", MEN * 2, WHITE * 2))) == 6
