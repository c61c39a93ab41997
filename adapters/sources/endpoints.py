from dataclasses import dataclass, replace
from typing import Any

from adapters.sources.documents import Document
from adapters.sources.fetching import fetch
from adapters.sources.schemas import course_from, shots_from
from application.ports import RoundSource, Setup

WAY_OUT = "Play offline with --demo, or set other endpoints in config.ini."


@dataclass(frozen=True)
class Endpoints(RoundSource):
    """A course and shots, each from a URL or a file."""

    course: str
    shots: str
    timeout: float

    def load(self) -> Setup:
        return Setup(**_fetch_halves(self.course, self.shots, self.timeout))


@dataclass(frozen=True)
class Amended(RoundSource):
    """Another source, with each half that has an address fetched from there instead."""

    source: RoundSource
    course: str | None
    shots: str | None
    timeout: float

    def load(self) -> Setup:
        setup = self.source.load()
        if self.course and self.shots:
            setup = replace(setup, seed=None)  # nothing that was dealt is left
        return replace(setup, **_fetch_halves(self.course, self.shots, self.timeout))


def _fetch_halves(course: str | None, shots: str | None, timeout: float) -> dict[str, Any]:
    halves = (("course", course, course_from), ("shots", shots, shots_from))
    documents = {half: Document(half, at, convert) for half, at, convert in halves if at}
    return fetch(documents, timeout, WAY_OUT)
