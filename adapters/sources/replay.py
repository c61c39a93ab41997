"""A round saved by the JSON presenter. Its scores are ignored, and worked out again."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from marshmallow import fields

from adapters.sources import schemas
from adapters.sources.fetching import Document, DocumentError, fetch
from adapters.sources.schemas import as_whole, must_be
from application.ports import RoundSource, Setup

KNOWN_VERSION = 1


class SavedRoundSchema(schemas.BaseSchema[Setup]):
    builds = Setup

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
        document = Document("saved round", self.address, _setup_from)
        setup = fetch({"round": document}, self.timeout)["round"]
        if setup.seed is None:
            return setup
        deal = self.dealer_for(setup.seed).load()
        own_course = setup.course.holes != deal.course.holes
        own_shots = setup.shots != deal.shots
        return replace(setup, own_course=own_course, own_shots=own_shots)


def _setup_from(document: object) -> Setup:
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
    return schemas.load(SavedRoundSchema, document)
