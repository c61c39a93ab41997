"""Refuses a card whose headings leave the course in doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product, takewhile
from operator import lt

from adapters.phrases import counted, quoted, shortened
from adapters.sources.club_card.cell_text import is_index_or_par, words_in
from adapters.sources.club_card.choice import Doubt, Pick
from adapters.sources.club_card.reading import Reading
from adapters.sources.club_card.rows import quoted_row
from adapters.sources.club_card.tables import Column, Grid
from adapters.sources.fetching import DocumentError
from adapters.sources.schemas import MOST_HOLES, as_whole
from domain.golf.course import PARS

_LONGEST_LIST = 4000  # characters, which the headings of no real card fill
_SECOND_PAR = re.compile(r"par[\W_]*(\d\b|back)")  # Par2 or Par (back)
_SAME_HEADINGS = "Give both nines the same headings."
_ONE_ROW = "Put the headings in one row or column."


def refuse_doubts(titles: Grid, picks: list[Pick]) -> None:
    """One refusal names every flag that is needed, so that the second try plays."""
    doubts: dict[str, str] = {}
    # The last title may be the upper of two rows of headings, unless it has a figure.
    above = next((row for row in titles[-1:] if not any(c[:1].isdigit() for c in row)), [])
    for pick in picks:
        if any(find(pick.reading) for find in (_repeats_hole, _counts_again, _fits_another_par)):
            doubts["it seems to have a second nine under other headings"] = _SAME_HEADINGS
        elif _needs_both_heading_rows(pick, above):
            doubts["its headings are in two rows or columns"] = _ONE_ROW
        else:
            doubts |= [*pick.doubts, *_doubts_about_stray_figures(pick.reading)]
        above = []
    nines = [pick.reading for pick in picks]
    doubts |= _doubts_about_holes(nines)
    if doubts:
        lists = (", ".join(f'"{c.heading}"' for c in nine.table if c.heading) for nine in nines)
        headings = "; then ".join(dict.fromkeys(lists))
        advice = dict.fromkeys(doubts.values())
        lines = [", and ".join(doubts), f"Its headings are {headings}.", *advice]
        raise DocumentError(*(shortened(line, _LONGEST_LIST) for line in lines))


def _repeats_hole(nine: Reading) -> bool:
    """Hole comes again between lengths, over other numbers or beside pars that have no heading."""
    numbered = {column.heading for column in filter(None, [nine.numbers])} - {""}  # such as Hål
    places = [x for x, c in enumerate(nine.table) if c.is_headed_hole or c.heading in numbered]
    cut = min(places[1:], default=0)
    sides = nine.table[:cut], nine.table[cut:]
    numberings = {tuple(nine.figures(nine.table[x])) for x in places[:2]} - {()}
    unheaded = (c for side in sides if not any(column.pars for column in side) for c in side)
    has_lost_a_par = any(set() < set(nine.figures(column)) <= set(PARS) for column in unheaded)
    has_lengths = all(any(map(nine.long_holes, side)) for side in sides)
    return has_lengths and (len(numberings) > 1 or has_lost_a_par)


def _counts_again(nine: Reading) -> bool:
    """More holes begin further right, with pars and lengths of their own.

    Here they begin at Back, which counts up from a number that starts a nine.

        Hole,Par,m,Back,Par2,m2
        1,4,320,10,5,455
        2,3,140,11,4,300
    """
    table = nine.table
    is_hinted = any(_SECOND_PAR.search(column.heading.lower()) for column in nine.spare_pars)
    read = nine.figures(nine.numbers) if nine.numbers else range(1, len(nine.rows) + 1)
    firsts = {1, 10, max(read, default=0) + 1}.difference([] if is_hinted else read)
    starts = [x for x, column in enumerate(table) if _counts_from(firsts, column, nine)]
    if is_hinted and not nine.numbers:  # then the heading is the only sign
        starts.append((len(table) + 1) // 2)
    first_lengths = next(filter(nine.long_holes, table), nine.par)
    after = min(table.index(nine.par), table.index(first_lengths))
    rest = table[next((x for x in starts if x > after), len(table)) :]
    return any(map(nine.holds_pars, rest)) and any(map(nine.long_holes, rest))


def _counts_from(firsts: set[int], column: Column, nine: Reading) -> bool:
    figures = nine.figures(column)[:4]
    starts = {number - place for place, number in enumerate(figures)}
    # A few scores, such as 4, 5 and 6, may count up by chance.
    is_telling = len(figures) > 2 and not nine.holds_pars(column)
    has_a_second_sign = bool(nine.spare_pars) and not is_index_or_par(column.heading)
    return len(starts) == 1 and starts <= firsts and (is_telling or has_a_second_sign)


def _fits_another_par(nine: Reading) -> bool:
    """Nine lengths that fit only another Par are a second nine, unless it just raises pars."""
    tees = (column for column in nine.table if nine.long_holes(column) == 9)
    return any(
        nine.growth(tee, nine.par) < 1 <= nine.growth(tee, spare)
        and any(map(lt, nine.figures(spare), nine.figures(nine.par)))
        for tee, spare in product(tees, nine.spare_pars[-1:])
    )


def _needs_both_heading_rows(pick: Pick, above: Sequence[str]) -> bool:
    """Whether the row above or below the headings names a rival par or tee.

    Here Metres is merged over two tees, and only the row below it tells them apart.

        Hole,Par,Metres,
        ,,White,Yellow
        1,4,320,300
    """
    nine = pick.reading
    # A spreadsheet saves a merged heading in its first column, and leaves the others empty.
    merged = [(a, b) for a, b in pairwise(nine.table) if not b.heading and _subheading(nine, b)]
    pars = [b for a, b in merged if a is nine.par]
    uppers = zip(above, nine.table, strict=False)
    pars += [column for upper, column in uppers if Column(upper, column.cells).pars > column.pars]
    has_rival_par = any(nine.differs(c, nine.par) for c in filter(nine.holds_pars, pars))
    return has_rival_par or any(nine.long_holes(b) for a, b in merged if a in pick.tees)


def _subheading(nine: Reading, column: Column) -> str:
    """Its cell in a row that is neither a hole nor a rating such as Slope,128."""
    label, cell = nine.table[0].cells[0], column.cells[0]
    return cell if 0 not in nine.rows and (words_in(cell) or not label) else ""


def _doubts_about_stray_figures(nine: Reading) -> Iterator[Doubt]:
    """Figures past the last heading may be a second nine, or the end of 320,5."""
    unheaded = list(takewhile(lambda c: not (c.heading or _subheading(nine, c)), nine.table[::-1]))
    for y, column in product(nine.rows, reversed(unheaded)):
        if as_whole(column.cells[y]):
            cause = f"{quoted(column.cells[y])} comes under no heading ({quoted_row(nine.row(y))})"
            yield cause, "Give it a heading, or delete it."
            return


def _doubts_about_holes(nines: list[Reading]) -> Iterator[Doubt]:
    holes = sum(par in PARS for nine in nines for par in nine.figures(nine.par))
    tees = {nine.tee.heading.lower() for nine in nines}
    starts = [nine.label(y) for nine in nines for y in nine.rows[:1]]
    edit = f"Keep one course and one tee, with 1 to {MOST_HOLES} holes."
    if not 1 <= holes <= MOST_HOLES:
        yield f"it has {counted(holes, 'hole')}", edit
    elif len(tees) > 1 and len(set(starts)) < len(starts):
        yield "it seems to give the same holes from two tees", edit
