"""Says how a card was read, as only the player can tell if that was right."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from adapters.sources.card_numbers import HOLE_NUMBERS
from adapters.sources.card_rows import Row, quoted_row
from adapters.sources.card_sums import is_a_sum, runs_of
from adapters.sources.card_tables import Column
from adapters.text import counted, listed, quoted

_NOTES_QUOTED = 3


def notices(holes: list[Row], skipped: list[Row]) -> Iterator[str]:
    yield _totals(holes)
    runs = runs_of(holes, skipped)
    if notes := [row for row in skipped if _has_a_figure(row) and not is_a_sum(row, runs)]:
        yield _skipped(notes)
    times = Counter((hole.nine, hole.number) for hole in holes)  # each table may count from 1
    if repeated := sorted({number for (_, number), count in times.items() if count > 1}):
        yield _played_again(repeated, holes)
    if missing := _missing(holes):
        yield _not_on_the_card(missing, holes)


def _totals(holes: list[Row]) -> str:
    pars = _headings(hole.nine.pars[0] for hole in holes)
    totals = [f"par {sum(hole.par for hole in holes)} from {pars}"]
    for unit in dict.fromkeys(hole.nine.unit for hole in holes):
        alike = [hole for hole in holes if hole.nine.unit == unit]
        tees = _headings(hole.nine.tee for hole in alike)
        totals.append(f"{sum(hole.length for hole in alike):,} {unit} from {tees}")
    return f"Read {counted(len(holes), 'hole')}: {', '.join(totals)}."


def _headings(columns: Iterable[Column]) -> str:
    return listed(dict.fromkeys(quoted(column.heading) for column in columns))


def _has_a_figure(row: Row) -> bool:
    return any(map(str.isdigit, "".join(row.cells)))


def _skipped(notes: list[Row]) -> str:
    quotes = [quoted_row(row.cells) for row in notes[:_NOTES_QUOTED]]
    if unquoted := len(notes) - len(quotes):
        quotes.append(f"{unquoted:,} more")
    return f"Skipped {counted(len(notes), 'note')}: {listed(quotes)}."


def _played_again(numbers: list[int], holes: list[Row]) -> str:
    played = sum(hole.number in numbers for hole in holes)
    how_often = "twice" if played == 2 * len(numbers) else "more than once"
    return f"{_holes_are(numbers)} played {how_often}."


def _missing(holes: list[Row]) -> list[int]:
    """Tables that share their numbers, as when each counts from 1, would hide each other's gaps."""
    numbers = {hole.number for hole in holes}
    nines = {hole.nine for hole in holes}
    tables = [{hole.number for hole in holes if hole.nine is nine} for nine in nines]
    do_share = sum(map(len, tables)) > len(numbers)
    return sorted(set().union(*map(_gaps, tables if do_share else [numbers])))


def _gaps(numbers: set[int]) -> set[int]:
    usual = sorted(numbers.intersection(HOLE_NUMBERS))
    return {number for low, high in pairwise(usual) for number in range(low + 1, high)}


def _not_on_the_card(numbers: list[int], holes: list[Row]) -> str:
    where = "both nines" if any(hole.number in numbers for hole in holes) else "the card"
    return f"{_holes_are(numbers)} not on {where}."


def _holes_are(numbers: list[int]) -> str:
    return f"Hole {numbers[0]} is" if len(numbers) == 1 else f"Holes {listed(numbers)} are"
