import json
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.presenters.wording.round import round_report
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import course_from, shots_from
from application.ports import Setup, SourceError
from domain.golf.course import Course, Hole
from tests.support.golf import play, shots_of
from tests.support.program import COURSE, SHOTS
from tests.support.reports import plain_console

HOLE = {"number": 1, "par": 3, "length": 150}
EMPTY = {"long": [], "approach": [], "putts": []}


def refusal(convert, document):
    with pytest.raises(DocumentError) as caught:
        convert(document)
    return list(caught.value.args[1:])


@pytest.mark.parametrize("length", [150, 150.0, "150", "150.0", " 150 "])
def test_a_whole_number_may_be_spelt_in_several_ways(length):
    (hole,) = course_from({"holes": [HOLE | {"length": length}]}).holes
    assert (hole.length, type(hole.length)) == (150, int)


@pytest.mark.parametrize("extra", [{}, {"name": None}, {"club": 1}])
def test_a_course_needs_no_name_and_unknown_fields_are_ignored(extra):
    document = {"holes": [HOLE | {"index": 7}], **extra}
    assert course_from(document) == Course(None, (Hole(1, 3, 150),))


def test_the_limits_themselves_and_empty_lists_are_fine():
    holes = [{"number": 0, "par": 3, "length": 1}, {"number": 999, "par": 5, "length": 2000}] * 9
    assert len(course_from({"name": "x" * 200, "holes": holes}).holes) == 18
    lists = {"long": [150, 200] * 50, "approach": [20, 120], "putts": [1, 20]}
    assert shots_from(lists) == shots_of(**lists)
    assert shots_from(EMPTY) == shots_of()


@pytest.mark.parametrize(
    ("length", "found"),
    [
        *((n, str(n)) for n in (0, 2001, 150.5, 152.5)),
        *((text, f'"{text}"') for text in ("", "1.000", "1_5", "150 m", "١٥٠")),
        (True, "true"),
        (None, "null"),
        (float("nan"), "NaN"),
        (float("inf"), "Infinity"),
        ([150], "a list of 1 item"),
        ({}, "an object"),
        (10**400, "1" + "0" * 38 + "…"),
    ],
)
def test_anything_else_is_no_length(length, found):
    fault, _ = refusal(course_from, {"holes": [HOLE | {"length": length}]})
    assert fault == f"holes[0].length is {found}; it must be a whole number from 1 to 2,000"


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        ({"holes": [HOLE, HOLE, HOLE | {"par": 6}]}, "holes[2].par is 6; it must be 3, 4 or 5"),
        ({"holes": [HOLE | {"number": 1000}]}, "holes[0].number is 1000; it must be a whole"),
        ({"holes": [HOLE | {"number": -1}]}, "holes[0].number is -1; it must be a whole"),
        ({"holes": [{"number": 1, "length": 9}]}, "holes[0].par is missing; it must be 3, 4 or 5"),
        ({"holes": [None]}, "holes[0] is null; it must be an object"),
        ({"holes": [7]}, "holes[0] is 7; it must be an object"),
        ({"holes": []}, "holes is a list of 0 items; it must be a list of 1 to 18 holes"),
        ({"holes": [HOLE] * 19}, "holes is a list of 19 items;"),
        ({"holes": [{}] * 100_000}, "holes is a list of 100,000 items;"),
        ({"holes": [HOLE], "name": 7}, "name is 7; it must be text of at most 200 characters"),
        ({"holes": [HOLE], "name": "x" * 201}, "name is a text of 201 characters;"),
        ([HOLE], "the document is a list of 1 item; it must be an object"),
        (None, "the document is null; it must be an object"),
    ],
)
def test_a_course_outside_the_contract_is_refused(document, fault):
    found, _ = refusal(course_from, document)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("key", "low", "high"), [("long", 150, 200), ("approach", 20, 120), ("putts", 1, 20)]
)
def test_each_list_has_its_range_and_length(key, low, high):
    assert refusal(shots_from, EMPTY | {key: [low - 1, low, high + 1]})[:2] == [
        f"{key}[{index}] is {value}; it must be a whole number from {low} to {high}"
        for index, value in ((0, low - 1), (2, high + 1))
    ]
    assert "0 to 100 shots" in refusal(shots_from, EMPTY | {key: [low] * 101})[0]
    missing = {other: [] for other in EMPTY if other != key}
    assert refusal(shots_from, missing)[0].startswith(f"{key} is missing")


def test_the_first_faults_are_shown_and_the_rest_counted():
    lines = refusal(shots_from, EMPTY | {"long": [1] * 100})
    assert lines[5:] == ["… and 95 more faults", "Correct the document."]


@pytest.mark.parametrize(
    "document", [{"holes": [{"hole": 1, "par": 4, "yards": 350}]}, {"holes": [4]}, [HOLE], {}]
)
def test_holes_without_the_right_keys_get_an_example_that_is_right(document):
    advice = refusal(course_from, document)[-1]
    example = json.loads(advice[advice.index("{") : advice.index("}") + 1])
    assert course_from({"holes": [example]}).holes == (Hole(1, 3, 150),)
    assert '"length" in metres. A CSV card' in advice


@pytest.mark.parametrize("key", ["unit", "units", "Unit"])
@pytest.mark.parametrize("unit", ["yards", "yd", "ft", "", 1, ["m"]], ids=repr)
def test_a_unit_other_than_metres_is_refused_wherever_it_stands(key, unit):
    for convert, document, place in (
        (course_from, {"holes": [HOLE], key: unit}, key),
        (course_from, {"holes": [HOLE | {key: unit}]}, f"holes[0].{key}"),
        (shots_from, EMPTY | {key: unit}, key),
    ):
        fault, _ = refusal(convert, document)
        assert (fault.partition(" is ")[0], fault.partition("; ")[2]) == (
            place,
            "it must be metres",
        )


@pytest.mark.parametrize("unit", ["metres", "Metre", "METERS", "meter", " m ", None])
def test_any_spelling_of_metres_is_fine(unit):
    assert course_from({"holes": [HOLE], "units": unit}) == Course(None, (Hole(1, 3, 150),))


def test_swapped_documents_are_recognised():
    assert "swapped" in refusal(course_from, json.loads(SHOTS))[-1]
    assert "swapped" in refusal(shots_from, json.loads(COURSE))[-1]


keys = st.sampled_from([*HOLE, *EMPTY, "name", "holes"]) | st.text(max_size=3)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(keys, inner),
    max_leaves=10,
)
near_hole = st.builds(lambda change: HOLE | change, st.dictionaries(keys, any_json, max_size=1))
near_course = st.fixed_dictionaries({"holes": st.lists(near_hole, max_size=3), "name": any_json})
near_shots = st.builds(lambda key, value: json.loads(SHOTS) | {key: [value]}, keys, any_json)


@given(any_json | near_course | near_shots)
@pytest.mark.parametrize("half", ["course", "shots"])
def test_any_json_value_gives_a_round_or_a_clean_refusal(half, value):
    documents = {"course": json.loads(COURSE), "shots": json.loads(SHOTS), half: value}
    try:
        setup = Setup(course_from(documents["course"]), shots_from(documents["shots"]))
    except DocumentError as error:
        outcome = error.args[1]
        assert "; it must be " in outcome
    else:
        report = round_report(setup, play(setup.course, setup.shots))
        assert "Rolf" in plain_console(report).splitlines()[-1]


@pytest.mark.parametrize("value", [Decimal("1.5"), date(2026, 5, 1), b"1", {1}, 10**5000], ids=type)
def test_a_value_that_json_lacks_is_refused_by_its_type(value):
    found = f"a Python {type(value).__name__}"
    for convert, document in [
        (course_from, value),
        (course_from, {"holes": value}),
        (course_from, {"holes": [value]}),
        (course_from, {"holes": [HOLE | {"length": value}]}),
        (course_from, {"holes": [HOLE], "name": value}),
        (course_from, {"holes": [HOLE], "unit": value}),
        (shots_from, EMPTY | {"putts": [value]}),
    ]:
        with pytest.raises(SourceError, match=found):
            convert(document)


def test_a_key_that_is_not_text_is_ignored_like_any_unknown_key():
    assert course_from({"holes": [HOLE | {1: 2}], None: 3}) == Course(None, (Hole(1, 3, 150),))
