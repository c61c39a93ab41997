"""The body of an HTTP answer, decompressed. requests would not notice if it was cut short."""

import zlib

from requests import Response
from urllib3.exceptions import HTTPError

from adapters.phrases import quoted
from adapters.sources.fetching.document import MOST_BYTES, DocumentError
from adapters.sources.fetching.http_faults import TRY_LATER

_READABLE = ("gzip", "x-gzip", "deflate")
_UNREADABLE = ("br", "zstd", "compress")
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
    """An unknown coding, such as aws-chunked, is passed over, as requests does."""
    codings = header.lower().replace(",", " ").split()
    compressions = [each for each in codings if each in _READABLE + _UNREADABLE]
    if len(compressions) > 1 or (compressions and compressions[0] in _UNREADABLE):
        cause = f"the answer has the coding {quoted(', '.join(compressions))}, which cannot be read"
        raise DocumentError(cause, "Ask the server's owner for gzip, or for no compression.")
    return bool(compressions)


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
