"""What went wrong with a request, and which setting to look at."""

import os
import re
import socket
import ssl
from collections.abc import Iterator
from http import HTTPStatus
from http.client import responses
from pathlib import Path

from requests import exceptions
from urllib3 import exceptions as errors

from adapters.sources.fetching.document import DocumentError

BUNDLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")  # requests takes the first that is set
CHECK_ADDRESS = "Check the address."
TRY_LATER = "Try again in a while."
_CHECK_HTTPS = "Check that the server speaks https, or try again in a while."
_LASTING = (501, 505, 511)  # the server errors that waiting does not cure
_DROPPED = (ConnectionResetError, ConnectionAbortedError)  # Windows may raise the second
# The libraries' messages may hold passwords and queries, so none is shown. First match wins.
CAUSES: list[tuple[type[BaseException], str, str]] = [
    (socket.gaierror, "unknown host", "Check the spelling and your internet connection."),
    (ConnectionRefusedError, "the connection was refused", "Check that the server is running."),
    (exceptions.SSLError, "the TLS connection failed", _CHECK_HTTPS),
    (exceptions.TooManyRedirects, "it redirects in a loop", CHECK_ADDRESS),
    (exceptions.ChunkedEncodingError, "the answer was cut short", TRY_LATER),
    (exceptions.ContentDecodingError, "the answer's compression is broken", TRY_LATER),
    (exceptions.InvalidSchema, "unsupported scheme", "Use http://, https:// or a file's path."),
    (exceptions.InvalidHeader, "the answer's headers are malformed", TRY_LATER),
    (errors.ProtocolError, "the connection broke, or the answer is not HTTP", TRY_LATER),
    (errors.LocationValueError, "the host is not valid", CHECK_ADDRESS),
    (ValueError, "the address, or one that it redirects to, is not valid", CHECK_ADDRESS),
    (Exception, "the server cannot be reached", "Check your internet connection."),
]


def status_fault(url: str, status: int) -> DocumentError:
    if status in (407, 511):  # only a proxy asks for a login with these
        return _proxy_fault(url, _answered(status))
    advice = TRY_LATER if _is_busy(status) else CHECK_ADDRESS
    return DocumentError(f"the server {_answered(status)}", advice)


def request_fault(url: str, error: BaseException) -> DocumentError:
    chain = list(_with_causes(error))
    bad_proxy: tuple[type[Exception], ...] = (exceptions.InvalidProxyURL, errors.ProxySchemeUnknown)
    if request := getattr(error, "request", None):
        url = request.url  # a redirect to another scheme uses another proxy
        bad_proxy += (errors.LocationParseError,)  # the request's own address is parsed by now
    if isinstance(error, exceptions.InvalidSchema) and str(error).endswith("SOCKS support."):
        return _proxy_fault(url, "is a SOCKS proxy, which needs the PySocks package")
    if any(isinstance(link, bad_proxy) for link in chain):
        return _proxy_fault(url, "has no valid address")
    untrusted = next((e for e in chain if isinstance(e, ssl.SSLCertVerificationError)), None)
    if isinstance(error, exceptions.ProxyError):
        if untrusted:
            return _certificate_fault(untrusted, whose="the proxy's")
        return _fault_through_proxy(url, chain)
    # A bundle that is missing comes as a bare OSError.
    may_be_bundle = type(error) is OSError or isinstance(error, exceptions.SSLError)
    if may_be_bundle and (fault := _bundle_fault()):
        return fault
    if untrusted:
        return _certificate_fault(untrusted, whose="the server's")
    return next(
        DocumentError(cause, advice)
        for kind, cause, advice in CAUSES
        if any(isinstance(link, kind) for link in chain)
    )


def _fault_through_proxy(url: str, chain: list[BaseException]) -> DocumentError:
    """urllib3 blames the proxy for a dropped connection, even if the server dropped it."""
    if any(isinstance(link, _DROPPED) for link in chain):
        return DocumentError("the connection through the proxy broke", TRY_LATER)
    refusal = re.search(r"Tunnel connection failed: (\d{3})", str(chain[0]))
    if not refusal:
        return _proxy_fault(url, "cannot be reached")
    status = int(refusal[1])
    if _is_busy(status):
        return DocumentError(f"the proxy {_answered(status)}", TRY_LATER)
    return _proxy_fault(url, _answered(status))


def _proxy_fault(url: str, what: str) -> DocumentError:
    names = (f"{url.partition(':')[0].lower()}_proxy", "all_proxy")
    in_force = (name for lower in names for name in (lower, lower.upper()) if os.environ.get(name))
    setting = next(in_force, "your proxy settings")
    return DocumentError(f"the proxy {what}", f"Check the proxy's address and login in {setting}.")


def _certificate_fault(error: ssl.SSLCertVerificationError, whose: str) -> DocumentError:
    """OpenSSL's reason does not say which certificate is at fault, so both suspects are named."""
    reason = getattr(error, "verify_message", "no reason is given").rstrip(".")
    name = _bundle_setting() or BUNDLES[0]
    return DocumentError(
        f"{whose} TLS certificate is not trusted ({reason})",
        f"Check {whose} certificates, and the authority in {name}.",
        "If your company has its own authority, that variable must name its certificate's file.",
    )


def _bundle_setting() -> str | None:
    return next(filter(os.environ.get, BUNDLES), None)


def _bundle_fault() -> DocumentError | None:
    name = _bundle_setting()
    try:
        if name and not Path(os.environ[name]).is_dir():
            ssl.create_default_context(cafile=os.environ[name])
    except OSError as error:
        fault = "does not exist" if isinstance(error, FileNotFoundError) else "holds no certificate"
        return DocumentError(f"the file that {name} names {fault}", f"Correct or unset {name}.")
    return None


def _is_busy(status: int) -> bool:
    return (status >= 500 and status not in _LASTING) or status == HTTPStatus.TOO_MANY_REQUESTS


def _answered(status: int) -> str:
    return f"answered HTTP {status} {responses.get(status, '')}".strip()


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    """Through a proxy's tunnel, a certificate's error is the context and not the cause."""
    if error:
        yield error
        for link in dict.fromkeys((error.__cause__, error.__context__)):
            yield from _with_causes(link)
