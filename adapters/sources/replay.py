"""A round saved by the JSON presenter. Its scores are ignored, and worked out again."""

from dataclasses import dataclass, replace

from marshmallow import fields

from adapters.sources import schemas
from adapters.sources.dealer import Dealer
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

    def load(self) -> Setup:
        document = Document("saved round", self.address, _setup_from)
        setup = fetch({"round": document}, self.timeout)["round"]
        if setup.seed is None:
            return setup
        deal = Dealer(setup.seed).load()  # a save does not say what its seed dealt
        own_course = setup.course.holes != deal.course.holes
        return replace(setup, own_course=own_course, own_shots=setup.shots != deal.shots)


def _setup_from(document: object) -> Setup:
    other_kind = DocumentError("it is not a saved round", "Save one with: play --presenter json")
    if not isinstance(document, dict) or (version := as_whole(document.get("version"))) is None:
        raise other_kind
    if version != KNOWN_VERSION:
        known = f"only version {KNOWN_VERSION} is known"
        cause = f"its version is {schemas.described(version)}, and {known}"
        raise DocumentError(cause, "A newer uncle-rolf may read it.")
    if not document.keys() & {"course", "shots"}:
        raise other_kind
    return schemas.load(SavedRoundSchema, document)
