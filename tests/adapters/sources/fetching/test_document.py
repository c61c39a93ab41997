import gzip

import pytest

from tests.support.fetching import MIB, SWEDISH, failure_at, load
from tests.support.program import (
    saved,
)
from tests.support.server import (
    answer,
)


@pytest.mark.parametrize(
    "course",
    [
        *(answer(SWEDISH.encode(code)) for code in ("utf-8-sig", "utf-16", "utf-16-be")),
        answer(SWEDISH.encode(), Content_Type="text/plain; charset=latin-1"),
        answer(gzip.compress(SWEDISH.encode()), Content_Encoding="gzip"),
        answer(SWEDISH.encode().ljust(MIB)),
    ],
)
def test_these_load_like_the_clean_document(server, course):
    assert load(server, course) == load(server, answer(SWEDISH.encode()))


def test_shots_in_another_format_are_not_told_a_line_and_a_column():
    message = failure_at(str(saved("shots.csv", "long,190")))
    assert message.endswith("not JSON.\n  Check that the address leads to the document itself.")
