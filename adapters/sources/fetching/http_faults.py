"""What went wrong with a request, and what to try.

The libraries' own messages may hold passwords and queries, so none of them is shown.
"""

import re
import socket
import ssl
from http import HTTPStatus
from http.client import responses
from traceback import extract_tb
from typing import TypeVar

from requests import Response
from requests import exceptions as requests_errors
from urllib3 import exceptions as urllib3_errors

from adapters.sources.fetching.document import DocumentError
from adapters.sources.fetching.proxies import proxy_for, setting_for
from adapters.sources.fetching.tls_faults import bundle_fault, certificate_fault

E = TypeVar("E", bound=BaseException)

_CHECK_ADDRESS = "Check the address."
TRY_LATER = "Try again in a while."
_CHECK_HTTPS = "Check that the server speaks https, or try again in a while."
_CHECK_SCHEME = "Use http://, https:// or a file's path."
_LOGIN_FORM = "https://name:password@host/ or https://token@host/"

_ASKED_BY_A_PROXY = (
    HTTPStatus.PROXY_AUTHENTICATION_REQUIRED,
    HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED,
)
_NOT_CURED_BY_WAITING = (
    HTTPStatus.NOT_IMPLEMENTED,
    HTTPStatus.HTTP_VERSION_NOT_SUPPORTED,
    HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED,
)
# Each kind of error, with its cause and the advice. The first that matches wins.
_CAUSES: list[tuple[type[BaseException], str, str]] = [
    (socket.gaierror, "unknown host", "Check the spelling and your internet connection."),
    (ConnectionRefusedError, "the connection was refused", "Check that the server is running."),
    (requests_errors.SSLError, "the TLS connection failed", _CHECK_HTTPS),
    (requests_errors.TooManyRedirects, "it redirects in a loop", _CHECK_ADDRESS),
    (requests_errors.InvalidSchema, "unsupported scheme", _CHECK_SCHEME),
    (requests_errors.InvalidHeader, "the answer's headers are malformed", TRY_LATER),
    (urllib3_errors.ProtocolError, "the connection broke, or the answer is not HTTP", TRY_LATER),
    (urllib3_errors.LocationValueError, "the host is not valid", _CHECK_ADDRESS),
    (ValueError, "the address, or one that it redirects to, is not valid", _CHECK_ADDRESS),
]


def status_fault(response: Response) -> DocumentError:
    """For an answer that is not the document."""
    status = response.status_code
    if status in _ASKED_BY_A_PROXY:
        return _proxy_fault(response.url, _answered(status))
    cause = f"the server {_answered(status)}"
    if status == HTTPStatus.UNAUTHORIZED:
        return DocumentError(cause, _login_advice(response))
    return DocumentError(cause, TRY_LATER if _is_busy(status) else _CHECK_ADDRESS)


def request_fault(url: str, error: BaseException) -> DocumentError:
    """For a request that got no answer, or only part of one."""
    if request := getattr(error, "request", None):
        url = request.url  # after a redirect to another scheme, another proxy is in force
    if isinstance(error, requests_errors.InvalidSchema) and str(error).endswith("SOCKS support."):
        return _proxy_fault(url, "is a SOCKS proxy, which needs the PySocks package")
    if _is_a_bad_proxy_address(error):
        escaping = "In a login, write a mark such as [ or # as its code: %5B or %23."
        form = "Write it like http://name:password@host:3128 or socks5://host:1080."
        return _proxy_fault(url, "has no valid address", form, escaping)
    # A bundle that is missing comes as a bare OSError.
    may_be_the_bundle = type(error) is OSError or _found(ssl.SSLError, error)
    if may_be_the_bundle and (fault := bundle_fault()):
        return fault
    if isinstance(error, requests_errors.ProxyError):
        return _fault_through_proxy(url, error)
    if fault := _socks_fault(url, error):
        return fault
    if untrusted := _found(ssl.SSLCertVerificationError, error):
        return certificate_fault(untrusted, whose="the server's")
    for kind, cause, advice in _CAUSES:
        if _found(kind, error):
            return DocumentError(cause, advice)
    return DocumentError("the server cannot be reached", "Check your internet connection.")


def _login_advice(response: Response) -> str:
    if "Authorization" in response.request.headers:
        return f"It refused the login. Check the one in the address: {_LOGIN_FORM}."
    if any("Authorization" in earlier.request.headers for earlier in response.history):
        return "It redirects to another host, which needs a login. Give that address with a login."
    return f"It needs a login. Put one in the address: {_LOGIN_FORM}."


def _is_a_bad_proxy_address(error: BaseException) -> bool:
    if _found(requests_errors.InvalidProxyURL, error):
        return True
    # Once there is a request, its own address has been parsed, which leaves only the proxy's.
    has_a_request = getattr(error, "request", None) is not None
    return has_a_request and _found(urllib3_errors.LocationParseError, error) is not None


def _fault_through_proxy(url: str, error: BaseException) -> DocumentError:
    if untrusted := _found(ssl.SSLCertVerificationError, error):
        return certificate_fault(untrusted, whose="the proxy's")
    if _is_tls_to_the_proxy(url, error):
        return _proxy_tls_fault(url, error)
    # urllib3 blames the proxy for a dropped connection, even if the server dropped it.
    if _found(ConnectionResetError, error) or _found(ConnectionAbortedError, error):
        return DocumentError("the connection through the proxy broke", TRY_LATER)
    refusal = re.search(r"Tunnel connection failed: (\d{3})", str(error))
    if not refusal:
        return _proxy_fault(url, "cannot be reached")
    status = int(refusal[1])
    if _is_busy(status):
        return DocumentError(f"the proxy {_answered(status)}", TRY_LATER)
    return _proxy_fault(url, _answered(status))


def _socks_fault(url: str, error: BaseException) -> DocumentError | None:
    """Goes by the errors' names, as PySocks need not be installed."""
    names = {type(link).__name__ for link in _chain(error) if type(link).__module__ == "socks"}
    if "ProxyConnectionError" in names:
        return _proxy_fault(url, "cannot be reached")
    if "SOCKS5AuthError" in names:
        return _proxy_fault(url, "refused the login")
    if names & {"SOCKS4Error", "SOCKS5Error"}:
        advice = f"Check the address, and that the proxy in {setting_for(url)} allows it."
        return DocumentError("the proxy did not connect to the server", advice)
    if names and not _found(socket.gaierror, error):
        return _proxy_fault(url, "does not answer as a SOCKS proxy")
    return None


def _is_tls_to_the_proxy(url: str, error: BaseException) -> bool:
    """A plain proxy may answer a handshake by hanging up, and only the traceback shows that."""
    proxy = proxy_for(url) or ""
    calls = {frame.name for link in _chain(error) for frame in extract_tb(link.__traceback__)}
    return proxy.lower().startswith("https:") and "do_handshake" in calls


def _proxy_tls_fault(url: str, error: BaseException) -> DocumentError:
    cause, setting = "the TLS connection to the proxy failed", setting_for(url)
    speaks_tls = "ALERT" in str(_found(ssl.SSLError, error))  # as only TLS sends alerts
    if speaks_tls:
        return DocumentError(cause, f"Ask the owner of the proxy in {setting} what it requires.")
    advice = f"If it is a plain proxy, start its address in {setting} with http://, not https://."
    return DocumentError(cause, advice)


def _proxy_fault(url: str, what: str, *more: str) -> DocumentError:
    advice = f"Check the proxy's address and login in {setting_for(url)}."
    return DocumentError(f"the proxy {what}", advice, *more)


def _is_busy(status: int) -> bool:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return True
    return status >= HTTPStatus.INTERNAL_SERVER_ERROR and status not in _NOT_CURED_BY_WAITING


def _answered(status: int) -> str:
    return f"answered HTTP {status} {responses.get(status, '')}".strip()


def _found(kind: type[E], error: BaseException) -> E | None:
    """The first error of this kind in the chain."""
    return next((link for link in _chain(error) if isinstance(link, kind)), None)


def _chain(error: BaseException) -> list[BaseException]:
    """The error and all that led to it. Behind a proxy, that may be its context, not its cause."""
    chain = [error]
    if error.__cause__:
        chain += _chain(error.__cause__)
    if error.__context__ and error.__context__ is not error.__cause__:
        chain += _chain(error.__context__)
    return chain
