from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from adapters.sources.fetching import Document, fetch
from application.ports import Deal, RoundSource, Setup
from domain.golf import Course, Shots


@dataclass(frozen=True)
class Overrides(RoundSource):
    """Wraps another source, and replaces its course, its shots or both."""

    source: RoundSource
    course: Document[Course] | None
    shots: Document[Shots] | None
    timeout: float

    def load(self) -> Setup:
        setup = self.source.load()
        documents: dict[str, Document[Any] | None] = {"course": self.course, "shots": self.shots}
        own = fetch({part: each for part, each in documents.items() if each}, self.timeout)
        return replace(setup, **own, deal=_what_is_left(setup.deal, replaced=own))


def _what_is_left(deal: Deal | None, replaced: Collection[str]) -> Deal | None:
    if deal is None or ("course" in replaced and "shots" in replaced):
        return None
    return Deal(
        deal.seed,
        includes_course=deal.includes_course and "course" not in replaced,
        includes_shots=deal.includes_shots and "shots" not in replaced,
    )
