from tests.support.cards import refusal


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
