"""A document: where it is, how its bytes become a domain object, and how a failure is told."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from adapters.sources.fetching import files
from adapters.sources.fetching.addresses import is_url, without_secrets
from adapters.sources.fetching.faults import WRONG_PLACE, DocumentError
from adapters.sources.fetching.json_text import json_from

T = TypeVar("T")

_MOST_MEBIBYTES = 1
_CHUNK_SIZE = 64 * 1024


@dataclass(frozen=True)
class Document(Generic[T]):
    what: str
    address: str
    convert: Callable[[Any], T]  # takes what `parse` makes of the bytes
    parse: Callable[[bytes], object] = json_from
    way_out: str | None = None  # ends the message, if the document cannot be used

    def chunks(self) -> Generator[bytes, None, None]:
        """Nothing is read until the first chunk is asked for."""
        if not is_url(self.address):
            return files.read(self.address, _CHUNK_SIZE)
        from adapters.sources.fetching import http  # requests is slow to import

        return http.read(self.address, _CHUNK_SIZE)

    def load(self, chunks: Generator[bytes, None, None]) -> T:
        body = bytearray()
        with closing(chunks):
            for chunk in chunks:
                body += chunk
                if len(body) > _MOST_MEBIBYTES * 1024 * 1024:
                    cause = f"it is too large (over {_MOST_MEBIBYTES} MiB)"
                    raise DocumentError(cause, WRONG_PLACE)
        return self.convert(self.parse(bytes(body)))

    def explain(self, error: BaseException) -> list[str]:
        cause, *more = error.args
        headline = f"Cannot use the {self.what} at {without_secrets(self.address)}: {cause}."
        return [headline, *(f"  {line}" for line in more)]
