"""A club's card, as a spreadsheet saves it. What could be misread is refused."""

import csv
import io
import re
from contextlib import suppress
from functools import partial
from itertools import islice

from adapters.addresses import path_of
from adapters.sources.documents import Document
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import LONGEST_NAME, MOST_HOLES, HoleSchema, as_whole, course_from
from adapters.text import counted, shortened
from domain.golf.course import PARS, Course

_Cells = dict[tuple[int, int], str]  # by row and column, without the empty ones
_Row = dict[int, str]  # by column

MOST_CELLS = 10_000
YARD = 0.9144
METRES_IN = {"metres": 1, "meters": 1, "m": 1, "yards": YARD, "yardage": YARD, "yds": YARD}
NUMBERS = ("hole", "hole no", "hole number", "number")
SUMS = ("out", "in", "total", "tot")
SHAPE = f"Put 1 to {MOST_HOLES} holes under one set of headings, such as Hole, Par, Metres."


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def card_at(address: str) -> Document[Course]:
    name = shortened(path_of(address).stem, LONGEST_NAME)
    return Document("course", address, partial(_course, name), parse=_cells)


def _cells(body: bytes) -> _Cells:
    """Split at whichever separator sets a Par heading apart."""
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DocumentError("it is not UTF-8 text", "Save it as CSV in UTF-8.") from None
    lines = list(filter(str.strip, io.StringIO(text, newline="")))
    for separator in ",;\t":
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        filled = (
            ((y, x), cell.strip())
            for y, row in enumerate(filter(any, rows))
            for x, cell in enumerate(row)
            if cell.strip()
        )
        with suppress(csv.Error):  # a cell of over 128 KiB
            cells = dict(islice(filled, MOST_CELLS))
            if "par" in map(str.lower, cells.values()):
                return _intact(cells, separator)
    raise DocumentError("it has no Par heading", SHAPE)


def _intact(cells: _Cells, separator: str) -> _Cells:
    if len(cells) == MOST_CELLS:
        raise DocumentError("it is too large for a card", SHAPE)
    for cell in cells.values():
        first, *others = cell.splitlines()
        if any(separator in line and _has_digit(line) for line in others):
            cause = f"the quote before {_quoted(first)} swallows the next row"
            raise DocumentError(cause, "Close it.")
    return cells


def _course(name: str, cells: _Cells) -> Course:
    above, headings, below = _table(cells)
    length, metres = _lengths(headings)
    number = next((x for x, text in headings.items() if _words(text) in NUMBERS), -1)
    par = next(x for x, text in headings.items() if text.lower() == "par")
    columns = {"number": number, "par": par, "length": length}
    rows = [row for row in below if not _is_sum(row, number, par)]
    # Figures beside the table, or a hole above it, would be dropped unnoticed.
    strays = [cell for row in rows for x, cell in row.items() if x > max(headings)]
    strays += [row.get(length, "") for row in above if as_whole(row.get(par)) in PARS]
    if stray := next(filter(_has_digit, strays), None):
        raise DocumentError(f"{_quoted(stray)} comes under no heading", SHAPE)
    # One row too many is read first, as it may be a sum that lacks its label.
    holes = [_hole(n, row, columns, metres) for n, row in enumerate(rows[: MOST_HOLES + 1], 1)]
    if not 1 <= len(rows) <= MOST_HOLES:
        raise DocumentError(f"it has {counted(len(rows), 'hole')}", SHAPE)
    return course_from({"name": name, "holes": holes})


def _table(cells: _Cells) -> tuple[list[_Row], _Row, list[_Row]]:
    """The rows above the headings, the headings and the rows below, with the holes running down."""
    (top, left), *others = (place for place, cell in cells.items() if cell.lower() == "par")
    if others:
        raise DocumentError(f"it has {len(others) + 1} Par headings", SHAPE)
    figures = [place for place, cell in cells.items() if as_whole(cell) is not None]
    beside = sum(y == top and x > left for y, x in figures)
    if beside > sum(x == left and y > top for y, x in figures):
        # The holes run across. A title has no figures or sums, and must not become a heading.
        values = {place: cell for place, cell in cells.items() if place[1] > left}
        kept = {y for (y, _), cell in values.items() if _has_digit(cell) or _words(cell) in SUMS}
        cells, top = {(x, y): cell for (y, x), cell in cells.items() if y in kept}, left
    rows: dict[int, _Row] = {}
    for (y, x), cell in sorted(cells.items()):
        rows.setdefault(y, {})[x] = cell
    return [rows[y] for y in rows if y < top], rows[top], [rows[y] for y in rows if y > top]


def _lengths(headings: _Row) -> tuple[int, float]:
    """The column of lengths, and the metres in its unit."""
    words = ((x, word) for x, text in headings.items() for word in _words(text).split())
    units = {(x, METRES_IN[word]) for x, word in words if word in METRES_IN}
    if len(units) == 1:
        return units.pop()
    listed = f"Its headings are {shortened(', '.join(map(_quoted, headings.values())), 400)}."
    if units:
        advice = 'Keep "metres" or "yards" in the one to play, and in no other.'
        raise DocumentError("its headings name a unit more than once", listed, advice)
    advice = 'Add "metres" or "yards" to the one to play.'
    raise DocumentError("no heading names the unit of its lengths", listed, advice)


def _is_sum(row: _Row, number: int, par: int) -> bool:
    if number in row:
        return _words(row[number]) in SUMS
    # With a hole's par beside it, Out or In only tells which nine the hole is on.
    labels = SUMS[2:] if len(row.get(par, "")) == 1 else SUMS
    return any(_words(cell) in labels for cell in row.values())


def _hole(place: int, row: _Row, columns: dict[str, int], metres: float) -> dict[str, object]:
    typed = {key: str(place) if x < 0 else row.get(x, "") for key, x in columns.items()}
    hole: dict[str, object] = dict(typed)
    if length := as_whole(typed["length"]):
        hole["length"] = round(length * metres)
    if faults := HoleSchema().validate(hole):
        key, (message,) = next(iter(faults.items()))
        which = place if key == "number" else as_whole(typed["number"])
        found, rule = _quoted(typed[key]) if typed[key] else "empty", message.rpartition("; ")[2]
        advice = "Correct the card. Only sums labelled Out, In or Total are skipped."
        raise DocumentError(f"hole {which}'s {key} is {found}; {rule}", advice)
    return hole


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text.lower()))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _quoted(cell: str) -> str:
    return f'"{shortened(cell)}"'
