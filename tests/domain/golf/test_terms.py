import pytest

from domain.golf.terms import Score, Term


def test_the_terms_run_from_an_ace_to_five_over_par():
    assert [Score(par=5, strokes=strokes).term for strokes in range(1, 12)] == [*Term, None]


@pytest.mark.parametrize("par", [3, 4, 5])
def test_one_stroke_is_a_hole_in_one_on_any_par(par):
    score = Score(par, strokes=1)
    assert (score.term, score.over_par) == (Term.HOLE_IN_ONE, 1 - par)
