"""Which Par is played: the one that --par names, or else one that the card gives to the tee."""

from dataclasses import replace

from adapters.sources.club_card.cells.men_and_women import (
    MEN,
    WOMEN,
    has_a_word_for_women,
    meaning_of,
    men_and_women_in,
    whose_tee,
    words_without_possessive,
)
from adapters.sources.club_card.cells.units import says_only_length
from adapters.sources.club_card.cells.words_and_figures import words_and_numbers_in
from adapters.sources.club_card.choosing.pick_by_name import named
from adapters.sources.club_card.offer.find_tees_and_pars import Offer
from adapters.sources.club_card.offer.tee_and_par import Par, Tee


def pars_for(tee: Tee, offer: Offer, name: str | None) -> list[Par]:
    """The Pars that may be meant. Those that agree on every hole leave nothing to choose."""
    if name:
        pars = named(name, offer.pars) or _named_alike(name, offer.pars)
    else:
        others = _other_tees(tee, offer)
        whose = _whose(tee, others)
        pars = (
            _with_its_very_name(tee, others, offer.pars)
            or _named_after(tee, whose, others, offer.pars)
            or _plain_and_its_rivals(tee, whose, others, offer.pars)
        )
        if all(_is_for_the_other_sex(par, whose) for par in pars):
            return []
    differ = any(offer.hole_rows.differs(par.column, pars[0].column) for par in pars)
    return pars if differ else pars[:1]


def _named_alike(name: str, pars: list[Par]) -> list[Par]:
    """So ladies picks "Par (W)", and women's picks "Ladies Par"."""

    def meanings(text: str) -> set[str]:
        return {meaning_of(word) for word in words_without_possessive(text)}

    wanted = meanings(name)
    return [par for par in pars if wanted and wanted <= meanings(par.heading)]


def _with_its_very_name(tee: Tee, others: list[Tee], pars: list[Par]) -> list[Par]:
    """If every Par has a tee's name, even a letter is one: "Par W" is then for the tee W."""
    names = {each.telling_words for each in (tee, *others)}
    if all(par.telling_words and par.telling_words in names for par in pars):
        return [par for par in pars if par.telling_words == tee.telling_words]
    return []


def _named_after(tee: Tee, whose: str | None, others: list[Tee], pars: list[Par]) -> list[Par]:
    """Those that share the most words with it. A Par with another tee's very name is that tee's."""
    taken = {other.telling_words for other in others}
    name = {word for word in tee.telling_words if meaning_of(word) not in (MEN, WOMEN)}
    initials = _initials(others, pars) - tee.telling_words

    def fit(par: Par) -> tuple[int, bool]:
        shared = set() if par.telling_words in taken else name & par.telling_words
        shared |= {word for word in par.telling_words - initials if meaning_of(word) == whose}
        has_no_other_word = shared == par.telling_words
        return len(shared), has_no_other_word

    possible = [par for par in pars if not _is_for_the_other_sex(par, whose)]
    best = max(map(fit, possible), default=(0, False))
    words_shared, _ = best
    return [par for par in possible if fit(par) == best] if words_shared else []


def _plain_and_its_rivals(
    tee: Tee, whose: str | None, others: list[Tee], pars: list[Par]
) -> list[Par]:
    """Any other Par may be the tee's, unless the card says that it is not."""
    just_par = [par for par in pars if not par.heading_words]
    plain = just_par or [par for par in pars if not par.telling_words]  # such as Hole Par
    if not plain:
        return pars
    names_no_tee = says_only_length(tee.name) and not others
    if names_no_tee or whose == MEN:
        return plain
    taken = {word for other in others for word in other.telling_words}

    def is_another_tees(par: Par) -> bool:
        words = par.telling_words
        return bool(words) and words <= taken and not has_a_word_for_women(words)

    return plain + [par for par in pars if not is_another_tees(par)]


def _other_tees(tee: Tee, offer: Offer) -> list[Tee]:
    in_rows = [replace(tee, name_in_rows=name) for name in offer.other_tees_in_rows]
    return [other for other in offer.tees + in_rows if other.telling_words != tee.telling_words]


def _whose(tee: Tee, others: list[Tee]) -> str | None:
    """The M of White (M) may stand for metres, unless a tee for women goes without it."""
    womens = [other for other in others if whose_tee(other.name) == WOMEN]
    m_is_for_men = any("m" not in words_and_numbers_in(other.name) for other in womens)
    return whose_tee(tee.name, m_is_for_men)


def _is_for_the_other_sex(par: Par, whose_tee_it_is: str | None) -> bool:
    says = set(men_and_women_in(par.heading))
    return bool(whose_tee_it_is and says) and whose_tee_it_is not in says


def _initials(others: list[Tee], pars: list[Par]) -> set[str]:
    """Beside a White tee, "W Par" may be White's, unless the card has a men's Par too."""
    if any(meaning_of(word) == MEN for par in pars for word in par.telling_words):
        return set()
    not_womens = [other for other in others if whose_tee(other.name) != WOMEN]
    return {word[0] for other in not_womens for word in other.telling_words}
