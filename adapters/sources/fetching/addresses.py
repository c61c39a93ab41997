"""An address is a URL or a file's path."""

import re
from pathlib import PurePath
from urllib.parse import unquote, unquote_to_bytes

SCHEME = r"[A-Za-z][A-Za-z0-9+.-]+://"


def is_url(address: str) -> bool:
    return re.match(SCHEME, address) is not None


def path_of(address: str) -> PurePath:
    """A file's path, or the part of a URL between its host and its query."""
    if is_url(address):
        address = unquote(re.sub(f"^{SCHEME}[^/?#]*|[?#].*", "", address))
    return PurePath(address)


def split_login(url: str) -> tuple[str, tuple[bytes, bytes] | None]:
    """The URL without its login, and the name and the password, which may be empty."""
    if not (match := re.match(f"({SCHEME})([^/?#]+)@", url)):
        return url, None
    name, _, password = match[2].encode(errors="surrogateescape").partition(b":")
    return match[1] + url[match.end() :], (unquote_to_bytes(name), unquote_to_bytes(password))


def without_secrets(address: str) -> str:
    """The address with no password and no query, even if it is malformed."""
    if not is_url(address):
        # It may be a URL that lost its scheme.
        return re.sub(r"[^/\\:]*:[^/\\]*@|\?.*=.*", "", address, flags=re.DOTALL)
    scheme, rest = address.split("://", 1)
    place, *query = re.split("[?#]", rest, maxsplit=1)
    if "@" in "".join(query) and "@" not in place:
        # The "query" may be the end of a password that holds a ? or a #.
        place = place.partition(":")[0]
    place = re.sub(r"^(?:[^/]*:.*|[^/]*)@", "", place, flags=re.DOTALL)
    return f"{scheme}://{place}"


def scrub_urls(text: str) -> str:
    return re.sub(SCHEME + r"\S+", lambda url: without_secrets(url[0]), text)
