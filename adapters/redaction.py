"""Keeps a URL's login and query out of messages, even if the URL is malformed."""

import re
from os.path import isdir

# What follows a scheme. A password may hold a space, so this reads on to the URL's last @.
_AFTER_A_SCHEME = re.compile(r"(?<=\w://)(?:(?:(?!://).)*@)?\S*", re.DOTALL)
# The name:password@ of name:password@host/path, at the start of a word.
_LOGIN_WITHOUT_A_SCHEME = re.compile(r"(?<!\S)[^\s/:]+:[^\s/]+@(?=[\w.-]+[/:])")
_LOGIN_OR_QUERY = re.compile(r"[^/\\:]*:[^/\\]*@|\?.*=.*", re.DOTALL)
# The token of token@host/path, token@host:8000 or http:/token@host.
_TOKEN = re.compile(r"(?<![^/\\])[^/\\]+(?=@[^/\\@]+(?:/|:\d))|(?<=\w\w:/)[^/\\]+(?=@)")


def redacted_address(address: str) -> str:
    """For text that is one address, be it a URL or a file's path."""
    scheme, separator, rest = address.partition("://")
    if separator:
        return scheme + separator + _host_and_path(rest)
    return _without_token(_LOGIN_OR_QUERY.sub("", address))  # it may be a URL that lost its scheme


def redacted(text: str) -> str:
    """For text that may have URLs among its words."""
    text = _AFTER_A_SCHEME.sub(lambda rest: _host_and_path(rest[0]), text)
    text = _LOGIN_WITHOUT_A_SCHEME.sub("", text)
    return re.sub(r"\S+", lambda word: _without_token(word[0]), text)


def _without_token(address: str) -> str:
    """token@host/path could also be a folder's name, so the … shows that something is left out."""
    if "://" in address:
        return address  # a whole URL has lost its login already
    for token in _TOKEN.finditer(address):
        before, after = address[: token.start()], address[token.end() :]
        if not isdir(before + token[0] + after.partition("/")[0]):
            return f"{before}…{after}"
    return address


def _host_and_path(rest: str) -> str:
    place = re.split("[?#]", rest, maxsplit=1)[0]
    query = rest.removeprefix(place)
    if "@" in query:
        # A password may hold a ? or a #, and then all that comes before it is part of the login.
        is_plain = "/" in place and ":" not in place and "@" not in place
        return place if is_plain else "…"
    login_and_host, slash, path = place.partition("/")
    if slash and not login_and_host:  # as in http:///token@host
        return slash + _without_token(path)
    if ":" in login_and_host:  # a password may hold a slash too
        return place.rpartition("@")[2]
    return login_and_host.rpartition("@")[2] + slash + path
