import gzip
import socket
from threading import Barrier

import pytest

from adapters.addresses import without_secrets
from tests.program import COURSE, JOAKIM_WINS, SHOTS, saved
from tests.server import answer, endless, hang_up, in_turn, silence

MIB = 1024 * 1024
SWEDISH = COURSE.decode().replace("Greenhill", "Åre")


@pytest.fixture
def play_with(run, server):
    def play_with(course):
        server.routes["/course"] = course
        return run("play", *server.flags)

    return play_with


def test_both_documents_are_fetched_at_the_same_time(run, server):
    both_asked = Barrier(2, timeout=5)
    for path, body in (("/course", COURSE), ("/shots", SHOTS)):
        server.routes[path] = lambda request, body=body: (both_asked.wait(), answer(body)(request))
    assert JOAKIM_WINS in run("play", *server.flags).out


@pytest.mark.parametrize(
    "course",
    [
        *(answer(SWEDISH.encode(code)) for code in ("utf-8-sig", "utf-16", "utf-16-be")),
        answer(SWEDISH.encode(), Content_Type="text/plain; charset=latin-1"),
        answer(gzip.compress(SWEDISH.encode()), Content_Encoding="gzip"),
        answer(SWEDISH.encode().ljust(MIB)),
    ],
)
def test_these_play_like_the_clean_document(play_with, course):
    assert play_with(course) == play_with(answer(SWEDISH.encode()))._replace(code=0)


def test_a_redirect_is_followed_without_reading_its_body(play_with, server):
    server.routes["/moved"] = answer(COURSE)
    assert JOAKIM_WINS in play_with(endless(b" ", 0.05, 302, Location="/moved")).out


@pytest.mark.parametrize(
    "failure", [hang_up, *(answer(status=s, Retry_After=3600) for s in (502, 503, 504))]
)
def test_a_passing_failure_is_retried_twice(play_with, server, failure):
    assert JOAKIM_WINS in play_with(in_turn(failure, failure, answer(COURSE))).out
    assert (play_with(failure).code, server.hits["/course"]) == (1, 6)


@pytest.mark.parametrize("status", [304, 401, 404, 429, 500])
def test_any_other_status_is_reported_without_a_retry(play_with, server, status):
    assert f"HTTP {status}" in play_with(answer(status=status, Retry_After=1)).failure(1)
    assert server.hits["/course"] == 1


@pytest.mark.parametrize(
    ("course", "cause"),
    [
        (answer(status=503), "HTTP 503 Service Unavailable"),
        (hang_up, "connection broke"),
        (lambda request: request.wfile.write(b"SSH-2.0\r\n"), "not HTTP"),
        (answer(status=302, Location="/course"), "redirects in a loop"),
        (answer(status=302, Location="ftp://127.0.0.1/"), "unsupported scheme"),
        (answer(status=302, Location="http://["), "not valid"),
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
    ],
)
def test_a_failure_names_the_document_its_address_the_cause_and_a_way_out(
    play_with, server, course, cause
):
    message = play_with(course).failure(1)
    for part in (f"the course at {server.url}/course", cause, "--demo", "config.ini"):
        assert part in message
    assert "the shots at" not in message


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("http://127.0.0.1:1/shots", "refused"),
        ("http://127.0.0.1:99999/shots", "not valid"),
        ("http://", "not valid"),
        ("ftp://127.0.0.1/shots", "unsupported scheme"),
        ("file:///shots.json", "unsupported scheme"),
        ("missing.json", "no such file"),
        (".", "cannot be read"),
        ("/dev/zero", "too large"),
    ],
)
def test_a_bad_address_is_explained(run, address, cause):
    message = run("play", "--demo", "--shots", address).failure(1)
    assert f"the shots at {address}: " in message
    assert cause in message


def test_an_unknown_host_is_explained(run, server, mocker):
    mocker.patch("socket.getaddrinfo", side_effect=socket.gaierror(-2, "not known"))
    assert "unknown host" in run("play", *server.flags).failure(1)


def test_a_tls_failure_is_explained(run, server):
    address = server.url.replace("http", "https")
    assert "TLS" in run("play", "--demo", "--course", address).failure(1)


def test_two_failures_are_both_reported(run, server):
    server.routes.clear()
    assert run("play", *server.flags).failure(1).count("HTTP 404") == 2


def test_a_failure_does_not_wait_for_the_other_document(play_with, server):
    saved("config.ini", "[endpoints]\ntimeout = 1e300")
    server.routes["/shots"] = silence
    assert "timed out" not in play_with(answer(status=404)).failure(1)


def test_a_password_and_a_query_are_sent_but_never_shown(run, server):
    seen = []
    server.routes["/course"] = lambda request: seen.append((request.path, request.headers))
    address = server.url.replace("//", "//ann:hunter2@") + "/course?token=hunter2"
    assert "hunter2" not in run("play", "--demo", "--course", address).failure(1)
    assert "hunter2" not in run("play", address).failure(2)
    path, headers = seen[0]
    assert (path, headers["Authorization"]) == ("/course?token=hunter2", "Basic YW5uOmh1bnRlcjI=")


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://ann:p@ss@host:8/a?key=1#b", "https://host:8/a"),
        ("https://ann:p/ss@host/a", "https://host/a"),
        ("https://ann:p#ss@host/a", "https://ann"),
        ("https://host/a?mail=ann@host&key=1", "https://host/a"),
        ("ann:pass@host/a?key=1", "host/a"),
        (r"C:\ann@work\round #1.json", r"C:\ann@work\round #1.json"),
    ],
)
def test_secrets_are_left_out_of_malformed_addresses_too(address, shown):
    assert without_secrets(address) == shown
