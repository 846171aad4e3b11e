"""Sealed chunks: their bytes, and what they refuse."""

from ctypes import create_string_buffer

import pytest

from tests.library.program import BAD_LENGTH, FORGED, OK, OUT_OF_ORDER

KEY, PREFIX, AD = bytes(range(16)), bytes(range(32, 43)), b"ad"
CHUNK, END = b"a chunk of 19 bytes", b"end"
# Users store these bytes. RustCrypto's StreamBE32 gives the same, by the number of the chunk.
STORED = {
    0: "4438324ce25103b3dc044bf8bb00ed9471d8ebe1c17b9e76836d6162eaab3bfe1434f1",
    1: "b90d81832cee8b4d2647c1b602fed9920a0e8272cb412ce9a0ba6fafe90fe7cd38f3c2",
    299: "15aa500f5440660b41237ae2443e2b6c6ee07f4ede5359bf74365f75939ffe8c6fae3c",
    300: "c562272238dad2b87fc15cbec4a2c67ce41ba6",
}


class Chunks:
    def __init__(self, call):
        self.call, self.context = call, create_string_buffer(17)
        call("ascon_chunks_init", self.context, PREFIX)

    def _run(self, function, text, length, is_last):
        out = create_string_buffer(b"\xee" * length, length)
        rest = (len(text), AD, len(AD), self.context, KEY, int(is_last))
        return self.call(f"ascon_{function}_chunk", out, text, *rest), out.raw

    def seal(self, chunk, *, is_last=False):
        return self._run("seal", chunk, len(chunk) + 16, is_last)

    def open(self, sealed, *, is_last=False):
        return self._run("open", sealed, max(len(sealed) - 16, 0), is_last)

    def end(self):
        return self.call("ascon_chunks_end", self.context)


def sealed_stream(call, count):
    chunks = Chunks(call)
    results = [*(chunks.seal(CHUNK) for _ in range(count - 1)), chunks.seal(END, is_last=True)]
    assert {status for status, _ in results} == {chunks.end()} == {OK}
    return [sealed for _, sealed in results]


def test_the_stored_bytes_are_made_and_opened(call):
    *stream, last = sealed = sealed_stream(call, 301)
    assert {number: sealed[number].hex() for number in STORED} == STORED
    chunks = Chunks(call)
    assert {chunks.open(each) for each in stream} == {(OK, CHUNK)}
    assert chunks.open(last, is_last=True) == (OK, END)
    assert chunks.end() == OK


@pytest.mark.parametrize(
    ("tamper", "good"),
    [
        pytest.param(lambda a, b, c, _: [a, c, b], 1, id="reordered"),
        pytest.param(lambda a, *_: [a, a], 1, id="repeated"),
        pytest.param(lambda a, b, _, d: [a, b, d], 2, id="missing"),
        pytest.param(lambda a, b, *_: [a, b], 1, id="ends early"),
        pytest.param(lambda a, b, c, d: [a, b, c, d[:-1]], 3, id="cut"),
        pytest.param(lambda a, b, c, d: [a, b, c, d[:9]], 3, id="shorter than a tag"),
        pytest.param(lambda a, b, c, d: [a, b, c, d, d], 3, id="goes on"),
        pytest.param(lambda a, b, c, d: [a, b"!" + b[1:], c, d], 1, id="changed"),
    ],
)
def test_nothing_is_released_from_the_first_fault_on(call, tamper, good):
    stream, chunks = tamper(*sealed_stream(call, 4)), Chunks(call)
    results = [chunks.open(each, is_last=n == len(stream)) for n, each in enumerate(stream, 1)]
    assert results[:good] == [(OK, CHUNK)] * good
    statuses, texts = zip(*results[good:], strict=True)
    assert statuses == (FORGED, *[OUT_OF_ORDER] * (len(statuses) - 1))
    assert set(b"".join(texts)) <= {0, 0xEE}
    assert chunks.end() == OUT_OF_ORDER


def test_the_last_chunk_must_come_and_nothing_may_follow_it(call):
    first, last = sealed_stream(call, 2)
    unfinished, finished = Chunks(call), Chunks(call)
    assert unfinished.open(first)[0] == finished.open(first)[0] == OK
    assert unfinished.end() == OUT_OF_ORDER
    assert finished.open(last, is_last=True)[0] == OK
    assert finished.seal(END) == (OUT_OF_ORDER, bytes(len(END) + 16))


def test_the_counter_does_not_wrap(call):
    def near_the_end():
        chunks = Chunks(call)
        chunks.context[11:15] = b"\xff\xff\xff\xfe"
        assert chunks.seal(CHUNK)[0] == OK
        return chunks

    assert near_the_end().seal(END, is_last=True)[0] == OK
    assert near_the_end().seal(END) == (BAD_LENGTH, bytes(len(END) + 16))
    assert near_the_end().open(bytes(20))[0] == BAD_LENGTH
