"""A document: where it is, how its bytes become a domain object, and why they may not."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from adapters.phrases import quoted
from application.ports import SourceError

T = TypeVar("T")

_MOST_MIB = 1
MOST_BYTES = _MOST_MIB * 1024 * 1024
_WRONG_PLACE = "Check that the address leads to the document itself."


class DocumentError(SourceError):
    """Why a document cannot be used: the cause, then lines of detail and what to try."""

    def __init__(self, cause: str, *more: str, what: str = "document") -> None:
        super().__init__(cause, *more)
        self._what = what

    @property
    def lines(self) -> list[str]:
        return self.lines_about(self._what)

    def lines_about(self, what: str) -> list[str]:
        cause, *more = self.args
        return [f"Cannot use the {what}: {cause}.", *(f"  {line}" for line in more)]


def json_from(body: bytes, hint: str | None = None) -> object:
    """`hint` is added to the message if the bytes are not JSON."""
    try:
        return json.loads(body, object_pairs_hook=_object)
    except (RecursionError, ValueError) as error:
        cause, *advice = _fault(body, error)
        if hint:
            advice.append(hint)
        if not advice:
            advice.append(_WRONG_PLACE)
        raise DocumentError(cause, *advice) from None


@dataclass(frozen=True)
class Document(Generic[T]):
    what: str
    address: str
    convert: Callable[[Any], T]  # takes what `parse` makes of the bytes
    parse: Callable[[bytes], object] = json_from
    way_out: str | None = None  # ends the message, if the document cannot be used

    def value_in(self, body: bytes) -> T:
        if len(body) > MOST_BYTES:
            raise DocumentError(f"it is too large (over {_MOST_MIB} MiB)", _WRONG_PLACE)
        return self.convert(self.parse(body))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise DocumentError(f"the key {quoted(key)} is given twice in one object", "Keep one.")
    return values


def _fault(body: bytes, error: Exception) -> list[str]:
    match error:
        case RecursionError():
            return ["it is nested too deep", _WRONG_PLACE]
        case json.JSONDecodeError() if not error.doc.strip():
            return ["it is empty, not JSON", _WRONG_PLACE]
        case json.JSONDecodeError() if error.doc.lstrip().startswith("<"):
            return ["it is a web page, not JSON (a login page?)", _WRONG_PLACE]
        case json.JSONDecodeError() | UnicodeDecodeError() if _is_another_format(body):
            return ["it is not JSON"]
        case json.JSONDecodeError():
            place = f"line {error.lineno}, column {error.colno}"
            return ["it is not JSON", f"Look at {place}: {error.msg.removesuffix(' at')}."]
        case UnicodeDecodeError():
            return ["it is not JSON in UTF-8 or UTF-16", "Save it as UTF-8."]
    return ["it holds a number that is too long", _WRONG_PLACE]  # as Python limits the digits


def _is_another_format(body: bytes) -> bool:
    """CSV has no brace, and a workbook has runs of zeros."""
    return b"{" not in body or b"\0\0\0" in body
