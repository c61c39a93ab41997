import pytest

from adapters.sources.club_card.report.notices import Total
from tests.support.cards import (
    HOLES,
    LADIES,
    MEN,
    NINE_LENGTHS,
    NINE_NUMBERS,
    NINE_PARS,
    PLAIN,
    RED,
    WHITE,
    card,
    holes_on,
    offers,
    pars_on,
    refusal,
    sample,
    totals,
)


@pytest.mark.parametrize(
    ("headings", "flags", "pars"),
    [
        ("par,red_par,white,red", {"tee": "red"}, LADIES),
        ("par,red_par,white,red", {"tee": "white"}, MEN),
        ("par,red_par,red_white,red", {"tee": "red white"}, MEN),
        ("Par,Ladies' Par,White,Ladies metres", {}, LADIES),
        ("Men's Par,Ladies' Par,Men metres,Ladies", {}, MEN),
        ("Par,Par (L),White,Ladies", {"tee": "ladies"}, LADIES),
        ("Par,Women's Par,White,Red (W)", {"tee": "red"}, LADIES),
        ("Par,Ladies Par,Ladies,Red (W)", {"tee": "red"}, LADIES),
        ("Par,Ladies Par,White,red_w", {"tee": "red"}, LADIES),
        ("Par (M),Par (W),M,W", {"tee": "w"}, LADIES),
        ("Par (M),Par (W),White,Ladies", {"tee": "ladies"}, LADIES),
        ("Par,W Par,Blue,Ladies", {"tee": "ladies"}, LADIES),
        ("Par D,Par F,D,F", {"tee": "f"}, LADIES),
        ("Par,Ladies Par,Men,Red", {"tee": "men"}, MEN),
        ("Hole Par,Ladies Par,Herr,Red", {"tee": "herr"}, MEN),
        ("Par,Par in,Men,Red", {"tee": "men"}, MEN),
        ("Par,Ladies Par,Gul (H),Röd (D)", {"tee": "gul"}, MEN),
        ("Par,Ladies Par,White (M),Red (W)", {"tee": "white"}, MEN),
        ("par_m,par_w,white_m,red_w", {"tee": "white"}, MEN),
        ("Men's Par,Ladies Par,Gents,Red", {"tee": "gents"}, MEN),
        ("Par,Par Red/Gold,White,Red Gold", {"tee": "white"}, MEN),
        ("Par,Par (L),Ladies Blue,Ladies Red", {"tee": "ladies red"}, LADIES),
        ("Par,Par (W),White,Red (W)", {"tee": "red"}, LADIES),
        ("Par,Ladies Par,Metres,Yards", {}, MEN),
        ("Herrpar,Dampar,Herr,Dam", {"tee": "dam"}, LADIES),
        ("Par,redpar,white,red", {"tee": "red"}, LADIES),
        ("Par (M),Par (W),White m,Red", {"par": "men's"}, MEN),
        ("Par (M),Par (W),White (M),Red (W)", {"tee": "red"}, LADIES),
        ("Par (M),Par (W),White (M),Red (W)", {"tee": "white"}, MEN),
        ("Red White Par,Red Par,White,Red tee", {"tee": "red"}, LADIES),
        ("Par:,Red Par,White m,Red", {}, MEN),
        ("Par,Red Par,White,Red m", {"par": "par"}, MEN),
        ("Red White Par,Red Par,White m,Red", {"par": "RED"}, LADIES),
        ("Par,Ladies’ Par,White m,Red", {"par": "ladies"}, LADIES),
    ],
)
def test_the_par_is_the_one_named_or_the_tees_own_or_the_plain_one(headings, flags, pars):
    holes = holes_on(card(headings, MEN, LADIES, WHITE, RED), unit="metres", **flags)
    assert [hole.par for hole in holes] == pars


def test_the_par_is_asked_for_along_with_the_tee_if_any_tee_needs_it():
    own = card("Men Par,Ladies Par,Men m,Ladies m", MEN, LADIES, WHITE, RED)
    assert offers(own).keys() == {"tee"}
    assert offers(own.replace("Ladies m", "Red m")).keys() == {"tee", "par"}


def test_the_notice_names_the_tees_own_par():
    own = Total(13, ["Red Par"])
    assert totals(sample("tee-with-own-par.csv")).par == own
    assert totals(sample("tees-and-pars.csv"), tee="red", unit="metres").par == own


@pytest.mark.parametrize(("name", "cause"), [(None, "more than one par"), ("red", 'no par "red"')])
def test_pars_that_differ_are_refused_with_the_choices(name, cause):
    content = card("Men Par,Ladies Par,To par,m", MEN, LADIES, [0, 1, 3], WHITE)
    assert refusal(content, par=name).startswith(f"it has {cause}")
    assert offers(content, par=name) == {"par": ["men par", "ladies par"]}


def test_a_count_of_par_4s_is_no_par():
    assert holes_on("Men's Par,4,3,5\nm,320,140,455\nPar 4s,5") == HOLES


def test_a_par_that_leaves_holes_empty_agrees_with_a_full_one():
    assert holes_on(card("Ladies Par,Men Par,m", [4, "", 5], MEN, WHITE)) == HOLES


@pytest.mark.parametrize("word", ["women", "women's", "Ladies", "W", "l"])
@pytest.mark.parametrize("heading", ["Women's Par", "Ladies' Par", "Par (W)", "par_l", "Par Damen"])
def test_any_word_for_women_picks_a_par_with_any_other(heading, word):
    assert pars_on(card(f"Par,{heading},m", MEN, LADIES, WHITE), par=word) == LADIES


def test_the_par_is_asked_for_only_if_one_that_differs_may_be_the_tees():
    content = sample("red-and-ladies.csv")
    assert offers(content, tee="red") == {"par": ["par", "ladies par"]}
    assert pars_on(content, tee="red", par="ladies") == LADIES
    assert offers(content, tee="yellow").keys() == {"par"}
    assert pars_on(content.replace(b"320,5", b"320,4"), tee="red") == MEN
    assert pars_on(content.replace(b"Ladies", b"Yellow"), tee="red") == MEN


def test_a_word_for_women_is_no_initial_among_initials():
    content = card("Par,Ladies Par,Y,Ladies", MEN, LADIES, WHITE, RED)
    assert pars_on(content, tee="ladies", unit="metres") == LADIES


@pytest.mark.parametrize(
    ("headings", "tee"),
    [
        ("Par,Ladies Par,M,W", "w"),
        ("Par,Ladies Par,Blue,L", "l"),
        ("Par,Ladies Par,Blue,Tee D", "d"),
        ("Par,Par (W),Y,W", "w"),
        ("Par (M),Par (W),Y,W", "w"),
        ("Par,W Par,White,Ladies", "ladies"),
        ("Par,W Par,W,Ladies", "ladies"),
        ("Par,Ladies Par,White,Red", "white"),
        ("Par,Ladies Par,White,Ladies", "white"),
        ("Par,Ladies Par,Metres,Red", "metres"),
        ("Par,Ladies Par,W,Y", "w"),
        *(("Par,Par Damen,Gelb," + tee, tee) for tee in ("Rot", "Röd", "Tee 48", "Forward", "R")),
        *(
            (f"Par,{par},Blue,{tee}", tee)
            for tee in ("B/W", "W/R", "Gold/W", "Blue / W", "Men/Ladies")
            for par in ("Ladies Par", "Par (W)")
        ),
        ("Par,Ladies Par,Blue,Length (W)", "length"),
        ("Par,Par Damen,Gelb (M),Rot (M)", "rot"),
        ("Par,Ladies Par,Ladies (M),Red (M)", "red"),
        ("Par,Ladies Par,Ladies,Red m", "red"),
        ("Par,Par 2,White,Red 68.2/121", "red"),
        ("Par,Red Par,White,Blue", "white"),
    ],
)
def test_the_par_is_asked_for_unless_the_card_gives_it_to_the_tee(headings, tee):
    content = card(headings, MEN, LADIES, WHITE, RED)
    assert offers(content, tee=tee, unit="metres").keys() == {"par"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("heading", ["Metres", "Längd", "Länge (m)"])
def test_lengths_without_a_tees_name_have_the_plain_par(heading, encoding):
    content = card(f"Par,Ladies Par,{heading}", MEN, LADIES, WHITE).encode(encoding)
    assert pars_on(content, unit="metres") == MEN


def test_a_tee_that_only_a_column_names_chooses_the_par_without_the_flag():
    content = card("Tee,Par,Red Par,Metres", ["Red"] * 3, MEN, LADIES, RED)
    assert pars_on(content) == LADIES
    assert offers(content.replace("Red Par", "Ladies Par")).keys() == {"par"}


@pytest.mark.parametrize("heading", ["Damenpar", "Dampar", "DAMPAR", "Herrpar"])
def test_a_par_may_be_one_word_with_its_name(heading):
    content = card(f"Par,{heading},Rot m", MEN, LADIES, RED)
    assert offers(content) == {"par": ["par", heading.lower()]}
    assert pars_on(content, par=heading.lower()) == LADIES


def test_the_scores_of_a_player_called_kaspar_are_no_par():
    assert pars_on(card("Par,Kaspar,Rot m", MEN, LADIES, RED)) == MEN


@pytest.mark.parametrize(("heading", "first"), [("Par H/D", "4/5"), ("Par D/H", "5/4")])
def test_h_stands_for_men(heading, first):
    content = card(f"{heading},m", [first, 3, 5], WHITE)
    assert (pars_on(content, par="herren"), pars_on(content, par="damen")) == (MEN, LADIES)


def test_a_name_without_a_word_picks_no_par():
    assert 'no par "s"' in refusal(PLAIN, par="s")


def test_a_mens_tee_never_gets_a_womens_par_for_sharing_its_colour():
    content = card("Par,Men Yellow,Ladies Red,Ladies Yellow Par", MEN, WHITE, RED, LADIES)
    assert pars_on(content, tee="men yellow", unit="metres") == MEN
    assert pars_on(content, tee="men yellow", unit="metres", par="ladies") == LADIES


def test_nor_does_a_womens_tee_get_a_mens():
    content = card("Par,Men Yellow,Ladies Red,Men Red Par", LADIES, WHITE, RED, MEN)
    assert offers(content, tee="ladies red", unit="metres") == {"par": ["par", "men red par"]}


@pytest.mark.parametrize(("par", "tee"), [("Men's Par", "Ladies"), ("Par (W)", "Gents")])
def test_not_even_if_that_is_the_only_par(par, tee):
    content = card(f"{par},{tee} metres", MEN, WHITE)
    assert refusal(content).startswith(f'it has no par for the tee "{tee} metres"')
    [offered] = offers(content)["par"]
    assert holes_on(content, par=offered) == HOLES


def test_a_par_for_both_is_for_either():
    assert holes_on(card("Par M/W,Ladies metres", MEN, WHITE)) == HOLES


@pytest.mark.parametrize("heading", ["Women", "Ladies'", "Women's", "Damen"])
def test_pars_under_just_a_word_for_women_are_a_par(heading):
    content = f"Hole,1,2,3\nMetres,320,140,455\nPar Men,4,3,5\n{heading},5,3,5"
    assert [pars_on(content, par=name) for name in offers(content)["par"]] == [MEN, LADIES]
    assert pars_on(content, par="women") == LADIES
    assert refusal(content, tee=heading, par="men").startswith("it has no tee")


def test_so_are_those_under_a_word_for_men():
    assert pars_on(card("Ladies Par,Men,Men metres", LADIES, MEN, WHITE)) == MEN


@pytest.mark.parametrize(("heading", "cells"), [("Women", [7, 15, 1]), ("W", LADIES)])
def test_a_stroke_index_or_a_players_scores_are_none(heading, cells):
    assert holes_on(card(f"Par Men,{heading},m", MEN, cells, WHITE)) == HOLES


def with_a_par_for_each_sex(tee):
    columns = [NINE_NUMBERS, NINE_PARS, [5, *NINE_PARS[1:]], NINE_LENGTHS]
    return card(f"Hole,Men's Par,Women's Par,{tee}", *columns)


@pytest.mark.parametrize(
    "tee", ["White M 69.5/121 W 74.0/128", "White M CR69.5 W CR74.0", "White_M_69.5_W_74.0"]
)
def test_a_tee_with_two_ratings_is_neither_the_mens_nor_the_womens(tee):
    content, flags = with_a_par_for_each_sex(tee), {"tee": "white", "unit": "yards"}
    assert offers(content, **flags) == {"par": ["men's par", "women's par"]}
    assert pars_on(content, **flags, par="men's par") == NINE_PARS


@pytest.mark.parametrize("tee", ["Red W 71.2/125", "Red W CR 71.2 Slope 125"])
def test_a_rating_and_its_slope_are_one_rating(tee):
    assert pars_on(with_a_par_for_each_sex(tee), unit="yards") == [5, *NINE_PARS[1:]]
