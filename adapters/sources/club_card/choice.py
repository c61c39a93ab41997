"""Picks a table's tee, unit and Par, by the player's flags or else by the card alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from adapters.phrases import one_of, quoted
from adapters.sources.club_card.cell_text import UNITS, is_index_or_par, words_in
from adapters.sources.club_card.names import Option, as_typed, is_just, named, with_units
from adapters.sources.club_card.reading import Reading
from adapters.sources.club_card.tables import Column, Table

Doubt = tuple[str, str]  # what is unclear, and what settles it

_MOST_TEES = 40  # more than any real card has


class Choice(NamedTuple):
    tee: str | None
    unit: str | None
    par: str | None


class Pick(NamedTuple):
    reading: Reading  # only one of several, if there are doubts
    tees: list[Column]  # those that may be meant
    doubts: list[Doubt]


def pick(table: Table, choice: Choice) -> Pick:
    survey, name, doubts = Reading.survey(table), choice.tee, []
    kept = _rows_of(name, table) if name and not named(name, with_units(survey.lengths)) else []
    if not kept and (names := _tees_in_rows(survey)):
        doubts.append(("it has a row for each hole and tee", _choose("tee", names)))
        kept = _rows_of(names[0], table)
    if kept:
        survey, choice = Reading.survey(kept), choice._replace(tee=None)
    if not survey.lengths:
        return Pick(survey, [], [("it has no lengths", 'Add them, under "Metres" or "Yards".')])
    return _pick_columns(survey, choice, doubts)


def _pick_columns(survey: Reading, choice: Choice, doubts: list[Doubt]) -> Pick:
    every_tee = with_units(survey.lengths)
    every_par = [Option(column) for column in (survey.par, *survey.spare_pars)]
    meant = named(choice.tee, every_tee) if choice.tee else _best(every_tee, lambda t: bool(t.unit))
    possible = (meant or every_tee)[:_MOST_TEES]
    # A tee may be given in both units, and then --unit picks the column.
    unit = choice.unit or possible[0].unit
    tees = _best(meant, lambda tee: (tee.unit == unit, not tee.unit))
    own = (_own_pars(tee, every_tee, every_par) for tee in possible)
    pars_by_tee = [named(choice.par, every_par)] if choice.par else own
    pars = max((_unless_agreed(survey, pars) for pars in pars_by_tee), key=len)
    tee, par = (*tees, *possible)[0], (*pars, *every_par)[0]
    doubts += _unless_one("tee", choice.tee, tees, every_tee)
    if not choice.unit and {each.unit for each in possible} not in ({"metres"}, {"yards"}):
        headings = one_of(quoted(each.column.heading) for each in possible)
        doubts.append((f"the unit is not clear for {headings}", _choose("unit", UNITS)))
    elif tee.unit not in (None, unit):
        doubts.append((f"{quoted(tee.column.heading)} is not in {unit}", "Leave --unit out."))
    doubts += _unless_one("par", choice.par, pars, every_par)
    reading = Reading(survey.table, par.column, tee.column, str(unit))
    return Pick(reading, [each.column for each in possible], doubts)


def _own_pars(tee: Option, tees: list[Option], pars: list[Option]) -> list[Option]:
    """The tee's own, or else the plain Par, or else all."""
    mine = tee.telling_words
    others = {other.telling_words for other in tees} - {mine}

    def fit(par: Option) -> tuple[int, bool, bool]:
        words = par.telling_words
        shared = set() if words in others else words & mine
        return len(shared), words == shared, not par.name

    return _best(pars, fit)


def _best(options: list[Option], fit: Callable[[Option], tuple[int, ...] | bool]) -> list[Option]:
    fits = list(map(fit, options))
    best = max(fits, default=None)
    return [option for option, its in zip(options, fits, strict=True) if its == best]


def _unless_agreed(survey: Reading, pars: list[Option]) -> list[Option]:
    return pars if any(survey.differs(par.column, pars[0].column) for par in pars) else pars[:1]


def _unless_one(flag: str, name: object, found: list[Option], every: list[Option]) -> list[Doubt]:
    advice = _choose(flag, (option.column.heading for option in every[:_MOST_TEES]))
    if not found:
        return [(f"it has no {flag} {quoted(str(name))}", advice)]
    if len({as_typed(option.column.heading) for option in found}) > 1:
        return [(f"it has more than one {flag}", advice)]
    twins = f"two columns are headed {quoted(found[0].column.heading)}"
    return [(twins, "Rename one of them.")] if len(found) > 1 else []


def _choose(flag: str, names: Iterable[str]) -> str:
    typed = dict.fromkeys(filter(None, map(as_typed, names)))
    return "Choose with " + " or ".join(f"--{flag} {name}" for name in typed)


def _may_name_tees(table: Table) -> list[Column]:
    """The likeliest columns come first."""
    columns = (column for column in table if not is_index_or_par(column.heading))
    return sorted(columns, key=lambda c: (not c.is_headed_tee, not any(map(words_in, c.cells))))


def _rows_of(tee: str, table: Table) -> Table:
    """The table without the rows of other tees, or nothing if no column names this one."""
    for column in _may_name_tees(table):
        if sum(is_just(tee, cell) for cell in column.cells) > 1:
            # A name that comes only once may be this one mistyped, so its row stays.
            times = Counter(filter(None, column.cells))
            kept = [y for y, c in enumerate(column.cells) if is_just(tee, c) or times[c] < 2]
            return [Column(heading, [cells[y] for y in kept]) for heading, cells in table]
    return []


def _tees_in_rows(survey: Reading) -> list[str]:
    """The names in a column that parts the rows into the same holes, with different lengths."""
    # Holes without numbers are told apart by where the par 3s fall.
    hole = {y: survey.label(y) or survey.par.cells[y] == "3" for y in survey.rows}
    for column in _may_name_tees(survey.table):
        groups = defaultdict(list)
        for y in survey.rows:
            groups[column.cells[y].lower()].append(y)
        holes = {tuple(map(hole.get, rows)) for rows in groups.values()}
        are_alike = len(holes) == 1 < len(groups) < len(survey.rows)
        lengths = (tuple(c.cells[y] for y in ys for c in survey.lengths) for ys in groups.values())
        if are_alike and (survey.numbers or column.is_headed_tee) and len(set(lengths)) > 1:
            return list(groups)
    return []
