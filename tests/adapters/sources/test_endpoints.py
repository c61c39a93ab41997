import gzip
import subprocess
import sys

import pytest

from tests.support.fetching import MIB, SWEDISH, failure, failure_at
from tests.support.program import (
    COURSE,
    FIXTURES,
    ROOT,
    SHOTS,
)
from tests.support.server import (
    answer,
    endless,
    hang_up,
)


@pytest.mark.parametrize(
    ("course", "cause"),
    [
        (answer(status=503), "HTTP 503 Service Unavailable"),
        (hang_up, "connection broke"),
        (lambda request: request.wfile.write(b"SSH-2.0\r\n"), "not HTTP"),
        (answer(status=302, Location="/course"), "redirects in a loop"),
        (answer(status=302, Location="ftp://127.0.0.1/"), "unsupported scheme"),
        (answer(status=302, Location="http://["), "not valid"),
        (answer(status=302, Location="http://127.0.0.1:99999/"), "redirects to, is not valid"),
        (answer(COURSE[:50], Content_Length=500), "cut short"),
        (answer(b"junk", Content_Encoding="gzip"), "compression is broken"),
        (answer(b"<html>Log in</html>"), "not JSON (a login page?)"),
        (answer(b""), "empty"),
        (answer(b'{"holes":\n [1,,]}'), "line 2, column 5"),
        (answer(SWEDISH.encode("cp1252")), "Save it as UTF-8"),
        (answer(b"[" * 1_000_000), "nested too deep"),
        (answer(b"1" * 100_000), "number that is too long"),
        (answer(COURSE.ljust(MIB + 1)), "too large"),
        (endless(b" " * 65536, 0), "too large"),
        (answer(gzip.compress(b" " * 20 * MIB), Content_Encoding="gzip"), "too large"),
        (answer(SHOTS), "swapped"),
        (answer(COURSE.replace(b'"name"', b'"holes": [], "name"')), 'key "holes" is given twice'),
        (answer(COURSE.replace(b'"par"', b'"par": 3, "par"')), 'key "par" is given twice'),
        (answer(b'{"a": [{"b": {"c": 1, "c": 1}}]}'), 'key "c" is given twice'),
        (
            answer((FIXTURES / "round-v1.json").read_bytes()),
            "saved round.\n  Play it with --replay",
        ),
    ],
)
def test_a_failure_names_the_document_its_address_the_cause_and_a_way_out(server, course, cause):
    message = failure(server, course)
    for part in (f"the course at {server.url}/course", cause, "--demo", "config.ini"):
        assert part in message
    assert "the shots at" not in message


def test_a_password_and_a_query_are_sent_but_never_shown(server):
    seen = []
    server.routes["/course"] = lambda request: seen.append((request.path, request.headers))
    address = server.url.replace("//", "//ann:hunter2@") + "/course?token=hunter2"
    assert "hunter2" not in failure_at(address)
    path, headers = seen[0]
    assert (path, headers["Authorization"]) == ("/course?token=hunter2", "Basic YW5uOmh1bnRlcjI=")


def test_importing_it_loads_no_other_source_and_no_card_reader():
    code = "import sys, adapters.sources.endpoints; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    sources = {name.split(".")[2] for name in modules if name.startswith("adapters.sources.")}
    assert sources == {"endpoints", "fetching"}
