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
    except ValueError:  # no file can have such a name, which Windows reports as EINVAL
        raise _no_such_file() from None
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EINVAL):
            raise _no_such_file() from None
        cause = f"the file cannot be read ({error.strerror})"
        raise DocumentError(cause, "Name a file that you may read.") from None


def _no_such_file() -> DocumentError:
    advice = "Check the path. A web address starts with http:// or https://."
    return DocumentError("there is no such file", advice)
