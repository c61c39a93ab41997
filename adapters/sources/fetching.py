"""Fetches several documents in parallel, under one deadline."""

from collections.abc import Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from adapters.sources.documents import Document
from adapters.sources.faults import DocumentError
from application.ports import SourceError

T = TypeVar("T")

# After one failure the others get this long, so that one message can report every failure.
GRACE_SECONDS = 0.25
# On Windows, Ctrl-C is only seen between waits.
WAIT_SECONDS = 0.05


class Fetch(Future[T]):
    """A document being loaded in a thread. `way_out` is the advice to give if that fails."""

    def __init__(self, document: Document[T], *way_out: str) -> None:
        super().__init__()
        self.document = document
        self.way_out = way_out
        # An executor's threads are joined at exit, so a slow server would outlast the deadline.
        Thread(target=self._load, daemon=True).start()

    def _load(self) -> None:
        try:
            self.set_result(self.document.load())
        except Exception as error:
            self.set_exception(error)


def fetch(documents: Mapping[str, Document[T]], timeout: float, *way_out: str) -> dict[str, T]:
    fetches = {key: Fetch(document, *way_out) for key, document in documents.items()}
    finish(list(fetches.values()), timeout)
    return {key: fetched.result() for key, fetched in fetches.items()}


def finish(fetches: Sequence[Fetch[Any]], timeout: float) -> None:
    """Returns once every fetch has its result, or raises SourceError."""
    done = _wait(fetches, deadline=monotonic() + timeout)
    failed = {each: error for each in fetches if each in done and (error := each.exception())}
    too_slow = DocumentError(f"timed out after {timeout:g} s", "Try again, or raise the timeout.")
    if failures := failed or {each: too_slow for each in fetches if each not in done}:
        raise _report(failures)


def _wait(fetches: Sequence[Future[Any]], deadline: float) -> set[Future[Any]]:
    """Waits until all are done, one has failed or the deadline passes. Returns those done."""
    while (left := deadline - monotonic()) > 0:
        done, pending = wait(fetches, min(left, WAIT_SECONDS), FIRST_EXCEPTION)
        if not pending or any(each.exception() for each in done):
            break
    return wait(fetches, min(deadline - monotonic(), GRACE_SECONDS)).done


def _report(failures: Mapping[Fetch[Any], BaseException]) -> BaseException:
    lines = []
    for failed, error in failures.items():
        if not isinstance(error, DocumentError):
            return error  # a bug, which no advice should hide
        lines += failed.document.explain(error)
    ways_out = dict.fromkeys(line for failed in failures for line in failed.way_out)
    return SourceError(*lines, *ways_out)
