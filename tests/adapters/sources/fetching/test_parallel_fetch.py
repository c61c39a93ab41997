import re
from threading import Barrier, Event

from adapters.sources.demo import Demo
from adapters.sources.fetching import parallel_fetch
from tests.support.fetching import failure, load
from tests.support.program import (
    COURSE,
    SHOTS,
)
from tests.support.server import (
    answer,
    silence,
)


def test_both_documents_are_fetched_at_the_same_time(server):
    both_asked = Barrier(2, timeout=5)
    for path, body in (("/course", COURSE), ("/shots", SHOTS)):
        server.routes[path] = lambda request, body=body: (both_asked.wait(), answer(body)(request))
    assert load(server) == Demo().load()


def test_a_second_failure_that_comes_slightly_later_is_reported_too(server, mocker):
    mocker.patch.object(parallel_fetch, "_GRACE_SECONDS", 10)  # for slow machines
    server.routes["/shots"] = lambda request: (Event().wait(0.2), answer(status=403)(request))
    message = failure(server, answer(status=404))
    assert re.findall(r"the (\w+) at .* HTTP (\d+)", message) == [
        ("course", "404"),
        ("shots", "403"),
    ]
    assert message.count("--demo") == 1


def test_a_failure_does_not_wait_for_the_other_document(server):
    server.routes["/shots"] = silence
    assert "the shots at" not in failure(server, answer(status=404), timeout=1e300)
