"""A club's card, saved as CSV, becomes a course. `course.CardReader` takes these steps:

1. `tables` finds the table of each nine, whichever way its holes run.
2. `reading` tells the columns apart, helped by `cell_text` and `hole_numbers`.
3. `choice` picks the tee, the unit and the Par, and `doubts` refuses what is still unclear.
4. `rows` tells the holes from the notes, and `checks` sets them against the rest of the card.
5. `notices` tells the player what was read.
"""

from adapters.sources.club_card.cell_text import UNITS
from adapters.sources.club_card.choice import Choice
from adapters.sources.club_card.course import CardReader, is_card, looks_like_a_card

__all__ = ["UNITS", "CardReader", "Choice", "is_card", "looks_like_a_card"]
