"""The body of an HTTP answer, decompressed. requests would not notice if it was cut short."""

import zlib

from requests import Response
from urllib3.exceptions import HTTPError

from adapters.phrases import quoted
from adapters.sources.fetching.document import MOST_BYTES, DocumentError
from adapters.sources.fetching.http_faults import TRY_LATER

_UNCOMPRESSED = ("identity", "none", "utf-8")  # the last two are wrong, but servers send them
_COMPRESSED = ("gzip", "x-gzip", "deflate")
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_START_OF_A_MEMBER = b"\x1f"
_PIECE = 1024  # zlib copies what follows a member's end, so it is fed little at a time


def body_of(response: Response) -> bytes:
    """Stops soon after MOST_BYTES."""
    try:
        is_compressed = _is_compressed(response.headers.get("Content-Encoding", ""))
        body = _as_sent(response)
        return _decompressed(body) if is_compressed and len(body) <= MOST_BYTES else body
    except (HTTPError, EOFError):
        raise DocumentError("the answer was cut short", TRY_LATER) from None
    except zlib.error:
        raise DocumentError("the answer's compression is broken", TRY_LATER) from None


def _is_compressed(header: str) -> bool:
    """Refuses a coding that cannot be read, and several on top of each other."""
    codings = [
        each for each in header.lower().replace(",", " ").split() if each not in _UNCOMPRESSED
    ]
    if len(codings) > 1 or (codings and codings[0] not in _COMPRESSED):
        cause = f"the answer has the coding {quoted(header)}, which cannot be read"
        raise DocumentError(cause, "Ask the server's owner for gzip, or for no compression.")
    return bool(codings)


def _as_sent(response: Response) -> bytes:
    body = bytearray()
    for chunk in response.raw.stream(64 * 1024, decode_content=False):
        body += chunk
        if len(body) > MOST_BYTES:
            break
    return bytes(body)


def _decompressed(body: bytes) -> bytes:
    """Every member in turn. Text after one, such as a line break, is passed over."""
    whole = bytearray()
    place = 0
    while place != -1:
        member = zlib.decompressobj(_GZIP_OR_ZLIB)
        while not member.eof:
            piece = body[place : place + _PIECE]
            if not piece:
                raise EOFError
            whole += member.decompress(piece, MOST_BYTES + 1 - len(whole))
            if len(whole) > MOST_BYTES:
                return bytes(whole)
            place += len(piece) - len(member.unused_data)
        place = body.find(_START_OF_A_MEMBER, place)
    return bytes(whole)
