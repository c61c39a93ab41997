"""A label is what stands where a hole's number belongs: "7", "Hole 7" or "Out"."""

import re
from itertools import pairwise

from adapters.sources.club_card.cells.words_and_figures import words_in
from adapters.sources.schemas import MOST_HOLES, as_whole

HOLE_NUMBERS = range(1, MOST_HOLES + 1)
FRONT_NINE, BACK_NINE = range(1, 10), range(10, 19)

_LABEL = re.compile(r"\D*([0-9]{1,2})(?: ?/ ?([0-9]{1,2}))?\D*")
# An en dash that Excel saved as plain CSV could not be decoded.
_JOINED_NUMBERS = re.compile(
    r"(?:hole\W*)?([0-9]{1,2})\s*(?:&|\+|and|[-–—\ufffd])\s*([0-9]{1,2})\D*", re.IGNORECASE
)
_NAMES_OF_SUMS = ("out", "in", "total", "tot")
_NINES = {"out": FRONT_NINE, "ut": FRONT_NINE, "in": BACK_NINE}


def number_in_label(label: str) -> int | None:
    """1 for "1", "Hole 1", "#1", "1st", "1. Burn" or "1/10"."""
    match = _LABEL.fullmatch(_with_a_slash(label))
    return int(match[1]) if match else as_whole(label)


def second_number_in_label(label: str) -> int:
    """10 for "1/10", and 0 if there is none."""
    match = _LABEL.fullmatch(_with_a_slash(label))
    return int(match[2]) if match and match[2] else 0


def names_a_sum(label: str) -> bool:
    """True of "Out" and "Out 1-9", but "9 (Out)" names a hole."""
    return " ".join(words_in(label)) in _NAMES_OF_SUMS and number_in_label(label) is None


def nine_summed_by(label: str) -> range | None:
    """FRONT_NINE for "Out", and BACK_NINE for "In"."""
    return _NINES.get(" ".join(words_in(label))) if number_in_label(label) is None else None


def labels_in_step(labels: list[str]) -> set[str]:
    """Those that continue a nine with a number that it lacks.

    Here "9 (Out)" is hole 9, but "3 ball" is a note.

        Hole,Par,m
        8,4,320
        9 (Out),3,140
        3 ball,3,45
    """
    found = {number_in_label(label) for label in labels}
    in_step: set[int] = set()
    for nine in (FRONT_NINE, BACK_NINE):
        for neighbours in pairwise(nine):
            if found.issuperset(neighbours):
                in_step.update(neighbours)
    lacking = in_step - {as_whole(label) for label in labels}
    # Among plain numbers, 2/3 is likelier a number and a par that have run together.
    single = [label for label in labels if "/" not in _with_a_slash(label)]
    return {label for label in single if number_in_label(label) in lacking}


def _with_a_slash(label: str) -> str:
    """1/10 for "Hole 1 & 10". The numbers must be nine apart, as 1-9 is a sum."""
    match = _JOINED_NUMBERS.fullmatch(label)
    if match and abs(int(match[1]) - int(match[2])) == len(FRONT_NINE):
        return f"{match[1]}/{match[2]}"
    return label
