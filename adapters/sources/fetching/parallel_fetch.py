"""Fetches several documents in parallel, under one deadline."""

from collections.abc import Collection, Mapping
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from adapters.redaction import redacted
from adapters.sources.fetching.body import reader_for
from adapters.sources.fetching.document import Document, DocumentError
from application.ports import SourceError

T = TypeVar("T")
_Failure = tuple[Document[Any], BaseException]

# After one failure the others get this long, so that one message can report every failure.
_GRACE_SECONDS = 0.25
# On Windows, Ctrl-C is only seen between waits.
_WAIT_SECONDS = 0.05

_under_way: set[Future[Any]] = set()


def fetch(documents: Mapping[str, Document[T]], timeout: float) -> dict[str, T]:
    """What each document holds, under the same key. Raises SourceError unless all of them load."""
    loads = {key: _start(document) for key, document in documents.items()}
    done = _wait(loads.values(), deadline=monotonic() + timeout)
    too_slow = DocumentError(f"timed out after {timeout:g} s", "Try again, or raise the timeout.")
    failed: list[_Failure] = []
    late: list[_Failure] = []
    for key, load in loads.items():
        if load not in done:
            late.append((documents[key], too_slow))
        elif error := load.exception():
            failed.append((documents[key], error))
    if failed or late:
        raise _report(failed or late)  # after a failure, the others were not given their time
    return {key: load.result() for key, load in loads.items()}


def is_fetch_under_way() -> bool:
    """A failure, the deadline or Ctrl-C leaves the other documents' threads running."""
    return any(not load.done() for load in _under_way.copy())


def _start(document: Document[T]) -> Future[T]:
    future: Future[T] = Future()
    read = reader_for(document.address)

    def load() -> None:
        try:
            future.set_result(document.value_in(read()))
        except Exception as error:
            future.set_exception(error)

    _under_way.add(future)
    future.add_done_callback(_under_way.remove)
    # An executor's threads are joined at exit, so a slow server would outlast the deadline.
    Thread(target=load, daemon=True).start()
    return future


def _wait(loads: Collection[Future[T]], deadline: float) -> set[Future[T]]:
    """Waits until all are done, one has failed or the deadline passes. Returns those done."""
    while (left := deadline - monotonic()) > 0:
        done, pending = wait(loads, min(left, _WAIT_SECONDS), FIRST_EXCEPTION)
        if not pending or any(load.exception() for load in done):
            break
    return wait(loads, min(deadline - monotonic(), _GRACE_SECONDS)).done


def _report(failures: list[_Failure]) -> BaseException:
    lines = []
    for document, error in failures:
        if not isinstance(error, DocumentError):
            return error  # a bug, which no advice should hide
        lines += error.lines_about(f"{document.what} at {redacted(document.address)}")
    ways_out = dict.fromkeys(document.way_out for document, _ in failures if document.way_out)
    return SourceError(*lines, *ways_out)
