"""Several documents at once, under one deadline."""

from collections.abc import Mapping
from concurrent.futures import Future, wait
from threading import Thread
from time import monotonic
from typing import Any

from adapters.sources.documents import Document
from adapters.sources.faults import DocumentError
from application.ports import SourceError

# After one failure the others get this long, so that a fault they share is reported whole.
GRACE_SECONDS = 0.25
# On Windows, Ctrl-C is only seen between waits.
WAIT_SECONDS = 0.05


def fetch(documents: Mapping[str, Document], timeout: float, *way_out: str) -> dict[str, Any]:
    deadline = monotonic() + timeout
    futures = {key: _start(document) for key, document in documents.items()}
    failures: dict[str, BaseException] = {}
    pending = set(futures.values())
    while pending and (left := deadline - monotonic()) > 0:
        pending = wait(pending, min(left, WAIT_SECONDS)).not_done
        failures = {k: error for k, f in futures.items() if f.done() and (error := f.exception())}
        if failures:
            deadline = min(deadline, monotonic() + GRACE_SECONDS)
    if not failures and not pending:
        return {key: future.result() for key, future in futures.items()}

    late = DocumentError(f"timed out after {timeout:g} s", "Try again, or raise the timeout.")
    failures = failures or {key: late for key, future in futures.items() if future in pending}
    lines = []
    for key, failure in failures.items():
        if not isinstance(failure, DocumentError):
            raise failure
        lines += documents[key].explain(failure)
    raise SourceError(*lines, *way_out)


def _start(document: Document) -> Future[object]:
    future: Future[object] = Future()

    def load() -> None:
        try:
            future.set_result(document.load())
        except Exception as error:
            future.set_exception(error)

    # An executor's threads are joined at exit, so a slow server would outlast the deadline.
    Thread(target=load, daemon=True).start()
    return future
