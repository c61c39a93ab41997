"""The HTTP source. Either address may also be a file's path."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from adapters.sources.club_card import CardReader, is_card
from adapters.sources.fetching import Document, fetch, is_url, json_from
from adapters.sources.schemas import course_from, shots_from
from application.ports import RoundSource, Setup

_WAY_OUT = "Play offline with --demo, or set other endpoints in config.ini."
_CARD_HINT = "A club's card must be a .csv or .tsv file: save it as CSV."


@dataclass(frozen=True)
class Endpoints(RoundSource):
    course: str
    shots: str
    timeout: float
    cards: CardReader

    def load(self, **instead: Document[Any]) -> Setup:
        """A document that is given as `course` or `shots` is fetched instead of that endpoint."""
        documents = {
            "course": document_at("course", self.course, self.cards, is_flag=False),
            "shots": document_at("shots", self.shots, self.cards, is_flag=False),
        }
        return Setup(**fetch(documents | instead, self.timeout))


def document_at(what: str, address: str, cards: CardReader, is_flag: bool = True) -> Document[Any]:
    """The course or the shots. A mistyped path in a flag calls for no other endpoints."""
    way_out = None if is_flag and not is_url(address) else _WAY_OUT
    if what == "shots":
        return Document(what, address, shots_from, json_from, way_out)
    if is_card(address):
        return Document(what, address, partial(cards.course, address), bytes, way_out)
    return Document(what, address, course_from, partial(json_from, hint=_CARD_HINT), way_out)
