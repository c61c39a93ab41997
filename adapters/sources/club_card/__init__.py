"""A club's card, saved as CSV, becomes a course. `reader` takes these steps in order.

    grid         bytes become cells
    tables       cells become titles, and a table for each nine
    survey       what a table offers: hole numbers, Pars and tees
    tee_rows     a table with a row for each hole and tee is cut down to one tee
    choice       the offer and the flags give one Par, tee and unit, or questions
    second_nine, headings, one_course
                 questions about the layout; any question refuses the card
    rows         each row is a hole, a sum or a note
    course       the holes become a Course, unless a cell is bad
    sums, lost_holes
                 the holes are checked against the rest of the card
    notices      what was read, for the player to check

Every other file is a helper of these.
"""

from adapters.sources.club_card.choice import Flags
from adapters.sources.club_card.reader import CardReader, is_card, looks_like_a_card
from adapters.sources.club_card.units import UNITS

__all__ = ["UNITS", "CardReader", "Flags", "is_card", "looks_like_a_card"]
