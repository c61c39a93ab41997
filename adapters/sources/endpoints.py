from dataclasses import dataclass, replace

from adapters.sources.cards import card_at, is_card
from adapters.sources.documents import Document
from adapters.sources.fetching import Fetch, finish
from adapters.sources.schemas import course_from, shots_from
from application.ports import RoundSource, Setup
from domain.golf import Course, Shots

WAY_OUT = "Play offline with --demo, or set other endpoints in config.ini."


@dataclass(frozen=True)
class Endpoints(RoundSource):
    """A course and shots, each from a URL or a file."""

    course: str
    shots: str
    timeout: float

    def load(self) -> Setup:
        course, shots = _course_at(self.course), _shots_at(self.shots)
        finish([course, shots], self.timeout)
        return Setup(course.result(), shots.result())


@dataclass(frozen=True)
class Amended(RoundSource):
    """Another source, with each half that has an address fetched from there instead."""

    source: RoundSource
    course: str | None
    shots: str | None
    timeout: float

    def load(self) -> Setup:
        setup = self.source.load()
        course = _course_at(self.course) if self.course else None
        shots = _shots_at(self.shots) if self.shots else None
        finish([half for half in (course, shots) if half], self.timeout)
        return replace(
            setup,
            course=course.result() if course else setup.course,
            shots=shots.result() if shots else setup.shots,
            seed=None if course and shots else setup.seed,  # nothing that was dealt is left
        )


def _course_at(address: str) -> Fetch[Course]:
    document = card_at(address) if is_card(address) else Document("course", address, course_from)
    return Fetch(document, WAY_OUT)


def _shots_at(address: str) -> Fetch[Shots]:
    return Fetch(Document("shots", address, shots_from), WAY_OUT)
