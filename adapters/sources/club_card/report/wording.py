"""The sentence for each notice."""

from adapters.phrases import counted, listed, quoted
from adapters.sources.club_card.cells.row_in_a_message import quoted_row
from adapters.sources.club_card.report.notices import Missing, Notice, Skipped, Total, Totals

_NOTES_QUOTED = 3


def worded(notice: Notice) -> str:
    match notice:
        case Totals(holes, par, lengths):
            totals = [f"par {par.figure} from {_headings(par)}"]
            for unit, length in lengths.items():
                totals.append(f"{length.figure:,} {unit} from {_headings(length)}")
            return f"Read {counted(holes, 'hole')}: {', '.join(totals)}."
        case Skipped(notes):
            quotes = [quoted_row(cells, runs_across=False) for cells in notes[:_NOTES_QUOTED]]
            if len(notes) > _NOTES_QUOTED:
                quotes.append(f"{len(notes) - _NOTES_QUOTED:,} more")
            return f"Skipped {counted(len(notes), 'note')}: {listed(quotes)}."
        case Missing(numbers, is_on_the_other_nine):
            which = f"Hole {numbers[0]} is" if len(numbers) == 1 else f"Holes {listed(numbers)} are"
            return f"{which} not on {'both nines' if is_on_the_other_nine else 'the card'}."


def _headings(total: Total) -> str:
    return listed(dict.fromkeys(quoted(heading) for heading in total.headings))
