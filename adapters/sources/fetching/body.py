"""The bytes at an address, which may be a URL or a file's path."""

import errno
from collections.abc import Callable
from functools import partial
from pathlib import Path

from adapters.sources.fetching.addresses import is_url
from adapters.sources.fetching.document import MOST_BYTES, DocumentError


def reader_for(address: str) -> Callable[[], bytes]:
    """A reader stops soon after MOST_BYTES. Imports are done now, before the deadline starts."""
    if not is_url(address):
        return partial(_read_file, address)
    from adapters.sources.fetching import http  # requests is slow to import

    return partial(http.read, address)


def _read_file(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError or EINVAL: no file can have such a name
        if isinstance(error, OSError) and error.errno not in (errno.ENOENT, errno.EINVAL):
            cause = f"the file cannot be read ({error.strerror})"
            raise DocumentError(cause, "Name a file that you may read.") from None
        advice = "Check the path. A web address starts with http:// or https://."
        raise DocumentError("there is no such file", advice) from None
