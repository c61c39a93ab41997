import re

import pytest

from adapters.cli.exit_codes import UsageError
from adapters.cli.typed_score import read_score
from adapters.presenters.wording.terms import term_for


@pytest.mark.parametrize(
    ("par", "score", "term"),
    [
        *((par, 1, "Hole in one") for par in (3, 4, 5)),
        (5, 2, "Albatross"),
        (4, 2, "Eagle"),
        (4, 3, "Birdie"),
        (4, 4, "Par"),
        (4, 5, "Bogey"),
        (4, 6, "Double bogey"),
        (3, 6, "Triple bogey"),
        (5, 8, "Triple bogey"),
        (4, 8, "Quadruple bogey"),
        (5, 10, "Quintuple bogey"),
        (4, 10, "6 over par"),
    ],
)
def test_a_score_has_its_name(par, score, term):
    assert term_for(read_score(f"{par} {score}")) == term


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("6 3", "Par is 6; it must be 3, 4 or 5."),
        ("4 0", "The score is 0; it must be at least 1."),
        ("4 -1", "The score is -1; it must be at least 1."),
        ("4 3.5", 'The score is "3.5"; it must be a whole number.'),
        ("four 3", 'Par is "four"'),
        ("4", "found 1 value."),
        ("4 3 2", "found 3 values."),
    ],
)
def test_bad_input_is_refused_with_the_cause(words, cause):
    with pytest.raises(UsageError, match=re.escape(cause)):
        read_score(words)
