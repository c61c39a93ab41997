"""Which of a table's Pars is played: the one that --par names, or else the tee's own."""

import re
from dataclasses import replace

from adapters.sources.club_card.cells.men_and_women import (
    LETTERS_FOR_WOMEN,
    MEN,
    WOMEN,
    meaning_of,
    name_women,
)
from adapters.sources.club_card.cells.typed_names import telling_words_in
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.choosing.pick_by_name import named
from adapters.sources.club_card.choosing.questions import MOST_NAMES
from adapters.sources.club_card.offer.find_tees_and_pars import Offer
from adapters.sources.club_card.offer.tee_and_par import Par, Tee

_LETTER_AT_A_SLASH = re.compile(r"\b[A-Za-z] ?/|/ ?[A-Za-z]\b")


def pars_for(tees: list[Tee], offer: Offer, name: str | None) -> list[Par]:
    """The Pars that may be meant. If the tee is still open, this goes by the most doubtful one."""
    if name:
        return _unless_agreed(named(name, offer.pars) or _named_alike(name, offer.pars), offer)
    return max((_unless_agreed(_pars_of(tee, offer), offer) for tee in tees), key=len)


def _named_alike(name: str, pars: list[Par]) -> list[Par]:
    """So ladies picks "Par (W)", and women's picks "Ladies Par"."""

    def meanings(text: str) -> set[str]:
        return {meaning_of(word) for word in words_and_numbers_in(text) if word != "s"}

    wanted = meanings(name)
    return [par for par in pars if wanted and wanted <= meanings(par.heading)]


def _pars_of(tee: Tee, offer: Offer) -> list[Par]:
    """The tee's own, or else the plain Par along with any that may be its own."""
    if own := _own_pars(tee, offer):
        return own
    plain = [par for par in offer.pars if not par.name]
    nearly_plain = [par for par in offer.pars if not par.telling_words]  # such as Hole Par
    pars = (plain or nearly_plain or offer.pars) + _possibly_own_pars(tee, offer)
    for name in tee.other_names[:MOST_NAMES]:
        alias = replace(tee, name_in_rows=name)
        pars += _own_pars(alias, offer) or _possibly_own_pars(alias, offer)
    return pars


def _own_pars(tee: Tee, offer: Offer) -> list[Par]:
    """Those that share the most words with it. Any two words for women count as one.

    Here Red Par is for Red alone, as a Par that is named just like one tee is no other's.

        Hole,Par,Red Par,Red,Red White
    """
    other_tees = _other_tees(tee, offer)
    is_for_women = _is_for_women(tee)
    names = {tee.telling_words, *other_tees}
    # A W that may be white picks "Par W" only if every Par is named after a tee.
    letters_count = is_for_women or all(par.telling_words in names for par in offer.pars)
    words = tee.telling_words if letters_count else tee.telling_words - LETTERS_FOR_WOMEN
    womens = _words_for_women_among_pars(other_tees, offer) if is_for_women else set()

    def fit(par: Par) -> tuple[int, bool]:
        is_anothers = par.telling_words in other_tees
        shared = set() if is_anothers else set(par.telling_words & words)
        has_no_other_word = par.telling_words == shared
        if par.telling_words & womens:
            shared.add(WOMEN)
        return len(shared), has_no_other_word

    best = max(map(fit, offer.pars))
    words_shared, _ = best
    return [par for par in offer.pars if fit(par) == best] if words_shared else []


def _possibly_own_pars(tee: Tee, offer: Offer) -> list[Par]:
    """Red is often the women's tee, but not always, and so is W.

    Here either of them may have either Par.

        Hole,Par,Ladies Par,Red,W
    """
    womens = [par for par in offer.pars if name_women(par.name)]
    if "red" in tee.telling_words:
        taken = frozenset().union(*_other_tees(tee, offer))
        return womens + [par for par in offer.pars if not par.telling_words & taken]
    if _is_an_initial(tee, offer):
        return [par for par in womens if par.telling_words & tee.telling_words]
    is_just_a_letter = len(tee.telling_words) == 1 and name_women(tee.telling_words)
    return womens if is_just_a_letter or _is_for_women(tee) else []


def _other_tees(tee: Tee, offer: Offer) -> set[frozenset[str]]:
    """The telling words of each."""
    in_rows = filter(None, map(telling_words_in, offer.other_tees_in_rows))
    return {*in_rows, *(other.telling_words for other in offer.tees)} - {tee.telling_words}


def _is_for_women(tee: Tee) -> bool:
    """By a word, or by a letter beside a name, as in Red (W). The W of Blue/W is white."""
    words = [word for word in tee.telling_words if len(word) > 1]
    is_combined = _LETTER_AT_A_SLASH.search(f"{tee.heading} {tee.name_in_rows}") is not None
    return name_women(tee.telling_words if words and not is_combined else words)


def _words_for_women_among_pars(other_tees: set[frozenset[str]], offer: Offer) -> set[str]:
    """Beside a White tee, W Par may be White's, unless the card has a men's Par too."""
    words = {word for par in offer.pars for word in par.telling_words}
    womens = {word for word in words if meaning_of(word) == WOMEN}
    if MEN in map(meaning_of, words):
        return womens
    names = {word for tee in other_tees for word in tee}
    return womens - {name[0] for name in names if len(name) == 1 or meaning_of(name) != WOMEN}


def _is_an_initial(tee: Tee, offer: Offer) -> bool:
    """Among tees that are named by other letters, W stands for white.

    Hole,Par,Ladies Par,W,Y,R
    """
    names = {"".join(words) for words in (tee.telling_words, *_other_tees(tee, offer))}
    letters = {name for name in names if len(name) == 1 and name.isalpha()}
    has_other_letters = any(meaning_of(letter) not in (MEN, WOMEN) for letter in letters)
    return has_other_letters and "".join(tee.telling_words) in letters


def _unless_agreed(pars: list[Par], offer: Offer) -> list[Par]:
    """Pars that agree on every hole leave nothing to choose."""
    if any(offer.hole_rows.differs(par.column, pars[0].column) for par in pars):
        return pars
    return pars[:1]
