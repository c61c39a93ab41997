"""Refuses a card whose headings leave the course in doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import product, takewhile

from adapters.sources.card_grid import Grid
from adapters.sources.card_labels import words_in
from adapters.sources.card_reading import MOST_SMALL, Reading, is_index_or_par, units_in
from adapters.sources.card_rows import quoted_row
from adapters.sources.card_tables import Column
from adapters.sources.faults import DocumentError
from adapters.sources.schemas import MOST_HOLES, as_whole
from adapters.text import counted, quoted, shortened
from domain.golf.course import PARS

_Doubt = tuple[str, str]  # what is unclear, and the edit that settles it

_LONGEST_LIST = 4000  # characters, which the headings of no real card fill
_SECOND_PAR = re.compile(r"par[\W_]*(\d\b|back)")  # Par2 or Par (back)
_NINES = ("the first", "the second", "a later")
_ONE_ROW = (
    "Put the headings in one row or column, with one Par,"
    ' and "metres" or "yards" in only the one to play.'
)
_SAME_HEADINGS = "Give both nines the same headings."


def refuse_doubts(titles: Grid, nines: list[Reading]) -> None:
    """One refusal gives every edit, so that the second try plays."""
    doubts: dict[str, str] = {}
    # The last title may be the upper of two rows of headings, unless it has a figure.
    above = titles[-1] if titles and not any(c[:1].isdigit() for c in titles[-1]) else []
    has_a_unit = any(nine.tees for nine in nines)
    for place, nine in enumerate(nines):
        if start := _start_of_another_nine(nine):
            doubts["it seems to have a second nine under other headings"] = _SAME_HEADINGS
            nine = Reading(nine.table[:start])  # or the advice would be to delete that nine
        if _needs_both_heading_rows(nine, [] if place else above):
            doubts["its headings are in two rows or columns"] = _ONE_ROW
        else:
            where = f" in {_NINES[min(place, 2)]} nine" if has_a_unit else ""
            doubts |= _doubts_about_headings(nine, where)
            doubts |= _doubts_about_stray_figures(nine)
    doubts |= _doubts_about_holes(nines)
    if doubts:
        headings = "; then ".join(dict.fromkeys(map(_headings, nines)))
        advice = [f"Its headings are {shortened(headings, _LONGEST_LIST)}.", *doubts.values()]
        if len(nines) > 1:
            advice.append("Look at the headings of each nine.")
        raise DocumentError(", and ".join(doubts), *advice)


def _headings(nine: Reading) -> str:
    return ", ".join(f'"{column.heading}"' for column in nine.table if column.heading)


def other_pars(nines: list[Reading]) -> list[str]:
    """Advice for a refusal, or else for a warning. It names three, and counts the rest."""
    pairs = [(c, n.pars[0]) for n in nines for c in filter(n.has_other_pars, n.spare_pars)]
    names = dict.fromkeys(f"{quoted(c.heading)} differs from {quoted(p.heading)}" for c, p in pairs)
    lines = [f"{name}, and is not used. To play it, make it the only Par." for name in names]
    rest = f"The same goes for {counted(len(lines) - 3, 'more Par column')}."
    return [*lines[:3], rest] if len(lines) > 3 else lines


def _start_of_another_nine(nine: Reading) -> int | None:
    """The column where more holes begin, with pars and lengths of their own.

    Here it is Back: it comes after the first Par, and counts up from a number that starts a nine.

        Hole,Par,m,Back,Par2,m2
        1,4,320,10,5,455
        2,3,140,11,4,300
    """
    table, spares = nine.table, [column.heading.lower() for column in nine.spare_pars]
    is_hinted = any(map(_SECOND_PAR.search, spares))
    read = nine.figures(nine.numbers) if nine.numbers else range(1, len(nine.rows) + 1)
    firsts = {1, 10, max(read, default=0) + 1}.difference([] if is_hinted else read)
    starts = [x for x, c in enumerate(table) if _counts_from(firsts, c, nine, bool(spares))]
    if is_hinted and not nine.numbers:  # then the heading is the only sign
        starts.append((len(table) + 1) // 2)
    first_par = next(x for x, column in enumerate(table) if column.pars)
    start = next((x for x in starts if x > first_par), len(table))
    rest = table[start:]
    return start if any(map(nine.holds_pars, rest)) and any(map(nine.long_holes, rest)) else None


def _counts_from(firsts: set[int], column: Column, nine: Reading, has_spare_par: bool) -> bool:
    figures = nine.figures(column)[:4]
    starts = {number - place for place, number in enumerate(figures)}
    # A few scores, such as 4, 5 and 6, may count up by chance.
    is_telling = len(figures) > 2 and not nine.holds_pars(column)
    has_a_second_sign = has_spare_par and not is_index_or_par(column.heading)
    return len(starts) == 1 and starts <= firsts and (is_telling or has_a_second_sign)


def _needs_both_heading_rows(nine: Reading, above: Sequence[str]) -> bool:
    """Whether the row above or below the headings names the unit, or a rival par or tee.

    Here Metres is merged over two tees, and only the row below it tells them apart.

        Hole,Par,Metres,
        ,,White,Yellow
        1,4,320,300
    """
    par, tees = nine.pars[0], [tee for tee, _ in nine.tees]
    for x, column in enumerate(nine.table):
        upper = above[x] if x < len(above) else ""
        lower = _subheading(nine, column)
        # A spreadsheet saves a merged heading in its first column, and leaves the others empty.
        merged_with = nine.table[x - 1] if x and lower and not column.heading else None
        is_par = not column.pars and (merged_with is par or Column(upper, column.cells).pars)
        could_be_the_tee = not tees and (merged_with or units_in(f"{upper} {lower}"))
        is_tee = merged_with in tees or could_be_the_tee
        if (is_par and nine.has_other_pars(column)) or (is_tee and nine.long_holes(column)):
            return True
    return False


def _subheading(nine: Reading, column: Column) -> str:
    """Its cell in a row that is neither a hole nor a rating such as Slope,128."""
    label, cell = nine.table[0].cells[0], column.cells[0]
    return cell if 0 not in nine.rows and (words_in(cell) or not label) else ""


def _doubts_about_headings(nine: Reading, where: str) -> Iterator[_Doubt]:
    if len(nine.pars) > 1:
        yield "it has more than one Par", "Keep one Par, and delete the others."
    if len(nine.tees) > 1:
        edit = 'Keep "metres" or "yards" in the one to play, and no unit (or "m") in any other.'
        yield "its headings name a unit more than once", _with_other_pars(edit, nine)
    elif not nine.tees and nine.has_lengths:
        edit = 'Add "metres" or "yards" to the one to play.'
        if nine.too_small:
            heading = quoted(nine.too_small[0].heading)
            edit += f" {heading} is passed over, as it never exceeds {MOST_SMALL}."
        yield f"no heading{where} names the unit of its lengths", _with_other_pars(edit, nine)
    elif not nine.tees:
        yield "it has no lengths", 'Add them, under the heading "Metres" or "Yards".'


def _with_other_pars(edit: str, nine: Reading) -> str:
    """The tee that the player picks may have a Par of its own."""
    return " ".join([edit, *other_pars([nine])]) if len(nine.pars) == 1 else edit


def _doubts_about_stray_figures(nine: Reading) -> Iterator[_Doubt]:
    """Figures past the last heading may be a second nine, or the end of 320,5."""
    unheaded = list(takewhile(lambda c: not (c.heading or _subheading(nine, c)), nine.table[::-1]))
    for y, column in product(nine.rows, reversed(unheaded)):
        if as_whole(column.cells[y]):
            cause = f"{quoted(column.cells[y])} comes under no heading ({quoted_row(nine.row(y))})"
            yield cause, "Give it a heading, or delete it."
            return


def _doubts_about_holes(nines: list[Reading]) -> Iterator[_Doubt]:
    holes = sum(par in PARS for nine in nines for par in nine.figures(nine.pars[0]))
    tees = {nine.tee.heading.lower() for nine in nines if len(nine.tees) == 1}
    starts = [nine.label(nine.rows[0]) for nine in nines if nine.rows]
    edit = f"Keep one course and one tee, with 1 to {MOST_HOLES} holes."
    if not 1 <= holes <= MOST_HOLES:
        yield f"it has {counted(holes, 'hole')}", edit
    elif len(tees) > 1 and len(set(starts)) < len(starts):
        yield "it seems to give the same holes from two tees", edit
