"""Where a login goes, and which redirects, proxies and answers are trusted."""

from base64 import b64decode
from pathlib import Path

import pytest

from adapters.sources.fetching import DocumentError, http
from tests.support.program import SHOTS, saved
from tests.support.server import Server, answer, self_signed


def fault_at(url):
    with pytest.raises(DocumentError) as caught:
        http.read(url)
    return " ".join(caught.value.args)


def logins(server, header="Authorization"):
    sent = (headers[header] for headers in server.headers)
    return [login and b64decode(login.removeprefix("Basic ")).decode() for login in sent]


def with_login(login, url):
    return url.replace("//", f"//{login}@")


def redirecting(server, target):
    server.routes["/old"] = answer(status=302, Location=target)
    return f"{server.url}/old"


@pytest.fixture
def other():
    with Server() as running:
        yield running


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


LOGINS = [
    ("ann:hunter2", "ann:hunter2"),
    ("token", "token:"),
    (":token", ":token"),
    ("åsa:lösen€", "åsa:lösen€"),
    ("ann:l%C3%B6sen%2F%23", "ann:lösen/#"),
    ("ann@club:a:b%40%", "ann@club:a:b@%"),
    ("club\\ann:hunter2", "club\\ann:hunter2"),
]


@pytest.mark.parametrize(("typed", "sent"), LOGINS)
def test_a_proxys_login_is_sent_as_typed(server, monkeypatch, typed, sent):
    server.routes["http://127.0.0.1:1/shots"] = answer(SHOTS)
    monkeypatch.setenv("no_proxy", "")
    for setting in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(setting, with_login(typed, server.url))
    assert http.read("http://127.0.0.1:1/shots") == SHOTS
    assert "HTTP 404" in fault_at("https://127.0.0.1:1/shots")
    assert set(logins(server, "Proxy-Authorization")) == {sent}


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_no_proxy_may_name_a_port(server, other, monkeypatch, host):
    monkeypatch.setenv("no_proxy", f"example, {host}:{server.server_port}")
    assert http.read(f"http://{host}:{server.server_port}/shots") == SHOTS
    assert "the proxy cannot be reached" in fault_at(f"http://{host}:{other.server_port}/shots")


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


def test_an_https_proxy_is_checked_before_it_gets_its_password(tls_server, monkeypatch):
    tls_server.routes["http://127.0.0.1:1/shots"] = answer(SHOTS)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", with_login("ann:hunter2", tls_server.url))
    assert http.read("http://127.0.0.1:1/shots") == SHOTS
    self_signed("another.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "another.pem")
    assert "the proxy's TLS certificate is not trusted" in fault_at("http://127.0.0.1:1/shots")
    assert logins(tls_server, "Proxy-Authorization") == ["ann:hunter2"]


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


def test_part_of_a_document_is_refused(server):
    server.routes["/shots"] = answer(SHOTS, status=206)
    assert "HTTP 206 Partial Content" in fault_at(f"{server.url}/shots")
