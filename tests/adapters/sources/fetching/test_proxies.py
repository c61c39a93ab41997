import pytest

from adapters.sources.fetching import http
from tests.support.fetching import LOGINS, fault_at, logins, redirecting, with_login
from tests.support.program import (
    SHOTS,
)
from tests.support.server import (
    answer,
    self_signed,
)


@pytest.mark.parametrize(("typed", "sent"), LOGINS)
def test_a_proxys_login_is_sent_as_typed(server, monkeypatch, typed, sent):
    server.routes["http://127.0.0.1:1/shots"] = answer(SHOTS)
    monkeypatch.setenv("no_proxy", "")
    for setting in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(setting, with_login(typed, server.url))
    assert http.read("http://127.0.0.1:1/shots") == SHOTS
    assert "HTTP 404" in fault_at("https://127.0.0.1:1/shots")
    assert set(logins(server, "Proxy-Authorization")) == {sent}


@pytest.mark.parametrize(
    ("proxy", "login"), [("localhost", None), ("127.0.0.1", None), ("ann:pw@127.0.0.1", "ann:pw")]
)
def test_a_proxy_without_a_scheme_is_an_http_proxy(server, monkeypatch, proxy, login):
    server.routes["http://127.0.0.1:1/shots"] = answer(SHOTS)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", f"{proxy}:{server.server_port}")
    assert http.read("http://127.0.0.1:1/shots") == SHOTS
    assert logins(server, "Proxy-Authorization") == [login]


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_no_proxy_may_name_a_port(server, other, monkeypatch, host):
    monkeypatch.setenv("no_proxy", f"example, {host}:{server.server_port}")
    assert http.read(f"http://{host}:{server.server_port}/shots") == SHOTS
    assert "the proxy cannot be reached" in fault_at(f"http://{host}:{other.server_port}/shots")


def test_no_proxy_holds_after_a_redirect(server, other, monkeypatch):
    monkeypatch.setenv("http_proxy", with_login("ann:hunter2", server.url))
    server.routes["http://localhost:1/old"] = answer(status=302, Location=f"{other.url}/shots")
    assert http.read("http://localhost:1/old") == SHOTS
    assert (server.hits.total(), logins(other, "Proxy-Authorization")) == (1, [None])


def test_a_redirect_may_lead_through_the_proxy(server, other, monkeypatch):
    monkeypatch.setenv("http_proxy", with_login("ann:hunter2", server.url))
    server.routes["http://localhost:1/shots"] = answer(SHOTS)
    assert http.read(redirecting(other, "http://localhost:1/shots")) == SHOTS
    assert logins(server, "Proxy-Authorization") == ["ann:hunter2"]


def test_an_https_proxy_is_checked_before_it_gets_its_password(tls_server, monkeypatch):
    tls_server.routes["http://127.0.0.1:1/shots"] = answer(SHOTS)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", with_login("ann:hunter2", tls_server.url))
    assert http.read("http://127.0.0.1:1/shots") == SHOTS
    self_signed("another.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "another.pem")
    assert "the proxy's TLS certificate is not trusted" in fault_at("http://127.0.0.1:1/shots")
    assert logins(tls_server, "Proxy-Authorization") == ["ann:hunter2"]
