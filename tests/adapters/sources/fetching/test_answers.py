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


@pytest.mark.parametrize("after", [b"\n", b"\r\n", b"<!-- 0.2 s -->", b"\0\0"], ids=ascii)
def test_text_after_a_member_is_passed_over(server, after):
    body = gzip.compress(COURSE[:50]) + after + gzip.compress(COURSE[50:]) + after
    assert http.read(without_a_length(server, body, "gzip")) == COURSE


@pytest.mark.parametrize("kept", [1, 2, 30])
def test_a_later_member_that_lacks_its_end_is_cut_short(server, kept):
    body = gzip.compress(COURSE[:50]) + gzip.compress(COURSE[50:])[:kept]
    assert "cut short" in fault_at(without_a_length(server, body, "gzip"))


def test_the_limit_holds_for_all_members_together(server):
    body = gzip.compress(b" " * (MIB // 2)) * 9
    assert len(http.read(without_a_length(server, body, "gzip"))) == MIB + 1


def test_a_wrong_checksum_is_refused(server):
    body = gzip.compress(COURSE)[:-8] + bytes(8)
    assert "compression is broken" in fault_at(without_a_length(server, body, "gzip"))


@pytest.mark.parametrize("coding", ["br", "zstd", "compress", "gzip, br", "gzip, gzip"])
def test_a_coding_that_is_not_read_is_named(server, coding):
    assert f'the coding "{coding}"' in fault_at(without_a_length(server, b"\x8b\x01", coding))


@pytest.mark.parametrize("coding", ["identity", "UTF-8", "aws-chunked"])
def test_any_other_coding_is_passed_over(server, coding):
    assert http.read(without_a_length(server, COURSE, coding)) == COURSE
    for header in (f"{coding},gzip", f"gzip, {coding}"):
        assert http.read(without_a_length(server, gzip.compress(COURSE), header)) == COURSE
    assert 'the coding "br"' in fault_at(without_a_length(server, b"\x8b\x01", f"{coding}, br"))
