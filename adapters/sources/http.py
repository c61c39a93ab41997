import socket
import ssl
from collections.abc import Generator, Iterator
from http.client import responses

import requests
from requests import exceptions
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError, LocationValueError, ProtocolError
from urllib3.util import Retry

from adapters.sources.faults import DocumentError

RETRY = Retry(
    total=2,
    other=0,  # a bad certificate stays bad
    status_forcelist=(502, 503, 504),
    backoff_factor=0.1,
    respect_retry_after_header=False,  # a server may ask for hours
    raise_on_status=False,
)

CHECK_ADDRESS = "Check the address."
TRY_LATER = "Try again in a while."
# The libraries' own messages hold passwords and queries, so none is shown. First match wins.
CAUSES: list[tuple[type[BaseException], str, str]] = [
    (exceptions.ProxyError, "the proxy cannot be reached", "Check your proxy settings."),
    (socket.gaierror, "unknown host", "Check the spelling and your internet connection."),
    (ConnectionRefusedError, "the connection was refused", "Check that the server is running."),
    (ssl.SSLCertVerificationError, "its TLS certificate is not trusted", CHECK_ADDRESS),
    (exceptions.SSLError, "the TLS connection failed", "Check that the server speaks https."),
    (exceptions.TooManyRedirects, "it redirects in a loop", CHECK_ADDRESS),
    (exceptions.ChunkedEncodingError, "the answer was cut short", TRY_LATER),
    (exceptions.ContentDecodingError, "the answer's compression is broken", TRY_LATER),
    (exceptions.InvalidSchema, "unsupported scheme", "Use http://, https:// or a file's path."),
    (exceptions.InvalidHeader, "the answer's headers are malformed", TRY_LATER),
    (ProtocolError, "the connection broke, or the answer is not HTTP", TRY_LATER),
    (LocationValueError, "the host is not valid", CHECK_ADDRESS),
    (ValueError, "the address, or one that it redirects to, is not valid", CHECK_ADDRESS),
    (Exception, "the server cannot be reached", "Check your internet connection."),
]


def read(url: str, chunk_size: int) -> Generator[bytes, None, None]:
    """The decompressed body. This has no timeout: the caller's deadline bounds it as a whole."""
    try:
        with requests.Session() as session:
            for prefix in ("http://", "https://"):
                session.mount(prefix, HTTPAdapter(max_retries=RETRY))
            with session.get(url, stream=True, hooks={"response": _skip_redirect_body}) as response:
                _check_status(response.status_code)
                yield from response.iter_content(chunk_size)
    except (OSError, ValueError, HTTPError) as error:
        raise _explained(error) from None


def _skip_redirect_body(response: requests.Response, **_: object) -> None:
    # requests would read it whole, however large.
    if response.is_redirect:
        response.close()


def _check_status(status: int) -> None:
    if not 200 <= status < 300:
        answer = f"HTTP {status} {responses.get(status, '')}".strip()
        busy = status >= 500 or status == 429
        raise DocumentError(f"the server answered {answer}", TRY_LATER if busy else CHECK_ADDRESS)


def _explained(error: BaseException) -> DocumentError:
    chain = list(_with_causes(error))
    return next(
        DocumentError(cause, advice)
        for kind, cause, advice in CAUSES
        if any(isinstance(link, kind) for link in chain)
    )


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
