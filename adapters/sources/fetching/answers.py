"""The body of an HTTP answer, decompressed. requests would not notice if it was cut short."""

import zlib
from gzip import BadGzipFile, GzipFile
from io import BytesIO

from requests import Response
from urllib3.exceptions import HTTPError

from adapters.sources.fetching.document import MOST_BYTES, DocumentError
from adapters.sources.fetching.http_faults import TRY_LATER


def body_of(response: Response) -> bytes:
    """Stops soon after MOST_BYTES."""
    try:
        body = _as_sent(response)
        if len(body) > MOST_BYTES:
            return body
        return _decompressed(body, response.headers.get("Content-Encoding", "").lower())
    except (HTTPError, EOFError):
        raise DocumentError("the answer was cut short", TRY_LATER) from None
    except (BadGzipFile, zlib.error):
        raise DocumentError("the answer's compression is broken", TRY_LATER) from None


def _as_sent(response: Response) -> bytes:
    body = bytearray()
    for chunk in response.raw.stream(64 * 1024, decode_content=False):
        body += chunk
        if len(body) > MOST_BYTES:
            break
    return bytes(body)


def _decompressed(body: bytes, encoding: str) -> bytes:
    if "gzip" in encoding:
        return GzipFile(fileobj=BytesIO(body)).read(MOST_BYTES + 1)
    if "deflate" in encoding:
        stream = zlib.decompressobj()
        body = stream.decompress(body, MOST_BYTES + 1)
        if len(body) <= MOST_BYTES and not stream.eof:
            raise EOFError
    return body
