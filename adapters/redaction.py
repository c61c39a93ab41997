"""Keeps an address's login, query and fragment out of messages."""

import re

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://")


def redacted(address: str) -> str:
    """A file's path is treated alike, as a mistyped URL cannot be told from one."""
    scheme = match[0] if (match := _SCHEME.match(address)) else ""
    rest = address.removeprefix(scheme)
    marks = "?#" if "://" in address else "?"  # a file may be called "round #1"
    first_mark = next((each for each in rest if each in marks), "?")
    before_the_query, mark, query = rest.partition(first_mark)
    if "@" in query:  # the mark may be part of a password, or the @ of the query
        return f"{scheme}…"
    login, at, place = before_the_query.rpartition("@")
    return scheme + _left_out(login) + at + place + mark + _left_out(query)


def redacted_words(text: str) -> str:
    """For prose, in which any word may be an address."""
    return re.sub(r"\S+", lambda word: redacted(word[0]), text)


def has_a_secret(text: str) -> bool:
    return redacted(text) != text


def _left_out(secret: str) -> str:
    return "…" if secret else ""
