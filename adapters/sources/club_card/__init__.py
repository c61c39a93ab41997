"""A club's card, saved as CSV, becomes a course. `steps` takes it through these, in order.

    cells/         What a cell's text holds. Every step uses it.
    layout/        Bytes become titles, and a table for each nine.
    offer/         What a table offers: hole numbers, Pars and tees.
    choosing/      The offer and the flags give one Par, tee and unit, or questions.
    doubts/        Further questions, and one refusal that asks them all.
    choose_or_ask  Takes each table through the three steps above.
    holes/         The chosen columns become rows, and then a checked Course.
    report/        What was read, in words.

Each imports only those above it. Four rules hold throughout:

1. A flag is obeyed.
2. What a card spells out beats what its figures suggest.
3. A guess may ask, but never drops a tee or a hole.
4. Each flag that a refusal offers works.
"""

from adapters.sources.club_card.cells.units import UNITS
from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.reader import CardReader, is_card, looks_like_a_card

__all__ = ["UNITS", "CardReader", "Flags", "is_card", "looks_like_a_card"]
