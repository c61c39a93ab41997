"""One GET request, with safer rules for logins, proxies and redirects than requests has."""

from http import HTTPStatus
from typing import Any

from requests import PreparedRequest, Response, Session
from requests.adapters import HTTPAdapter
from requests.utils import resolve_proxies
from urllib3.exceptions import HTTPError
from urllib3.util import Retry

from adapters.sources.fetching.addresses import split_login
from adapters.sources.fetching.document import MOST_BYTES, DocumentError
from adapters.sources.fetching.http_faults import request_fault, status_fault

_RETRY = Retry(
    total=2,  # for a bad certificate too, as Retry cannot tell it from a dropped handshake
    status_forcelist=(502, 503, 504),
    backoff_factor=0.1,
    respect_retry_after_header=False,  # a server may ask for hours
    raise_on_status=False,
)


def read(address: str) -> bytes:
    """The decompressed body. This has no timeout: the caller's deadline bounds it as a whole."""
    url, login = split_login(address)
    auth: Any = login or (lambda request: request)  # given none, requests would look in netrc
    try:
        with _Session() as session, session.get(url, auth=auth, stream=True) as response:
            status = response.status_code
            if not 200 <= status < 300 or status == HTTPStatus.PARTIAL_CONTENT:
                raise status_fault(response.url, status)
            body, chunks = bytearray(), response.iter_content(64 * 1024)
            while len(body) <= MOST_BYTES and (chunk := next(chunks, None)) is not None:
                body += chunk
            return bytes(body)
    except (OSError, ValueError, HTTPError) as error:
        raise request_fault(url, error) from None


class _Session(Session):
    def __init__(self) -> None:
        super().__init__()
        self.hooks["response"].append(_skip_redirect_body)
        for prefix in ("http://", "https://"):
            self.mount(prefix, _Adapter(max_retries=_RETRY))

    def rebuild_auth(self, prepared_request: PreparedRequest, response: Response) -> None:
        """Runs before each redirect is followed. Unlike the original, it never reads netrc."""
        old, new = response.url.lower(), str(prepared_request.url).lower()
        if old.startswith("https:") and new.startswith("http:"):
            advice = "Tell the server's owner, or give the http address if you trust it."
            raise DocumentError("it redirects from https to http, which is not encrypted", advice)
        if self.should_strip_auth(old, new):  # type: ignore[no-untyped-call]
            prepared_request.headers.pop("Authorization", None)

    def rebuild_proxies(self, prepared_request: PreparedRequest, proxies: object) -> dict[str, str]:
        """Chooses afresh after a redirect, so that no_proxy holds for the new address too."""
        return resolve_proxies(prepared_request, {})


class _Adapter(HTTPAdapter):
    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """Goes by the connection, which is https to an https proxy even for an http address."""
        super().cert_verify(conn, conn.scheme, verify, cert)  # type: ignore[no-untyped-call]


def _skip_redirect_body(response: Response, **_: object) -> None:
    # requests would read it whole, however large.
    if response.is_redirect:
        response.close()
