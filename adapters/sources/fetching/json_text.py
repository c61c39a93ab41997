"""Bytes become a JSON value, or a fault that says what they are instead."""

import json
from collections import Counter

from adapters.phrases import quoted
from adapters.sources.fetching.faults import WRONG_PLACE, DocumentError


def json_from(body: bytes, hint: str | None = None) -> object:
    """`hint` is added to the message if the bytes are not JSON."""
    try:
        return json.loads(body, object_pairs_hook=_object)
    except (RecursionError, ValueError) as error:
        cause, *advice = _fault(body, error)
        advice += [hint] if hint else []
        raise DocumentError(cause, *(advice or [WRONG_PLACE])) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise DocumentError(f"the key {quoted(key)} is given twice in one object", "Keep one.")
    return values


def _fault(body: bytes, error: Exception) -> list[str]:
    match error:
        case RecursionError():
            return ["it is nested too deep", WRONG_PLACE]
        case json.JSONDecodeError() if not error.doc.strip():
            return ["it is empty, not JSON", WRONG_PLACE]
        case json.JSONDecodeError() if error.doc.lstrip().startswith("<"):
            return ["it is a web page, not JSON (a login page?)", WRONG_PLACE]
        case json.JSONDecodeError() | UnicodeDecodeError() if b"{" not in body or bytes(3) in body:
            return ["it is not JSON"]  # CSV has no brace, and a workbook has runs of zeros
        case json.JSONDecodeError():
            place = f"line {error.lineno}, column {error.colno}"
            return ["it is not JSON", f"Look at {place}: {error.msg.removesuffix(' at')}."]
        case UnicodeDecodeError():
            return ["it is not JSON in UTF-8 or UTF-16", "Save it as UTF-8."]
    return ["it holds a number that is too long", WRONG_PLACE]  # Python refuses thousands of digits
