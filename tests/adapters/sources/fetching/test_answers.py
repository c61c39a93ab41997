import gzip
import zlib

import pytest

from adapters.sources.fetching import http
from tests.support.fetching import MIB, fault_at
from tests.support.program import COURSE

ENCODINGS = pytest.mark.parametrize(
    ("encoding", "compress"), [("gzip", gzip.compress), ("deflate", zlib.compress)]
)


def without_a_length(server, body, encoding):
    """The address of an answer whose end shows only in that the connection closes."""
    head = f"HTTP/1.0 200 OK\r\nContent-Encoding: {encoding}\r\n\r\n".encode()
    server.routes["/course"] = lambda request: request.wfile.write(head + body)
    return f"{server.url}/course"


@ENCODINGS
def test_a_whole_answer_is_decompressed(server, encoding, compress):
    assert http.read(without_a_length(server, compress(COURSE), encoding)) == COURSE


@ENCODINGS
@pytest.mark.parametrize("lost", [1, 40])
def test_an_answer_that_lacks_its_end_is_cut_short(server, encoding, compress, lost):
    assert "cut short" in fault_at(without_a_length(server, compress(COURSE)[:-lost], encoding))


@ENCODINGS
def test_decompression_stops_at_the_limit(server, encoding, compress):
    assert len(http.read(without_a_length(server, compress(b" " * 20 * MIB), encoding))) == MIB + 1


def test_gzip_may_come_in_several_parts(server):
    body = gzip.compress(COURSE[:50]) + gzip.compress(COURSE[50:])
    assert http.read(without_a_length(server, body, "gzip")) == COURSE
