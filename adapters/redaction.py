"""Keeps an address's login, query and fragment out of messages."""

import re

_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://")
_MARK_IN_A_URL = re.compile(r"[?#]")
# A file may be called Pinehurst#2.csv, so here a # counts only if an = follows in the same word.
# Matching from the start of the word keeps the search linear.
_MARK_IN_A_PATH = re.compile(r"\?|(?<!\S)[^\s?#]*#(?=\S*=)")


def redacted(address: str) -> str:
    """A file's path is treated alike, as a mistyped URL cannot be told from one."""
    scheme = match[0] if (match := _SCHEME.match(address)) else ""
    rest = address.removeprefix(scheme)
    mark = (_MARK_IN_A_URL if "://" in address else _MARK_IN_A_PATH).search(rest)
    cut = mark.end() if mark else len(rest)
    before_the_query, query = rest[:cut], rest[cut:]
    if "@" in query:  # the mark may be part of a password, or the @ of the query
        return f"{scheme}…"
    login, at, place = before_the_query.rpartition("@")
    return scheme + _left_out(login) + at + place + _left_out(query)


def redacted_words(text: str) -> str:
    """For prose, in which any word may be an address."""
    return re.sub(r"\S+", lambda word: redacted(word[0]), text)


def has_a_secret(text: str) -> bool:
    return redacted(text) != text


def _left_out(secret: str) -> str:
    return "…" if secret else ""
