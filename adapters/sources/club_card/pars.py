"""Which of a table's Pars is played: the one that --par names, or else the tee's own."""

from adapters.sources.club_card.cell_text import words_and_numbers_in
from adapters.sources.club_card.men_and_women import MEN, WOMEN, meaning_of, name_women
from adapters.sources.club_card.names import Option, named
from adapters.sources.club_card.survey import Survey


def pars_for(tees: list[Option], survey: Survey, name: str | None) -> list[Option]:
    """The Pars that may be meant. If the tee is still open, this goes by the most doubtful one."""
    if name:
        return _unless_agreed(named(name, survey.pars) or _named_alike(name, survey.pars), survey)
    return max((_unless_agreed(_pars_of(tee, survey), survey) for tee in tees), key=len)


def _named_alike(name: str, pars: list[Option]) -> list[Option]:
    """So ladies picks "Par (W)", and women's picks "Ladies Par"."""

    def meanings(text: str) -> set[str]:
        return {meaning_of(word) for word in words_and_numbers_in(text) if word != "s"}

    wanted = meanings(name)
    return [par for par in pars if wanted and wanted <= meanings(par.heading)]


def _pars_of(tee: Option, survey: Survey) -> list[Option]:
    """The tee's own, or else the plain Par, or else all.

    Red is often the women's tee, but not always, so here it may have either Par.

        Hole,Par,Ladies Par,Yellow,Red
    """
    if own := _own_pars(tee, survey):
        return own
    plain = [par for par in survey.pars if not par.name]
    nearly_plain = [par for par in survey.pars if not par.telling_words]  # such as Hole Par
    pars = plain or nearly_plain or survey.pars
    if "red" in tee.telling_words:
        return pars + [par for par in survey.pars if name_women(par.name)]
    return pars


def _own_pars(tee: Option, survey: Survey) -> list[Option]:
    """Those that share the most words with it. Any two words for women count as one.

    Here Red Par is for Red alone, as a Par that is named just like one tee is no other's.

        Hole,Par,Red Par,Red,Red White
    """
    other_tees = {other.telling_words for other in survey.tees} - {tee.telling_words}
    is_for_women = name_women(tee.telling_words) and not _is_an_initial(tee, survey)

    def fit(par: Option) -> tuple[int, bool]:
        is_anothers = par.telling_words in other_tees
        shared = set() if is_anothers else set(par.telling_words & tee.telling_words)
        has_no_other_word = par.telling_words == shared
        if is_for_women and name_women(par.name):
            shared.add(WOMEN)
        return len(shared), has_no_other_word

    best = max(map(fit, survey.pars))
    words_shared, _ = best
    return [par for par in survey.pars if fit(par) == best] if words_shared else []


def _is_an_initial(tee: Option, survey: Survey) -> bool:
    """Among tees that are named by other letters, W stands for white.

    Hole,Par,Ladies Par,W,Y,R
    """
    names = {"".join(each.telling_words) for each in survey.tees}
    letters = {name for name in names if len(name) == 1 and name.isalpha()}
    has_other_letters = any(meaning_of(letter) not in (MEN, WOMEN) for letter in letters)
    return has_other_letters and "".join(tee.telling_words) in letters


def _unless_agreed(pars: list[Option], survey: Survey) -> list[Option]:
    """Pars that agree on every hole leave nothing to choose."""
    if any(survey.outline.differs(par.column, pars[0].column) for par in pars):
        return pars
    return pars[:1]
