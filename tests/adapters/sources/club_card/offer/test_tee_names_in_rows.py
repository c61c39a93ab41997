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


@pytest.mark.parametrize(
    "content",
    [
        card("Tee,Par,m", "WWWRRR", MEN * 2, WHITE * 2),
        card("Tee,Hole,Par,m", "WWWRRR", "123123", MEN * 2, WHITE * 2),
        card("Tee,Par,m", "WWWRRR", [*MEN, 3, 4, 4], WHITE + RED),
    ],
    ids=["equally long", "equally long and numbered", "with other par 3s"],
)
def test_a_column_headed_tee_names_tees_whatever_the_figures_suggest(content):
    assert offers(content) == {"tee": ["w", "r"]}
    assert len(holes_on(content, tee="r")) == 3


def test_under_another_heading_the_same_holes_may_be_played_twice():
    assert len(holes_on(card("Lap,Hole,Par,m", "FFFBBB", "123123", MEN * 2, WHITE * 2))) == 6


def test_a_players_scores_name_no_tees():
    assert len(holes_on(card("Anna,Par,m", "5656", "4433", [320, 275, 140, 110]))) == 4


@pytest.mark.parametrize("heading", ["tee_color", "Färg"])
def test_a_tee_is_found_in_any_column_that_names_the_tees(heading):
    names, colours = ["Back"] * 3 + ["Forward"] * 3, ["White"] * 3 + ["Red"] * 3
    content = card(f"tee_name,{heading},Hole,Par,m", names, colours, "123123", MEN * 2, WHITE + RED)
    assert lengths(content, tee="red") == lengths(content, tee="forward") == RED


def test_a_second_tee_column_may_tell_more_tees_apart_than_the_first():
    content = card(
        "tee_color,tee_name,Hole,Par,m",
        "WWRRRR",
        "AABBCC",
        "121212",
        "434343",
        [320, 140, 275, 110, 260, 99],
    )
    assert lengths(content, tee="c") == [260, 99]
