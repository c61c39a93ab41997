"""Fetches the course and the shots over HTTP. Either address may also be a file's path."""

from dataclasses import dataclass
from typing import Any

from adapters.sources.fetching import Document, fetch
from application.ports import RoundSource, Setup
from domain.golf import Course, Shots


@dataclass(frozen=True)
class Endpoints(RoundSource):
    course: Document[Course]
    shots: Document[Shots]
    timeout: float

    def load(self) -> Setup:
        documents: dict[str, Document[Any]] = {"course": self.course, "shots": self.shots}
        loaded = fetch(documents, self.timeout)
        return Setup(loaded["course"], loaded["shots"])
