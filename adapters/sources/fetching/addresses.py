"""An address is a URL or a file's path."""

import re
from pathlib import PurePath
from urllib.parse import unquote, unquote_to_bytes

_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]+://"


def is_url(address: str) -> bool:
    return re.match(_SCHEME, address) is not None


def path_of(address: str) -> PurePath:
    """A file's path, or the part of a URL between its host and its query."""
    if is_url(address):
        address = unquote(re.sub(f"^{_SCHEME}[^/?#]*|[?#].*", "", address))
    return PurePath(address)


def split_login(url: str) -> tuple[str, tuple[bytes, bytes] | None]:
    """The URL without its login, and the name and the password, which may be empty."""
    match = re.match(f"({_SCHEME})([^/?#]+)@(.*)", url, re.DOTALL)
    if not match:
        return url, None
    scheme, login, rest = match.groups()
    name, _, password = login.encode(errors="surrogateescape").partition(b":")
    return scheme + rest, (unquote_to_bytes(name), unquote_to_bytes(password))
