from tests.support.cards import refusal


def test_thousands_of_par_headings_are_refused():
    assert "it has 4,990 holes" in refusal("Par," * 4990 + "\n" + "4," * 4990)
