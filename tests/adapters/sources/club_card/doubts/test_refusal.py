import re
from collections import Counter

import pytest

from adapters.sources.fetching import DocumentError
from tests.support.cards import holes_on, offers, refusal
from tests.support.generated_cards import card_with_choices


def test_every_heading_of_a_wide_card_is_listed_whole():
    tees = [f"Championship tee {n}, rated 71.2 with a slope of 128" for n in range(40)]
    refused = refusal(";".join(["Par", *tees]) + "\n4" + ";320" * 40)
    assert [tee for tee in tees if f'"{tee}"' not in refused] == []


def test_thousands_of_headings_are_not_all_listed():
    assert len(refusal("Par," + ",".join(map(str, range(1000, 5000))) + "\n4,320")) < 4200


def test_one_refusal_gives_every_edit():
    refused = refusal("Men's Par,Ladies' Par,White\n" + "4,5,300\n" * 27)
    edits = ["--unit metres", "--par", "Keep one course and one tee"]
    assert [edit for edit in edits if edit in refused] == edits


def test_a_tee_that_only_one_nine_has_is_not_offered():
    content = "Hole,Par,White m,Red m\n1,4,320,275\nHole,Par,White m,Rd m\n2,3,140,110"
    assert offers(content) == {"tee": ["white m"]}
    refused = refusal(content.replace("White", "Blue", 1))
    assert ("--tee" in refused, refused.endswith("both nines the same headings.")) == (False, True)


def test_a_unit_that_the_other_nine_contradicts_is_not_offered():
    assert offers("Hole,Par,m\n1,4,320\nHole,Par,Length\n2,3,140") == {"unit": ["metres"]}


CAUSES = {
    "tee": "no tee|than one tee|each hole and tee|has no row",
    "unit": "unit is not clear|is not in",
    "par": "no par|than one par",
}


def refusal_if_any(content, flags):
    try:
        holes_on(content, **flags)
    except DocumentError as error:
        return " ".join(error.args)
    return ""


@pytest.mark.parametrize("flags", [{}, {"tee": "green"}, {"par": "green"}, {"unit": "yards"}])
def test_each_flag_that_a_refusal_offers_settles_that_question_when_pasted(flags):
    pasted = Counter()
    for seed in range(200):
        content = card_with_choices(seed)
        offered = offers(content, **flags) if refusal_if_any(content, flags) else {}
        for flag, names in offered.items():
            for name in names:
                left = refusal_if_any(content, flags | {flag: name})
                assert not re.search(f"{CAUSES[flag]}|with --{flag}", left), (seed, flag, name)
                pasted[flag] += 1
    assert min(pasted["tee"], pasted["par"]) > 50


BRITISH = "Hole,White Yards,Par,SI,Red Yards,Par,SI\n"


@pytest.mark.parametrize("tee", [None, "red"])
@pytest.mark.parametrize("between", ["", BRITISH], ids=["one table", "two"])
def test_pars_with_one_heading_are_told_apart_by_their_totals_for_the_whole_card(between, tee):
    content = f"{BRITISH}1,440,4,1,420,5,3\n2,150,3,9,120,3,7\n{between}10,350,4,2,300,4,6"
    assert "Par 1 adds up to 11 and Par 2 adds up to 12." in refusal(content, tee=tee)
    assert offers(content, tee=tee)["par"] == ["1", "2"]
    assert "adds up" not in refusal(content, par="2")


@pytest.mark.parametrize(("first", "second"), [("Front m", "Back m"), ("Out (m)", "In (m)")])
def test_nines_under_different_headings_are_confirmed_by_a_word_that_both_have(first, second):
    content = f"Hole,Par,{first}\n1,4,320\n2,3,140\nHole,Par,{second}\n3,5,455"
    assert offers(content) == {"tee": ["m"]}
    assert len(holes_on(content, tee="m")) == 3
