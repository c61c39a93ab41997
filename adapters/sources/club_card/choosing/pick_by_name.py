"""Which columns the value of --tee or --par names."""

from typing import TypeVar

from adapters.sources.club_card.cells.typed_names import is_just, words_as_in
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.offer.tee_and_par import Par, Tee

TeeOrPar = TypeVar("TeeOrPar", Tee, Par)


def named(name: str, on_offer: list[TeeOrPar]) -> list[TeeOrPar]:
    """Those whose heading is just the name, or else those whose heading has its words.

    So red picks the first of these tees, and white the second.

        Hole,Par,Red (m),red_white
    """
    with_its_words = [
        each
        for each in on_offer
        if set(words_as_in(each.heading, name)) <= set(words_and_numbers_in(each.heading))
    ]
    return named_exactly(name, on_offer) or with_its_words


def named_exactly(name: str, on_offer: list[TeeOrPar]) -> list[TeeOrPar]:
    def is_its_name(each: TeeOrPar) -> bool:
        is_its_heading = is_just(name, each.heading) or is_just(name, each.offered_as)
        return is_its_heading or words_as_in(each.heading, name) == each.heading_words

    return list(filter(is_its_name, on_offer))
