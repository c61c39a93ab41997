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
