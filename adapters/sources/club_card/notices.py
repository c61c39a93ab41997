"""Says how a card was read, as only the player can tell if that was right."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from adapters.phrases import counted, listed, quoted
from adapters.sources.club_card.hole_numbers import HOLE_NUMBERS
from adapters.sources.club_card.rows import Row, quoted_row
from adapters.sources.club_card.tables import Column

_NOTES_QUOTED = 3


def notices(holes: list[Row], notes: list[Row]) -> Iterator[str]:
    yield _totals(holes)
    quotes = [quoted_row(row.cells) for row in notes if any(map(str.isdigit, "".join(row.cells)))]
    if quotes:
        more = [f"{len(quotes) - _NOTES_QUOTED:,} more"] * (len(quotes) > _NOTES_QUOTED)
        yield f"Skipped {counted(len(quotes), 'note')}: {listed(quotes[:_NOTES_QUOTED] + more)}."
    if missing := _missing(holes):
        which = f"Hole {missing[0]} is" if len(missing) == 1 else f"Holes {listed(missing)} are"
        where = "both nines" if any(hole.number in missing for hole in holes) else "the card"
        yield f"{which} not on {where}."


def _totals(holes: list[Row]) -> str:
    pars = _headings(hole.nine.par for hole in holes)
    totals = [f"par {sum(hole.par for hole in holes)} from {pars}"]
    for unit in dict.fromkeys(hole.nine.unit for hole in holes):
        alike = [hole for hole in holes if hole.nine.unit == unit]
        tees = _headings(hole.nine.tee for hole in alike)
        totals.append(f"{sum(hole.length for hole in alike):,} {unit} from {tees}")
    return f"Read {counted(len(holes), 'hole')}: {', '.join(totals)}."


def _headings(columns: Iterable[Column]) -> str:
    return listed(dict.fromkeys(quoted(column.heading) for column in columns))


def _missing(holes: list[Row]) -> list[int]:
    """The numbers within 1 to 18 that a table passes over, from one hole to the next."""
    missing: set[int] = set()
    for a, b in pairwise(hole for hole in holes if hole.number in HOLE_NUMBERS):
        elsewhere = {hole.number for hole in holes if hole.nine in (a.nine, b.nine)}
        missing |= set(range(a.number + 1, b.number)) - elsewhere
    return sorted(missing)
