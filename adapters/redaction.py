"""Keeps a URL's login and query out of messages, even if the URL is malformed."""

import re

# What follows a scheme. A password may hold a space, so this reads on to the URL's last @.
_AFTER_A_SCHEME = re.compile(r"(?<=\w://)(?:(?:(?!://).)*@)?\S*", re.DOTALL)
# The name:password@ of name:password@host/path, at the start of a word.
_LOGIN_WITHOUT_A_SCHEME = re.compile(r"(?<!\S)[^\s/:]+:[^\s/]+@(?=[\w.-]+[/:])")
_LOGIN_OR_QUERY = re.compile(r"[^/\\:]*:[^/\\]*@|\?.*=.*", re.DOTALL)


def redacted_address(address: str) -> str:
    """For text that is one address, be it a URL or a file's path."""
    scheme, separator, rest = address.partition("://")
    if separator:
        return scheme + separator + _host_and_path(rest)
    return _LOGIN_OR_QUERY.sub("", address)  # it may be a URL that lost its scheme


def redacted(text: str) -> str:
    """For text that may have URLs among its words."""
    text = _AFTER_A_SCHEME.sub(lambda rest: _host_and_path(rest[0]), text)
    return _LOGIN_WITHOUT_A_SCHEME.sub("", text)


def _host_and_path(rest: str) -> str:
    place = re.split("[?#]", rest, maxsplit=1)[0]
    query = rest.removeprefix(place)
    if "@" in query:
        # A password may hold a ? or a #, and then all that comes before it is part of the login.
        is_plain = "/" in place and ":" not in place and "@" not in place
        return place if is_plain else "…"
    login_and_host, slash, path = place.partition("/")
    if ":" in login_and_host:  # a password may hold a slash too
        return place.rpartition("@")[2]
    return login_and_host.rpartition("@")[2] + slash + path
