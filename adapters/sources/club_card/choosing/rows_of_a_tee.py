"""On a card with a row for each hole and tee: whose row each is, the sums included."""

from collections import defaultdict
from itertools import pairwise

from adapters.sources.club_card.cells.typed_names import squeezed
from adapters.sources.club_card.cells.words_and_figures import words_in
from adapters.sources.club_card.layout.columns import Column, Table, filled_cells
from adapters.sources.club_card.offer.hole_rows import HoleRows
from adapters.sources.club_card.offer.tee_names_in_rows import TeeNames


def rows_of(tee: str, tee_names: TeeNames, hole_rows: HoleRows) -> list[int]:
    """A row that belongs to no tee stays, as it may be a hole whose tee is mistyped."""
    tees = list(tee_names.rows)
    rows = range(len(tee_names.column.cells))
    holes = set(hole_rows.positions)
    by_name = _owners_by_name(tee_names.column, tees)
    sums_and_notes = [y for y in rows if y not in by_name and y not in holes]
    in_turn = _owners_in_turn(sums_and_notes, tees, hole_rows.table)
    from_above = _owners_from_above(sums_and_notes, by_name)

    def owner_of(y: int) -> str | None:
        """The surest sign comes first."""
        return by_name.get(y) or in_turn.get(y) or from_above.get(y)

    return [y for y in rows if owner_of(y) in (tee, None)]


def _owners_by_name(column: Column, tees: list[str]) -> dict[int, str]:
    by_name = {squeezed(tee): tee for tee in tees}
    names = map(squeezed, column.cells)
    return {y: by_name[name] for y, name in enumerate(names) if name in by_name}


def _owners_in_turn(rows: list[int], tees: list[str], table: Table) -> dict[int, str]:
    """If a sum comes once for each tee, the sums are in the order of the tees.

    2,White,3,140
    2,Red,3,110
    Total,,7,460
    Total,,7,385
    """
    alike = defaultdict(list)
    for y in rows:
        alike[words_in(" ".join(filled_cells(table, y)))].append(y)
    sums = [each for each in alike.values() if len(each) == len(tees)]
    return {y: tee for each in sums for y, tee in zip(each, tees, strict=True)}


def _owners_from_above(rows: list[int], owners: dict[int, str]) -> dict[int, str]:
    """If each tee's rows stand together, a sum belongs to the tee above it.

    1,White,4,320
    2,White,3,140
    White total,,7,460
    1,Red,4,275
    """
    changes = sum(one != other for one, other in pairwise(owners.values()))
    if changes >= len(owners) / 2:
        return {}
    above: dict[int, str] = {}
    for y in rows:
        if tee := owners.get(y - 1) or above.get(y - 1):
            above[y] = tee
    return above
