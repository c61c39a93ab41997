import gzip
import re
import socket
import ssl
import sys
from copy import copy
from threading import Barrier, Event

import pytest
import urllib3

from adapters.sources.demo import Demo
from adapters.sources.endpoints import Endpoints
from adapters.sources.fetching import deadline
from adapters.sources.overrides import Overrides
from application.ports import SourceError
from tests.support.program import (
    COURSE,
    FIXTURES,
    SHOTS,
    needs_unix,
    saved,
)
from tests.support.server import (
    Server,
    answer,
    endless,
    hang_up,
    in_turn,
    open_tunnel,
    relay,
    signed_by_a_plain_authority,
    silence,
)

MIB = 1024 * 1024
SWEDISH = COURSE.decode().replace("Greenhill", "Åre")


def load(server, course=None, timeout=10):
    """Loads from the server, which answers the request for the course as given."""
    server.routes["/course"] = course or server.routes["/course"]
    return Endpoints(f"{server.url}/course", f"{server.url}/shots", timeout, cards=None).load()


def failure(server, course=None, timeout=10):
    with pytest.raises(SourceError) as caught:
        load(server, course, timeout)
    return "\n".join(caught.value.args)


def shots_at(address):
    return Overrides(Demo(), course=None, shots=address, timeout=10, cards=None).load().shots


def failure_at(address):
    with pytest.raises(SourceError) as caught:
        shots_at(address)
    return "\n".join(caught.value.args)


def test_both_documents_are_fetched_at_the_same_time(server):
    both_asked = Barrier(2, timeout=5)
    for path, body in (("/course", COURSE), ("/shots", SHOTS)):
        server.routes[path] = lambda request, body=body: (both_asked.wait(), answer(body)(request))
    assert load(server) == Demo().load()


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


def test_a_redirect_is_followed_without_reading_its_body(server):
    server.routes["/moved"] = answer(COURSE)
    assert load(server, endless(b" ", 0.05, 302, Location="/moved")) == Demo().load()


@pytest.mark.parametrize(
    "fault", [hang_up, *(answer(status=s, Retry_After=3600) for s in (502, 503, 504))]
)
def test_a_passing_fault_is_retried_twice(server, fault):
    assert load(server, in_turn(fault, fault, answer(COURSE))) == Demo().load()
    assert "Try again" in failure(server, fault)
    assert server.hits["/course"] == 6


def use_as_proxy(proxy, monkeypatch, to, tunnel):
    proxy.routes[f"127.0.0.1:{to.server_port}"] = tunnel
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", proxy.url)


def test_a_passing_fault_is_retried_over_tls_too(tls_server):
    assert load(tls_server, in_turn(hang_up, answer(status=503), answer(COURSE))) == Demo().load()
    assert tls_server.hits["/course"] == 3


@pytest.mark.parametrize("behind_a_proxy", [False, True])
def test_a_dropped_handshake_is_retried_twice(tls_server, server, monkeypatch, behind_a_proxy):
    if behind_a_proxy:
        use_as_proxy(server, monkeypatch, tls_server, relay)
    tls_server.handshakes_to_drop = 2
    assert shots_at(f"{tls_server.url}/shots") == Demo().load().shots
    tls_server.handshakes_to_drop = 4
    assert "try again" in failure_at(f"{tls_server.url}/shots")
    assert (tls_server.handshakes_to_drop, server.hits.total()) == (1, 6 * behind_a_proxy)


def test_a_proxy_that_opens_no_tunnel_is_tried_again(tls_server, server, monkeypatch):
    use_as_proxy(server, monkeypatch, tls_server, in_turn(hang_up, answer(status=503), relay))
    assert shots_at(f"{tls_server.url}/shots") == Demo().load().shots


def test_a_server_that_hangs_up_behind_a_proxy_is_no_fault_of_its_settings(
    tls_server, server, monkeypatch
):
    use_as_proxy(server, monkeypatch, tls_server, relay)
    tls_server.routes["/shots"] = hang_up
    message = failure_at(f"{tls_server.url}/shots")
    assert ": the connection through the proxy broke.\n  Try again in a while.\n" in message
    assert tls_server.hits["/shots"] == 3


@pytest.mark.parametrize("drop", [ConnectionResetError, ConnectionAbortedError])
def test_a_connection_through_a_proxy_may_break_without_a_tunnel(server, mocker, monkeypatch, drop):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", server.url)
    mocker.patch("http.client.HTTPResponse.begin", side_effect=drop)
    assert "the connection through the proxy broke" in failure_at("http://127.0.0.1:1/shots")


@pytest.mark.parametrize("status", [403, 407, 429, 501, 502, 503, 504, 511])
def test_a_busy_proxy_calls_for_trying_later_and_any_other_for_its_settings(
    server, monkeypatch, status
):
    use_as_proxy(server, monkeypatch, server, answer(status=status))
    message = failure_at(server.url.replace("http", "https"))
    assert f"the proxy answered HTTP {status}" in message
    is_busy = status in (429, 502, 503, 504)
    assert ("Try again" in message, "login" in message) == (is_busy, not is_busy)


@pytest.mark.parametrize("status", [304, 401, 404, 429, 500, 501, 505, 511])
def test_any_other_status_is_reported_without_a_retry(server, status):
    message = failure(server, answer(status=status, Retry_After=1))
    assert (f"HTTP {status}" in message, "Try again" in message) == (True, status in (429, 500))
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
        ("127.0.0.1:1/shots?x", "starts with http://"),
        pytest.param("/dev/zero", "too large", marks=needs_unix("/dev/zero")),
    ],
)
def test_a_bad_address_is_explained(address, cause):
    message = failure_at(address)
    assert f"the shots at {address}: " in message
    assert cause in message


def test_shots_in_another_format_are_not_told_a_line_and_a_column():
    message = failure_at(str(saved("shots.csv", "long,190")))
    assert message.endswith("not JSON.\n  Check that the address leads to the document itself.")


def test_an_unknown_host_is_explained(server, mocker):
    mocker.patch("socket.getaddrinfo", side_effect=socket.gaierror(-2, "not known"))
    assert "unknown host" in failure(server)


def test_a_tls_failure_is_explained(server):
    assert "TLS" in failure_at(server.url.replace("http", "https"))


def refuse_certificates(mocker, code, reason):
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, reason
    mocker.patch("ssl.SSLSocket.do_handshake", side_effect=error)


@pytest.mark.parametrize("behind_a_proxy", [False, True])
@pytest.mark.parametrize("setting", ["", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"])
@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (20, "unable to get local issuer certificate"),
        (10, "certificate has expired"),
        (62, "Hostname mismatch"),
        (85, "Missing Authority Key Identifier"),
    ],
)
def test_a_bad_certificate_gives_its_reason_and_both_suspects(
    server, mocker, monkeypatch, code, reason, setting, behind_a_proxy
):
    refuse_certificates(mocker, code, reason)
    if behind_a_proxy:
        use_as_proxy(server, monkeypatch, server, open_tunnel)
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.setenv(name, "." if name == setting else "")
    message = failure_at(server.url.replace("http", "https"))
    assert f"the server's TLS certificate is not trusted ({reason})" in message
    authority = setting or "REQUESTS_CA_BUNDLE"
    assert f"Check the server's certificates, and the authority in {authority}." in message
    assert server.hits.total() == 3 * behind_a_proxy


def check_authorities_as_python_3_13_does(mocker):
    create = urllib3.util.create_urllib3_context

    def strict(**options):
        return create(verify_flags=ssl.VERIFY_X509_STRICT, **options)

    mocker.patch("urllib3.connection.create_urllib3_context", strict)


@pytest.mark.parametrize("behind_a_proxy", [False, True])
def test_an_authority_without_a_key_usage_is_refused_and_its_setting_is_named(
    bundle, server, mocker, monkeypatch, behind_a_proxy
):
    with Server(signed_by_a_plain_authority(bundle)) as company:
        if behind_a_proxy:
            use_as_proxy(server, monkeypatch, company, relay)
        if sys.version_info < (3, 13):
            assert load(company) == Demo().load()
            check_authorities_as_python_3_13_does(mocker)
        cause, advice, *_ = failure_at(f"{company.url}/shots").splitlines()
    assert "key usage" in cause
    assert advice.endswith("the authority in REQUESTS_CA_BUNDLE.")


def test_a_proxys_own_bad_certificate_is_blamed_on_it(server, mocker, monkeypatch):
    refuse_certificates(mocker, 18, "self-signed certificate")
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", server.url.replace("http", "https"))
    assert "the proxy's TLS certificate is not trusted" in failure_at("https://127.0.0.1:1/shots")


@pytest.mark.parametrize(
    ("file", "fault"), [("no.pem", "does not exist"), ("junk.pem", "holds no")]
)
def test_a_bad_bundle_of_certificates_is_blamed(server, monkeypatch, file, fault):
    saved("junk.pem", "junk")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", file)
    assert f"REQUESTS_CA_BUNDLE names {fault}" in failure_at(server.url.replace("http", "https"))


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize(
    ("proxy", "fault"),
    [
        ("http://ann:hunter2@127.0.0.1:{port}", "answered HTTP 407 Proxy Authentication Required"),
        ("socks5://ann:hunter2@127.0.0.1:1", "is a SOCKS proxy"),
        ("http://127.0.0.1:1", "cannot be reached"),
        ("ftp://127.0.0.1:1", "has no valid address"),
        ("http://", "has no valid address"),
        ("http://127.0.0.1:99999", "has no valid address"),
        ("http://ann:hunter2#x@127.0.0.1:1", "has no valid address"),
        ("http://ann:hunter2[@127.0.0.1:1", "has no valid address"),
        ("http://[::1", "has no valid address"),
    ],
)
def test_a_proxys_fault_names_its_setting(server, monkeypatch, scheme, proxy, fault):
    server.routes = dict.fromkeys(["http://127.0.0.1:1/shots", "127.0.0.1:1"], answer(status=407))
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv(f"{scheme}_proxy", proxy.format(port=server.server_port))
    message = failure_at(f"{scheme}://127.0.0.1:1/shots")
    assert f": the proxy {fault}" in message
    assert (f"in {scheme}_proxy." in message, "hunter2" in message) == (True, False)


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize(
    ("error", "may_be_plain"),
    [
        (ssl.SSLError(1, "[SSL: WRONG_VERSION_NUMBER]"), True),
        (ssl.SSLEOFError(8, "[SSL: UNEXPECTED_EOF_WHILE_READING]"), True),
        (ConnectionResetError(), True),
        (ssl.SSLError(1, "[SSL: TLSV1_ALERT_PROTOCOL_VERSION]"), False),
    ],
)
def test_tls_to_the_proxy_may_fail(server, monkeypatch, scheme, error, may_be_plain):
    def do_handshake(_):
        raise copy(error)

    monkeypatch.setattr(ssl.SSLSocket, "do_handshake", do_handshake)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv(f"{scheme}_proxy", server.url.replace("http", "https"))
    message = failure_at(f"{scheme}://127.0.0.1:1/shots")
    assert ": the TLS connection to the proxy failed." in message
    assert (f"in {scheme}_proxy with http://" in message) is may_be_plain


def test_a_plain_proxy_that_is_given_as_https_is_told_to_be_given_as_http(server, monkeypatch):
    server.handshakes_to_drop = 3
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", server.url.replace("http", "https"))
    assert "in https_proxy with http://" in failure_at("https://127.0.0.1:1/shots")


@needs_unix("variables whose case matters")
def test_a_proxy_set_in_capitals_is_named_in_capitals(monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.delenv("http_proxy")
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:1")
    assert "in HTTP_PROXY." in failure_at("http://127.0.0.1:1/shots")


def test_after_a_redirect_the_proxy_for_the_new_scheme_is_named(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", server.url)
    server.routes["http://127.0.0.1:1/shots"] = answer(status=302, Location="https://127.0.0.1:1/")
    assert "in https_proxy." in failure_at("http://127.0.0.1:1/shots")


def test_a_second_failure_that_comes_slightly_later_is_reported_too(server, mocker):
    mocker.patch.object(deadline, "_GRACE_SECONDS", 10)  # for slow machines
    server.routes["/shots"] = lambda request: (Event().wait(0.2), answer(status=403)(request))
    message = failure(server, answer(status=404))
    assert re.findall(r"the (\w+) at .* HTTP (\d+)", message) == [
        ("course", "404"),
        ("shots", "403"),
    ]
    assert message.count("--demo") == 1


def test_a_failure_does_not_wait_for_the_other_document(server):
    server.routes["/shots"] = silence
    assert "the shots at" not in failure(server, answer(status=404), timeout=1e300)


def test_a_password_and_a_query_are_sent_but_never_shown(server):
    seen = []
    server.routes["/course"] = lambda request: seen.append((request.path, request.headers))
    address = server.url.replace("//", "//ann:hunter2@") + "/course?token=hunter2"
    assert "hunter2" not in failure_at(address)
    path, headers = seen[0]
    assert (path, headers["Authorization"]) == ("/course?token=hunter2", "Basic YW5uOmh1bnRlcjI=")
