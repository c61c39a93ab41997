"""Which of a table's Pars goes with a tee."""

from adapters.sources.club_card.names import Option, named
from adapters.sources.club_card.survey import Survey


def pars_for(tees: list[Option], survey: Survey, name: str | None) -> list[Option]:
    """The Pars that may be meant. If the tee is still open, this goes by the most doubtful one."""
    if name:
        return _unless_agreed(named(name, survey.pars), survey)
    return max((_unless_agreed(_own_pars(tee, survey), survey) for tee in tees), key=len)


def _own_pars(tee: Option, survey: Survey) -> list[Option]:
    """The tee's own, or else the plain Par, or else all.

    Here Red Par is for Red alone, as a Par that is named just like one tee is no other's.

        Hole,Par,Red Par,Red,Red White
    """
    other_tees = {other.telling_words for other in survey.tees} - {tee.telling_words}

    def fit(par: Option) -> tuple[int, bool, bool]:
        is_anothers = par.telling_words in other_tees
        shared = frozenset() if is_anothers else par.telling_words & tee.telling_words
        has_no_other_word = par.telling_words == shared
        is_plain = not par.name
        return len(shared), has_no_other_word, is_plain

    best = max(map(fit, survey.pars))
    return [par for par in survey.pars if fit(par) == best]


def _unless_agreed(pars: list[Option], survey: Survey) -> list[Option]:
    """Pars that agree on every hole leave nothing to choose."""
    if any(survey.outline.differs(par.column, pars[0].column) for par in pars):
        return pars
    return pars[:1]
