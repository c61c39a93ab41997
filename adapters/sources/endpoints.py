from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from adapters.addresses import is_url
from adapters.sources.cards import card_at, is_card
from adapters.sources.documents import Document
from adapters.sources.fetching import Fetch, finish
from adapters.sources.schemas import course_from, shots_from
from application.ports import RoundSource, Setup
from domain.golf import Course, Shots

WAY_OUT = "Play offline with --demo, or set other endpoints in config.ini."
_CARD_HINT = "A club's card must be a .csv or .tsv file: save it as CSV."


@dataclass(frozen=True)
class Endpoints(RoundSource):
    """The HTTP source: fetches a course and shots. Either address may also be a file's path."""

    course: str
    shots: str
    timeout: float
    typed: Collection[str | None] = ()  # the addresses that came from flags, not from settings
    notify: Callable[[str], None] = lambda _: None

    def load(self) -> Setup:
        course = _course_at(self.course, self.notify, configured=self.course not in self.typed)
        shots = _shots_at(self.shots, configured=self.shots not in self.typed)
        finish([course, shots], self.timeout)
        return Setup(course.result(), shots.result())


@dataclass(frozen=True)
class Amended(RoundSource):
    """Wraps another source, and replaces its course, its shots or both from the addresses given."""

    source: RoundSource
    course: str | None
    shots: str | None
    timeout: float
    notify: Callable[[str], None] = lambda _: None

    def load(self) -> Setup:
        setup = self.source.load()
        course = _course_at(self.course, self.notify) if self.course else None
        shots = _shots_at(self.shots) if self.shots else None
        finish([fetch for fetch in (course, shots) if fetch], self.timeout)
        return replace(
            setup,
            course=course.result() if course else setup.course,
            shots=shots.result() if shots else setup.shots,
            seed=None if course and shots else setup.seed,  # nothing that was dealt is left
            own_course=setup.own_course or course is not None,
            own_shots=setup.own_shots or shots is not None,
        )


def _course_at(
    address: str, notify: Callable[[str], None], configured: bool = False
) -> Fetch[Course]:
    if is_card(address):
        document = card_at(address, notify)
    else:
        document = Document("course", address, course_from, hint=_CARD_HINT)
    return Fetch(document, *_way_out(address, configured))


def _shots_at(address: str, configured: bool = False) -> Fetch[Shots]:
    return Fetch(Document("shots", address, shots_from), *_way_out(address, configured))


def _way_out(address: str, configured: bool) -> list[str]:
    return [WAY_OUT] if configured or is_url(address) else []
