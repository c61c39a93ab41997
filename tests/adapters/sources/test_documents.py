import pytest

from adapters.sources.demo import Demo
from application.ports import SourceError
from domain.golf import Course
from tests.support.cards import HOLES, PLAIN, course_at
from tests.support.program import saved
from tests.support.server import answer


@pytest.mark.parametrize(
    "body",
    [b"PK\3\4\x14\0\0\0{\xff", b"PK\3\4\x14\0\0\0{", PLAIN.encode(), "Hål,Par".encode("cp1252")],
)
def test_a_workbook_or_an_export_is_told_only_to_be_saved_as_csv(server, body):
    server.routes["/export"] = answer(body)
    for address in (saved("club.xlsx", body), f"{server.url}/export?format=csv"):
        with pytest.raises(SourceError) as caught:
            course_at(address)
        cause, *advice = (line for line in caught.value.args if "--demo" not in line)
        assert cause.endswith(": it is not JSON.")
        assert advice == ["  A club's card must be a .csv or .tsv file: save it as CSV."]


def test_the_path_decides_in_any_case_and_in_a_url_too(server):
    server.routes["/cards/%C3%85re%20GK.TSV"] = answer(PLAIN.encode())
    assert course_at(f"{server.url}/cards/%C3%85re%20GK.TSV?v=a.json#b") == Course("Åre GK", HOLES)
    assert course_at(f"{server.url}/course?as=a.csv") == Demo().load().course
    assert course_at(saved("Club #1.CSV", PLAIN)) == Course("Club #1", HOLES)
