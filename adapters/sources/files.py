from collections.abc import Generator
from pathlib import Path

from adapters.sources.faults import DocumentError


def read(path: str, chunk_size: int) -> Generator[bytes, None, None]:
    try:
        with Path(path).open("rb") as file:
            while chunk := file.read(chunk_size):
                yield chunk
    except (FileNotFoundError, ValueError):  # ValueError: no file can have such a name
        raise DocumentError(
            "there is no such file",
            "Check the path. A web address starts with http:// or https://.",
        ) from None
    except OSError as error:
        raise DocumentError(
            f"the file cannot be read ({error.strerror})", "Name a file that you may read."
        ) from None
