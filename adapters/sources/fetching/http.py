"""One GET request, with safer rules for logins, proxies and redirects than requests has."""

from base64 import b64encode
from http import HTTPStatus
from typing import Any

from requests import PreparedRequest, RequestException, Response, Session
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError, LocationValueError
from urllib3.util import Retry, parse_url

from adapters.sources.fetching.addresses import split_login
from adapters.sources.fetching.answers import body_of
from adapters.sources.fetching.document import DocumentError
from adapters.sources.fetching.http_faults import request_fault, status_fault
from adapters.sources.fetching.proxies import proxy_for, with_login_escaped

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
    auth: Any = login or _no_login
    try:
        with _Session() as session, session.get(url, auth=auth, stream=True) as response:
            status = response.status_code
            if not 200 <= status < 300 or status == HTTPStatus.PARTIAL_CONTENT:
                raise status_fault(response)
            return body_of(response)
    except (OSError, ValueError, HTTPError) as error:
        raise request_fault(url, error) from None


def _no_login(request: PreparedRequest) -> PreparedRequest:
    """Given no `auth` at all, requests would look for a login in netrc."""
    return request


class _Session(Session):
    def __init__(self) -> None:
        super().__init__()
        self.headers["Accept-Encoding"] = "gzip"  # whatever other libraries are installed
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
        """Leaves the proxy and its login to the adapter, after a redirect too."""
        return {}


class _Adapter(HTTPAdapter):
    def send(self, request: PreparedRequest, *args: Any, **options: Any) -> Response:
        """Chooses the proxy for each request afresh, so that no_proxy holds after a redirect."""
        _refuse_an_escaped_host(str(request.url))
        proxy = proxy_for(str(request.url))
        try:
            options["proxies"] = {"all": with_login_escaped(proxy)} if proxy else {}
            return super().send(request, *args, **options)
        except RequestException as error:
            error.request = request  # so that the message names the proxy of this very request
            raise

    def proxy_headers(self, proxy: str) -> dict[str, str]:
        """The original sends Latin-1, and no login that lacks a name or a password."""
        _, login = split_login(proxy)
        if not login:
            return {}
        return {"Proxy-Authorization": "Basic " + b64encode(b":".join(login)).decode()}

    def cert_verify(self, conn: Any, url: str, verify: Any, cert: Any) -> None:
        """Goes by the connection, which is https to an https proxy even for an http address."""
        super().cert_verify(conn, conn.scheme, verify, cert)  # type: ignore[no-untyped-call]


def _refuse_an_escaped_host(url: str) -> None:
    """Only an IPv6 address may have a %. Behind a proxy, http.client would crash on another."""
    host = parse_url(url).host or ""
    if "%" in host and not host.startswith("["):
        raise LocationValueError


def _skip_redirect_body(response: Response, **_: object) -> None:
    # requests would read it whole, however large.
    if response.is_redirect:
        response.close()
