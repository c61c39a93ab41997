"""No login, query or fragment is on stderr, wherever its address is given."""

import re
from random import Random

import pytest

from tests.support.cards import PLAIN
from tests.support.program import saved

PIECES = ["Q1Q", "QzQ", "7Q7"]
INSIDE_A_SECRET = ["", *"/:@?#=&,;|\\'\"%[-. ", "//"]
SCHEMES = [
    *("http://", "https://", "HTTP://", "ftp://"),
    "",
    "http:/",
    "http:",
    "http//",
    "//",
    "http:///",
    "://",
    "ht tp://",
    " http://",
    "-",
    "--",
]
HOSTS = ["localhost", "golf.example", "golf.example:8000", "[::1]", "golf.example:port", ""]
PATHS = ["", "/", "/c", "/c.csv", "/@ann/c", "/a b"]

ARGUMENTS = [
    *(f"play --demo {flag}={{}}" for flag in ("--course", "--shots", "--config", "--presenter")),
    *(f"play --demo --course club.csv {flag}={{}}" for flag in ("--tee", "--unit", "--par")),
    *(f"odds --demo {flag}={{}}" for flag in ("--rounds", "--seed", "--nope")),
    *("play --demo --course {}", "play --replay={}", "play --random={}", "play --demo={}"),
    *("play --demo --output=missing/{}", "play --demo --output={}.csv"),
    *("{}", "play --demo {}", "play --demo -={}", "--version={}"),
    *("term {}", "term 4 {}", "term {} 4", "bowl {}", "bowl 3 4 5 {}", "bowl 72 8 {}"),
]
SETTINGS = [
    "[endpoints]\ncourse = {}\nshots = none.json",
    "[endpoints]\ncourse = none.json\nshots = {}",
    "[endpoints]\ntimeout = {}",
    "[output]\npresenter = {}",
]


@pytest.fixture(autouse=True)
def _every_host_through_a_proxy(server, monkeypatch):
    """So that no mistyped name is looked up. It answers 404 to each."""
    for scheme in ("http", "https", "all"):
        monkeypatch.setenv(f"{scheme}_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.delenv("NO_PROXY", raising=False)


def addresses(seed):
    dice = Random(seed)

    def secret(marks=(*INSIDE_A_SECRET, "://")):
        first, second, third = PIECES
        return first + dice.choice(marks) + second + dice.choice(marks) + third

    for _ in range(40):
        token = secret(INSIDE_A_SECRET)  # at the start, what stands before a :// is the scheme
        login = dice.choice([f"{token}@", f"ann:{secret()}@", f":{secret()}@"])
        query = dice.choice([f"?{secret()}", f"?key={secret()}", f"?k={secret()}&next=http://x/"])
        login, query = dice.choice([(login, ""), ("", query), (login, query)])
        yield dice.choice(SCHEMES) + login + dice.choice(HOSTS) + dice.choice(PATHS) + query
    for _ in range(20):
        fragment = f"#access_token={secret()}"
        yield dice.choice(SCHEMES) + dice.choice(HOSTS) + dice.choice(PATHS) + fragment


def assert_it_fails_without_a_secret(result, address):
    assert result.code in (1, 2), address
    # A host is shown in small letters, and bowl may quote a single mark.
    assert not re.search(r"(?i)q[1z7]|[1z7]q|\bq\b", result.err), address


@pytest.mark.parametrize("words", ARGUMENTS)
def test_in_an_argument(run, words):
    saved("club.csv", PLAIN)
    for address in addresses(words):
        result = run(*(word.format(address) for word in words.split()))
        assert_it_fails_without_a_secret(result, address)


@pytest.mark.parametrize("setting", SETTINGS)
def test_in_a_setting(run, setting):
    for address in addresses(setting):
        saved("config.ini", setting.format(address))
        assert_it_fails_without_a_secret(run("play"), address)


@pytest.mark.parametrize("address", ["http:/{}", "{}", "<http://{}>"])
def test_a_mistyped_address_is_named_without_its_token(run, address):
    address = address.format("golf.example/c#token=SECRET")
    saved("config.ini", f"[endpoints]\ncourse = {address}\nshots = none.json")
    for told in (run("play").failure(1), run("play", "--demo", "--course", address).failure(1)):
        assert "c#…" in told
        assert "SECRET" not in told


def test_a_well_formed_url_is_still_named_by_its_host_and_path(run, server):
    told = run("play", "--demo", "--course", "http://ann:Q@golf.example/c?key=Q").failure(1)
    assert "at http://…@golf.example/c?…: the server answered HTTP 404" in told
    assert server.hits == {"http://golf.example/c": 1}


def test_a_stray_address_does_not_hide_the_flag_before_it(run):
    told = run("play", "--corse", "https://ann:Q@golf.example/c").failure(2)
    assert "unrecognized arguments: --corse https://…@golf.example/c" in told


@pytest.mark.parametrize("words", ["bowl 9?", "bowl 9?x", "bowl 1@9", "term 4 3?x", "term 1@4 3"])
def test_input_is_never_redacted_into_a_result(run, words):
    assert run(*words.split()).failure(2)


def test_bowl_names_the_mark_that_makes_its_text_an_address(run):
    assert "'#' is not a mark" in run("bowl", "http://golf.example/c#Q").failure(2)
