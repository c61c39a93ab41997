import socket
import ssl
from copy import copy

import pytest
from requests.exceptions import InvalidSchema

from tests.support.fetching import failure, failure_at, use_as_proxy
from tests.support.program import (
    needs_unix,
)
from tests.support.server import (
    answer,
    hang_up,
    relay,
)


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
    ("address", "cause"),
    [
        ("http://127.0.0.1:1/shots", "refused"),
        ("http://127.0.0.1:99999/shots", "not valid"),
        ("http://", "not valid"),
        ("http://golf%22club.example/shots", "the host is not valid"),
        ("ftp://127.0.0.1/shots", "unsupported scheme"),
        ("file:///shots.json", "unsupported scheme"),
        ("missing.json", "no such file"),
        (".", "cannot be read"),
        ("127.0.0.1:1/shots", "starts with http://"),
        pytest.param("/dev/zero", "too large", marks=needs_unix("/dev/zero")),
    ],
)
def test_a_bad_address_is_explained(address, cause):
    message = failure_at(address)
    assert f"the shots at {address}: " in message
    assert cause in message


def test_an_unknown_host_is_explained(server, mocker):
    mocker.patch("socket.getaddrinfo", side_effect=socket.gaierror(-2, "not known"))
    assert "unknown host" in failure(server)


def test_a_tls_failure_is_explained(server):
    assert "TLS" in failure_at(server.url.replace("http", "https"))


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize(
    ("proxy", "fault"),
    [
        ("http://ann:hunter2@127.0.0.1:{port}", "answered HTTP 407 Proxy Authentication Required"),
        ("socks5://ann:hunter2@127.0.0.1:1", "cannot be reached"),
        ("socks://127.0.0.1:1", "has no valid address"),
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


def test_a_socks_proxy_needs_pysocks(monkeypatch):
    def missing(*_, **__):
        raise InvalidSchema("Missing dependencies for SOCKS support.")  # as requests words it

    monkeypatch.setattr("requests.adapters.SOCKSProxyManager", missing)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", "socks5://127.0.0.1:1")
    assert "needs the PySocks package" in failure_at("http://127.0.0.1:1/shots")


@pytest.mark.parametrize(
    ("replies", "fault"),
    [
        ([b"\x05\x02", b"\x01\x01"], "refused the login"),
        ([b"\x05\x00", b"\x05\x05\x00"], "did not connect to the server"),
        ([b"HTTP/1.1 400 Bad Request\r\n"], "does not answer as a SOCKS proxy"),
    ],
)
def test_a_socks_proxys_fault_names_its_setting(server, monkeypatch, replies, fault):
    def reply(connection, *_):
        for each in replies:
            connection.recv(4096)
            connection.sendall(each)

    server.RequestHandlerClass = reply
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", f"socks5://ann:hunter2@127.0.0.1:{server.server_port}")
    message = failure_at("http://127.0.0.1:1/shots")
    assert (f": the proxy {fault}." in message, "in http_proxy" in message) == (True, True)
