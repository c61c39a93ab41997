"""Where a login goes, and which redirects, proxies and answers are trusted."""

from pathlib import Path

import pytest

from adapters.sources.demo import Demo
from adapters.sources.fetching import http
from tests.support.fetching import (
    LOGINS,
    failure,
    failure_at,
    fault_at,
    load,
    logins,
    redirecting,
    shots_at,
    use_as_proxy,
    with_login,
)
from tests.support.program import (
    COURSE,
    SHOTS,
    saved,
)
from tests.support.server import (
    answer,
    endless,
    hang_up,
    in_turn,
    relay,
)


@pytest.fixture(autouse=True)
def _netrc(monkeypatch):
    for name in (".netrc", "_netrc"):
        saved(name, "default login netrc password secret\n").chmod(0o600)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))
    monkeypatch.delenv("NETRC", raising=False)


def test_netrc_is_not_read_at_first_or_after_a_redirect(server, other):
    assert http.read(redirecting(server, f"{other.url}/shots")) == SHOTS
    assert logins(server) + logins(other) == [None, None]


@pytest.mark.parametrize(("login", "told"), [("", "needs a login"), ("a:b@", "refused the login")])
def test_status_401_says_what_became_of_the_login_and_where_it_goes(server, login, told):
    server.routes["/shots"] = answer(status=401)
    message = fault_at(server.url.replace("//", f"//{login}") + "/shots")
    assert (told in message, "https://name:password@host/" in message) == (True, True)


def test_a_login_that_was_withheld_from_another_host_is_not_called_refused(server, other):
    other.routes["/shots"] = answer(status=401)
    address = with_login("a:b", redirecting(server, f"{other.url}/shots"))
    assert "another host, which needs a login" in fault_at(address)


@pytest.mark.parametrize(("typed", "sent"), [*LOGINS, ("ann:[b]", "ann:[b]")])
def test_a_urls_login_is_sent_as_typed_and_follows_a_redirect_on_its_host(server, typed, sent):
    assert http.read(with_login(typed, redirecting(server, "/shots"))) == SHOTS
    assert logins(server) == [sent, sent]


def test_an_at_sign_after_the_host_is_no_login(server):
    assert (http.read(f"{server.url}/shots?to=ann@club"), logins(server)) == (SHOTS, [None])


def test_a_login_goes_to_no_other_port(server, other):
    http.read(with_login("ann:hunter2", redirecting(server, f"{other.url}/shots")))
    assert (logins(server), logins(other)) == (["ann:hunter2"], [None])


def test_a_login_goes_to_no_other_host(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    target = f"http://localhost:{server.server_port}/shots"
    http.read(with_login("ann:hunter2", redirecting(server, target)))
    assert logins(server) == ["ann:hunter2", None]


@pytest.mark.parametrize("scheme", ["http", "HTTP", "%68ttp"])
def test_a_redirect_from_https_to_http_is_refused_before_it_is_followed(tls_server, server, scheme):
    target = f"{scheme}://127.0.0.1:{server.server_port}/shots"
    assert "redirects from https to http" in fault_at(redirecting(tls_server, target))
    assert server.hits == {}


def test_a_redirect_to_https_is_followed(tls_server, server):
    assert http.read(redirecting(server, redirecting(tls_server, "/shots"))) == SHOTS


def test_part_of_a_document_is_refused(server):
    server.routes["/shots"] = answer(SHOTS, status=206)
    assert "HTTP 206 Partial Content" in fault_at(f"{server.url}/shots")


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
