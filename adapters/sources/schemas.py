"""The data contract: JSON values in, domain objects out."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, pre_load

from adapters.phrases import counted, one_of, shortened
from adapters.sources.fetching import DocumentError
from domain.golf import Shots
from domain.golf.course import PARS, Course, Hole

T = TypeVar("T")

MOST_HOLES = 18
MOST_SHOTS = 100
LONGEST_NAME = 200
LONG = range(150, 201)
APPROACH = range(20, 121)
PUTTS = range(1, 21)
METRES = ("metres", "metre", "meters", "meter", "m")
FAULTS_SHOWN = 5
_SAVED_ROUND_KEYS = {"version", "course", "shots"}
HOLE_SHAPE = (
    'A hole is written {"number": 1, "par": 3, "length": 150}, with "length" in metres.'
    " A CSV card with the headings Par and Metres (or Yards) works too."
)


def must_be(allowed: str, accepts: Callable[[Any], bool]) -> dict[str, Any]:
    """Field options that refuse a value by saying what it is and what it must be.

    The test runs before the field loads, so a huge list is refused without a look inside.
    """
    rule = f"it must be {allowed}"

    def check(value: object) -> object:
        if not accepts(value):
            raise ValidationError(f"is {described(value)}; {rule}")
        return value

    messages = {"required": f"is missing; {rule}", "null": f"is null; {rule}"}
    return {"pre_load": check, "error_messages": messages, "metadata": {"allowed": allowed}}


def described(value: object) -> str:
    if isinstance(value, list):
        return f"a list of {counted(len(value), 'item')}"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str) and len(value) > LONGEST_NAME:
        return f"a text of {counted(len(value), 'character')}"
    if isinstance(value, str | int | float | None):
        with suppress(ValueError):  # Python refuses to write out an int of thousands of digits
            return shortened(json.dumps(value, ensure_ascii=False))
    return f"a Python {type(value).__name__}"  # from a source that does not read JSON


def as_whole(value: object) -> int | None:
    """150 for 150, 150.0 or "150". Not for "150.000", which is thousands in much of Europe."""
    if isinstance(value, str) and (digits := re.fullmatch(r" *([0-9]{1,20})(\.00?)? *", value)):
        return int(digits[1])
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    return None


def whole_number(allowed: Sequence[int]) -> fields.Raw:
    span = f"a whole number from {allowed[0]:,} to {allowed[-1]:,}"
    wording = span if isinstance(allowed, range) else one_of(allowed)
    rule = must_be(wording, lambda value: as_whole(value) in allowed)
    return fields.Raw(required=True, post_load=as_whole, **rule)


def list_of(item: fields.Field[Any], what: str, fewest: int, most: int) -> fields.List[Any]:
    def accepts(value: object) -> bool:
        return isinstance(value, list) and fewest <= len(value) <= most

    rule = must_be(f"a list of {fewest} to {most} {what}", accepts)
    return fields.List(item, required=True, post_load=tuple, **rule)


def object_of(schema: type[Schema]) -> fields.Nested:
    rule = must_be("an object", lambda value: isinstance(value, dict))
    return fields.Nested(schema, required=True, **rule)


class BaseSchema(Schema, Generic[T]):
    """Ignores unknown fields, and hands the known ones to the class that it builds."""

    builds: type[T]

    class Meta:
        unknown = EXCLUDE

    @pre_load
    def refuse_other_units(self, values: dict[str, Any], **_: object) -> dict[str, Any]:
        for key, unit in values.items():
            is_metres = unit is None or (isinstance(unit, str) and unit.strip().lower() in METRES)
            if str(key).lower() in ("unit", "units") and not is_metres:
                raise ValidationError(f"is {described(unit)}; it must be metres", key)
        return values

    @post_load
    def build(self, values: dict[str, Any], **_: object) -> T:
        return self.builds(**values)


class HoleSchema(BaseSchema[Hole]):
    builds = Hole

    number = whole_number(range(1000))
    par = whole_number(PARS)
    length = whole_number(range(1, 2001))


class CourseSchema(BaseSchema[Course]):
    builds = Course

    name = fields.String(
        load_default=None,
        **must_be(
            f"text of at most {LONGEST_NAME} characters",
            lambda name: name is None or (isinstance(name, str) and len(name) <= LONGEST_NAME),
        ),
    )
    holes = list_of(object_of(HoleSchema), "holes", 1, MOST_HOLES)


class ShotsSchema(BaseSchema[Shots]):
    builds = Shots

    long = list_of(whole_number(LONG), "shots", 0, MOST_SHOTS)
    approach = list_of(whole_number(APPROACH), "shots", 0, MOST_SHOTS)
    putts = list_of(whole_number(PUTTS), "shots", 0, MOST_SHOTS)


def course_from(document: object) -> Course:
    if isinstance(document, dict) and document.keys() >= _SAVED_ROUND_KEYS:
        raise DocumentError("it is a saved round", "Play it with --replay.")
    return load("course", CourseSchema, document, mistaken_for=ShotsSchema)


def shots_from(document: object) -> Shots:
    return load("shots", ShotsSchema, document, mistaken_for=CourseSchema)


def load(
    what: str,
    schema: type[BaseSchema[T]],
    document: object,
    mistaken_for: type[Schema] | None = None,
) -> T:
    try:
        return cast(T, object_of(schema).deserialize(document))
    except ValidationError as error:
        faults = list(_faults(error.messages, ""))
    lines = faults[:FAULTS_SHOWN]
    if unshown := len(faults) - len(lines):
        lines.append(f"… and {counted(unshown, 'more fault')}")
    has_the_wrong_shape = any("is missing" in fault or "an object" in fault for fault in faults)
    if mistaken_for and _fits(mistaken_for, document):
        advice = "Are the course and the shots swapped?"
    elif schema is CourseSchema and has_the_wrong_shape:
        advice = HOLE_SHAPE
    else:
        advice = "Correct the document."
    raise DocumentError("it holds bad data", *lines, advice, what=what)


def _fits(schema: type[Schema], document: object) -> bool:
    return isinstance(document, dict) and not schema().validate(document)


def _faults(messages: list[Any] | dict[Any, Any], place: str) -> Iterator[str]:
    if isinstance(messages, list):
        yield from (f"{place.lstrip('.') or 'the document'} {message}" for message in messages)
        return
    for key, inner in messages.items():
        yield from _faults(inner, f"{place}[{key}]" if isinstance(key, int) else f"{place}.{key}")
