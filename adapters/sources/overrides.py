from dataclasses import dataclass, replace

from adapters.sources.club_card import CardReader
from adapters.sources.endpoints import Endpoints, document_at
from adapters.sources.fetching import fetch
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
        addresses = {"course": self.course, "shots": self.shots}
        own = {what: document_at(what, at, self.cards) for what, at in addresses.items() if at}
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
