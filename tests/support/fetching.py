"""Loading through the HTTP source, and the message when that fails."""

from base64 import b64decode

import pytest

from adapters.sources.documents import course_document, shots_document
from adapters.sources.endpoints import Endpoints
from adapters.sources.fetching import DocumentError, fetch, http
from application.ports import SourceError
from tests.support.program import COURSE
from tests.support.server import answer

MIB = 1024 * 1024
SWEDISH = COURSE.decode().replace("Greenhill", "Åre")
LOGINS = [
    ("ann:hunter2", "ann:hunter2"),
    ("token", "token:"),
    (":token", ":token"),
    ("åsa:lösen€", "åsa:lösen€"),
    ("ann:l%C3%B6sen%2F%23", "ann:lösen/#"),
    ("ann@club:a:b%40%", "ann@club:a:b@%"),
    ("club\\ann:hunter2", "club\\ann:hunter2"),
]


def load(server, course=None, timeout=10):
    """Loads from the server, which answers the request for the course as given."""
    server.routes["/course"] = course or server.routes["/course"]
    return Endpoints(
        course_document(None, f"{server.url}/course", card_reader=None),
        shots_document(None, f"{server.url}/shots"),
        timeout,
    ).load()


def failure(server, course=None, timeout=10):
    with pytest.raises(SourceError) as caught:
        load(server, course, timeout)
    return "\n".join(caught.value.args)


def shots_at(address):
    return fetch({"shots": shots_document(address, None)}, timeout=10)["shots"]


def failure_at(address):
    with pytest.raises(SourceError) as caught:
        shots_at(address)
    return "\n".join(caught.value.args)


def use_as_proxy(proxy, monkeypatch, to, tunnel):
    proxy.routes[f"127.0.0.1:{to.server_port}"] = tunnel
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", proxy.url)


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
