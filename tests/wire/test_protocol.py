from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lwcbench.errors import StartError, TargetError
from lwcbench.kat.checksums import watch_for_reset
from lwcbench.operations.aead import DECRYPT
from lwcbench.operations.hash import HASH
from lwcbench.wire.protocol import MAX_PAYLOAD, SYNC, Command, Frame, FrameDecoder
from lwcbench.wire.target import Call
from tests.support.specimens import HASH_REF
from tests.support.targets import bench_for, running

octets = st.integers(0, 255)
frames = st.builds(Frame, octets, octets, st.binary(max_size=MAX_PAYLOAD))
noise = st.lists(st.sampled_from([SYNC, SYNC[:1]]) | st.binary(max_size=8)).map(b"".join)
# Noise can pose as the start of a frame, and is given up when the length it claims has passed.
SILENCE = bytes(MAX_PAYLOAD + 16)


@given(st.lists(st.tuples(noise, frames), max_size=5), st.integers(1, 64))
def test_frames_are_found_in_noise_however_the_stream_is_cut(parts, piece):
    stream = b"".join(junk + frame.encode() for junk, frame in parts) + SILENCE
    decoder = FrameDecoder()
    pieces = (stream[start : start + piece] for start in range(0, len(stream), piece))
    assert [f for data in pieces for f in decoder.feed(data)] == [frame for _, frame in parts]


@given(frames, st.integers(min_value=0), st.integers(1, 255))
def test_a_damaged_frame_is_never_delivered(frame, position, change):
    data = bytearray(frame.encode())
    data[position % len(data)] ^= change
    assert FrameDecoder().feed(bytes(data) + SILENCE) == []


class Tampering:
    """A stream that passes what is written through `change`, and allows no pipelining."""

    window = 0
    boot_seconds = 0

    def __init__(self, stream, change):
        self.read, self.stop = stream.read, stream.stop
        self.write = lambda data: stream.write(change(data))


def connect_through(change, boot_seconds=0):
    bench = bench_for("qemu-rv32")
    image = bench.builder.build(HASH_REF)
    stream = Tampering(bench.runner.start(image), change)
    stream.boot_seconds = boot_seconds
    return bench.connect(image, stream)


def test_the_target_skips_noise_and_takes_requests_one_by_one():
    written = []

    def add_noise(data):
        written.append(data)
        return b"AT\r\n" + SYNC[:1] + data

    data = bytes(range(251)) * 7
    with connect_through(add_noise) as target:
        target.write(3, data)
        assert target.read(3, len(data)).get() == data
    assert {len(FrameDecoder().feed(request)) for request in written} == {1}


@pytest.mark.parametrize("delay", [0, 2])
def test_hello_is_repeated_until_a_booting_target_answers(delay):
    """The first two are lost. With a delay, later ones wait in the line and arrive together."""
    written = []

    def boot(data):
        written.append(data)
        if len(written) < 3 + delay:
            return b""
        return b"".join(written[2:]) if len(written) == 3 + delay else data

    with connect_through(boot, boot_seconds=60) as target:
        target.write(0, b"up")
        assert target.read(0, 2).get() == b"up"


def test_a_target_that_never_boots_is_given_up():
    with (
        pytest.raises(StartError, match=r"did not start: no answer to hello in 0\.5 s"),
        connect_through(lambda data: b"", boot_seconds=0.5),
    ):
        pass


def test_a_reset_between_two_requests_is_noticed():
    bench = bench_for("qemu-rv32")
    image = bench.builder.build(HASH_REF)
    line = Tampering(bench.runner.start(image), lambda data: data)
    with bench.connect(image, line) as target:
        with watch_for_reset(target):
            target.write(0, b"undisturbed")
        with pytest.raises(TargetError, match="was reset"), watch_for_reset(target):
            line.stop()
            line.__init__(bench.runner.start(image), lambda data: data)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "received a damaged request"),
        (lambda data: data[:4] + b"\xff\xff", "received a damaged request"),
        (lambda data: Frame(data[2], 99, b"").encode(), "refused a request"),
        (lambda data: Frame(data[2] + 1, Command.HELLO, b"").encode(), "reply was lost"),
    ],
    ids=["checksum", "length", "unknown command", "sequence"],
)
def test_a_bad_request_is_an_error(change, complaint):
    with pytest.raises(TargetError, match=complaint), connect_through(change):
        pass


@pytest.mark.parametrize(
    "send",
    [
        lambda target, end: target.write(end - 1, b"ab"),
        lambda target, end: target.fill(2, 0xFFFFFFFF, 0),
        lambda target, end: target.read(end, 1),
        lambda target, end: target.call(Call(HASH, 0, end - 3, 4)),
        lambda target, end: target.call(Call(DECRYPT, 0, 0, 0)),
    ],
    ids=["write", "fill", "read", "call", "function"],
)
def test_the_target_refuses_what_it_does_not_have(send):
    with running(HASH_REF) as target:
        send(target, target.info.arena_bytes)
        with pytest.raises(TargetError, match="refused"):
            target.read(0, 1).get()


def test_another_image_is_not_taken_for_ours():
    bench = bench_for("qemu-rv32")
    expected = replace(bench.builder.build(HASH_REF), build_id="0" * 16)
    with pytest.raises(TargetError, match="runs image"), bench.connect(expected):
        pass
