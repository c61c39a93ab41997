from dataclasses import dataclass, replace
from typing import Any

from adapters.sources.fetching import Document, fetch
from application.ports import RoundSource, Setup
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
        if "course" in own:
            setup = replace(setup, course=own["course"], own_course=True)
        if "shots" in own:
            setup = replace(setup, shots=own["shots"], own_shots=True)
        if "course" in own and "shots" in own:
            setup = replace(setup, seed=None)  # nothing that it dealt is left
        return setup
