import errno
from collections.abc import Generator
from pathlib import Path

from adapters.sources.fetching.faults import DocumentError


def read(path: str, chunk_size: int) -> Generator[bytes, None, None]:
    try:
        with Path(path).open("rb") as file:
            while chunk := file.read(chunk_size):
                yield chunk
    except (OSError, ValueError) as error:  # ValueError or EINVAL: no file can have such a name
        if isinstance(error, OSError) and error.errno not in (errno.ENOENT, errno.EINVAL):
            cause = f"the file cannot be read ({error.strerror})"
            raise DocumentError(cause, "Name a file that you may read.") from None
        advice = "Check the path. A web address starts with http:// or https://."
        raise DocumentError("there is no such file", advice) from None
