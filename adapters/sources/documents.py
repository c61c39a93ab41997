"""Reads a document from its address, and converts it to a domain object."""

import json
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, Generic, TypeVar

from adapters.addresses import is_url, without_secrets
from adapters.sources import files
from adapters.sources.faults import DocumentError

T = TypeVar("T")

MOST_MEBIBYTES = 1
CHUNK_SIZE = 64 * 1024
WRONG_PLACE = "Check that the address leads to the document itself."


class Document(Generic[T]):
    """Its bytes are parsed, as JSON unless `parse` is given, and then converted.

    `hint` is added to the message if they cannot be parsed.
    """

    def __init__(
        self,
        what: str,
        address: str,
        convert: Callable[[Any], T],
        parse: Callable[[bytes], object] | None = None,
        hint: str | None = None,
    ) -> None:
        self._what = what
        self._address = address
        self._convert = convert
        self._parse = parse or _json
        self._hints = [hint] if hint else []
        self._read = _reader_for(address)

    def load(self) -> T:
        body = bytearray()
        with closing(self._read(self._address, CHUNK_SIZE)) as chunks:
            for chunk in chunks:
                body += chunk
                if len(body) > MOST_MEBIBYTES * 1024 * 1024:
                    raise DocumentError(f"it is too large (over {MOST_MEBIBYTES} MiB)", WRONG_PLACE)
        try:
            parsed = self._parse(bytes(body))
        except DocumentError as error:
            cause, *advice = error.args
            raise DocumentError(cause, *(advice + self._hints or [WRONG_PLACE])) from None
        return self._convert(parsed)

    def explain(self, error: BaseException) -> list[str]:
        cause, *more = error.args
        headline = f"Cannot use the {self._what} at {without_secrets(self._address)}: {cause}."
        return [headline, *(f"  {line}" for line in more)]


def _reader_for(address: str) -> Callable[[str, int], Generator[bytes, None, None]]:
    if not is_url(address):
        return files.read
    from adapters.sources import http  # requests is slow to import

    return http.read


def _json(body: bytes) -> object:
    try:
        return json.loads(body)
    except RecursionError:
        raise DocumentError("it is nested too deep", WRONG_PLACE) from None
    except UnicodeDecodeError:
        _refuse_other_formats(body)
        raise DocumentError("it is not JSON in UTF-8 or UTF-16", "Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise DocumentError("it is empty, not JSON", WRONG_PLACE) from None
        if error.doc.lstrip().startswith("<"):
            raise DocumentError("it is a web page, not JSON (a login page?)", WRONG_PLACE) from None
        _refuse_other_formats(body)
        place = (
            f"Look at line {error.lineno}, column {error.colno}: {error.msg.removesuffix(' at')}."
        )
        raise DocumentError("it is not JSON", place) from None
    except ValueError:  # Python refuses to convert thousands of digits
        raise DocumentError("it holds a number that is too long", WRONG_PLACE) from None


def _refuse_other_formats(body: bytes) -> None:
    """CSV has no brace and a workbook has runs of zeros. Advice on JSON helps with neither."""
    if b"{" not in body or bytes(3) in body:
        raise DocumentError("it is not JSON") from None
