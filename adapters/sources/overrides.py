from dataclasses import dataclass, replace

from adapters.sources.club_card.course import CardReader
from adapters.sources.endpoints import Endpoints, document_at
from adapters.sources.fetching.deadline import fetch
from application.ports import RoundSource, Setup


@dataclass(frozen=True)
class Overrides(RoundSource):
    """Wraps another source, and replaces its course or shots with those of --course and --shots."""

    source: RoundSource
    course: str | None
    shots: str | None
    timeout: float
    cards: CardReader

    def load(self) -> Setup:
        own = {
            what: document_at(what, address, self.cards, configured=False)
            for what, address in (("course", self.course), ("shots", self.shots))
            if address
        }
        if isinstance(self.source, Endpoints):  # an endpoint that is replaced must not be asked
            return self.source.load(**own)
        setup = self.source.load()
        return replace(
            setup,
            **fetch(own, self.timeout),
            seed=None if self.course and self.shots else setup.seed,  # nothing dealt is left
            own_course=setup.own_course or "course" in own,
            own_shots=setup.own_shots or "shots" in own,
        )
