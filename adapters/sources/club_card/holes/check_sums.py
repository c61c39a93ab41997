"""Refuses a card whose holes do not add up to its own sums."""

from adapters.sources.club_card.holes.hole_sum_or_note import Kind, Row, only
from adapters.sources.club_card.holes.what_a_sum_covers import Run, adds_up
from adapters.sources.fetching import DocumentError


def refuse_wrong_sums(rows: list[Row], runs: list[Run]) -> None:
    for row in only(Kind.SUM, rows):
        if not adds_up(row, runs):
            cause = _disagreement(row, _likeliest_run(row, runs))
            raise DocumentError(cause, "Correct the holes or the sum.")


def _likeliest_run(row: Row, runs: list[Run]) -> Run:
    def unlikeness(run: Run) -> tuple[int, bool, int]:
        wrong_figures = [run.has_par_of(row), run.has_length_of(row)].count(False)
        ends_elsewhere = run.end != row.holes_before
        gap = abs(run.length - row.length)
        return wrong_figures, ends_elsewhere, gap

    return min(runs, key=unlikeness)


def _disagreement(row: Row, run: Run) -> str:
    unit = row.origin.unit
    first, last = (
        run.holes[0].number_or_count(run.start),
        run.holes[-1].number_or_count(run.end - 1),
    )
    added = f"par {run.par} and {run.length:,} {unit}"
    given = f"par {row.par or run.par} and {row.length:,} {unit} ({row.quoted})"
    return f"holes {first} to {last} add up to {added}, but the card says {given}"
