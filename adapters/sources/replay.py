"""A round saved by the JSON presenter. Its scores are ignored, and worked out again."""

from collections.abc import Callable
from dataclasses import dataclass

from marshmallow import fields

from adapters.sources import schemas
from adapters.sources.fetching import Document, DocumentError, fetch
from adapters.sources.schemas import as_whole, must_be
from application.ports import Deal, RoundSource, Setup
from domain.golf import Course, Shots

KNOWN_VERSION = 1


@dataclass(frozen=True)
class SavedRound:
    player_name: str
    course: Course
    shots: Shots
    seed: int | None


class SavedRoundSchema(schemas.BaseSchema[SavedRound]):
    builds = SavedRound

    player_name = fields.String(required=True, **must_be("text", lambda v: isinstance(v, str)))
    course = schemas.object_of(schemas.CourseSchema)
    shots = schemas.object_of(schemas.ShotsSchema)
    seed = fields.Raw(
        load_default=None,
        post_load=as_whole,
        **must_be("a whole number", lambda v: v is None or as_whole(v) is not None),
    )


@dataclass(frozen=True)
class Replay(RoundSource):
    address: str
    timeout: float
    dealer_for: Callable[[int], RoundSource]  # a save does not say what its seed dealt

    def load(self) -> Setup:
        document = Document("saved round", self.address, _saved_round_from)
        saved = fetch({"round": document}, self.timeout)["round"]
        return Setup(saved.course, saved.shots, saved.player_name, self._deal_in(saved))

    def _deal_in(self, saved: SavedRound) -> Deal | None:
        if saved.seed is None:
            return None
        dealt = self.dealer_for(saved.seed).load()
        return Deal(
            saved.seed,
            includes_course=saved.course.holes == dealt.course.holes,
            includes_shots=saved.shots == dealt.shots,
        )


def _saved_round_from(document: object) -> SavedRound:
    other_kind = DocumentError("it is not a saved round", "Save one with: play --presenter json")
    if not isinstance(document, dict):
        raise other_kind
    version = as_whole(document.get("version"))
    if version is None:
        raise other_kind
    if version != KNOWN_VERSION:
        known = f"only version {KNOWN_VERSION} is known"
        cause = f"its version is {schemas.described(version)}, and {known}"
        raise DocumentError(cause, "A newer uncle-rolf may read it.")
    if "course" not in document and "shots" not in document:
        raise other_kind
    return schemas.load("saved round", SavedRoundSchema, document)
