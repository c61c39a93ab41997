"""A club's card, saved as CSV, becomes a course. `steps` takes it through these, in order.

    grid        Bytes become cells.
    tables      Cells become titles, and a table for each nine.
    choices     Takes each table through the next four steps, and ends in a `refusal` if any
                question is left, also from `second_nine`, `headings` or `one_course`.
      survey        What the table offers: hole numbers, Pars and tees.
      tee_rows      A table with a row for each hole and tee is cut down to one tee.
      whole_pars    4/5 becomes two Pars, and a Par with gaps is filled.
      choice        The offer and the flags give one Par, tee and unit, or questions.
    rows        Each row is a hole, a sum or a note.
    course      The holes become a Course, unless a cell is bad.
    sums        Refuses holes that do not add up.
    lost_holes  Refuses a hole that would be lost, or played twice.
    notices     What was read, which `wording` puts into sentences.

Every other file is a helper of these. Three rules hold throughout: a flag is obeyed, a guess may
ask but never drops a tee or a hole, and each flag that a refusal offers works.
"""

from adapters.sources.club_card.flags import Flags
from adapters.sources.club_card.reader import CardReader, is_card, looks_like_a_card
from adapters.sources.club_card.units import UNITS

__all__ = ["UNITS", "CardReader", "Flags", "is_card", "looks_like_a_card"]
