from collections.abc import Generator

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError
from urllib3.util import Retry

from adapters.sources.http_faults import request_fault, status_fault

RETRY = Retry(
    total=2,  # for a bad certificate too, as Retry cannot tell it from a dropped handshake
    status_forcelist=(502, 503, 504),
    backoff_factor=0.1,
    respect_retry_after_header=False,  # a server may ask for hours
    raise_on_status=False,
)


def read(url: str, chunk_size: int) -> Generator[bytes, None, None]:
    """The decompressed body. This has no timeout: the caller's deadline bounds it as a whole."""
    try:
        with requests.Session() as session:
            for prefix in ("http://", "https://"):
                session.mount(prefix, HTTPAdapter(max_retries=RETRY))
            with session.get(url, stream=True, hooks={"response": _skip_redirect_body}) as response:
                if not 200 <= response.status_code < 300:
                    raise status_fault(response.url, response.status_code)
                yield from response.iter_content(chunk_size)
    except (OSError, ValueError, HTTPError) as error:
        raise request_fault(url, error) from None


def _skip_redirect_body(response: requests.Response, **_: object) -> None:
    # requests would read it whole, however large.
    if response.is_redirect:
        response.close()
