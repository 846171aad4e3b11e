"""Each fault does what its name says, and a virtual board is a well-behaved process."""

import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from lwcbench.boards.virtual import VirtualBoard, build_board
from lwcbench.errors import BenchError
from lwcbench.wire.protocol import Command, Frame, FrameDecoder, Reply
from tests.support.specimens import HASH_REF
from tests.support.virtual_boards import CHIPS, REV_B, RVSTAR, openocd, virtual_bench, wait_until

HELLO = Frame(1, Command.HELLO, b"").encode()
QUIET_SECONDS = 0.3


class Conversation:
    """Bare hellos to a board whose image is up."""

    def __init__(self, board, stream):
        self.board, self._stream = board, stream
        self.answer = self.hello(until=lambda heard: FrameDecoder().feed(heard))

    def hello(self, until=bool):
        """All that comes back, from when `until` holds to when the line falls quiet."""
        self._stream.write(HELLO)
        heard = bytearray()

        def enough():
            heard.extend(self._stream.read(0.05))
            return until(bytes(heard))

        wait_until(enough)
        while more := self._stream.read(QUIET_SECONDS):
            heard += more
        return bytes(heard)

    def restart(self):
        openocd(self.board, RVSTAR, "board_restart")
        wait_until(lambda: self.board.status()["core_hertz"] == 108_000_000)


@contextmanager
def conversation(tmp_path, board=RVSTAR):
    with virtual_bench(tmp_path, board) as bench:
        image = bench.builder.build(HASH_REF)
        stream = bench.runner.start(image)
        with bench.connect(image, stream):
            yield Conversation(bench.runner.board, stream)


def test_silence_lasts_until_the_next_reset(tmp_path):
    with conversation(tmp_path) as talk:
        talk.board.inject("silent@5")
        assert talk.hello() == talk.answer[:5]
        assert talk.hello(until=lambda heard: True) == b""
        talk.restart()
        assert talk.hello() == talk.answer


def test_garbling_strikes_once_or_after_every_reset(tmp_path):
    def garbled_positions():
        pairs = zip(talk.hello(), talk.answer, strict=True)
        return [position for position, (got, sent) in enumerate(pairs) if got != sent]

    with conversation(tmp_path) as talk:
        talk.board.inject("garble@7")
        talk.board.inject("garble@9:always")
        assert garbled_positions() == [7, 9]
        assert garbled_positions() == []
        talk.restart()
        assert garbled_positions() == [9]


def test_a_byte_towards_the_board_can_be_garbled(tmp_path):
    with conversation(tmp_path) as talk:
        talk.board.inject(f"garble-in@{len(HELLO) - 1}")
        (reply,) = FrameDecoder().feed(talk.hello())
        assert reply.code == Reply.DAMAGED
        assert talk.hello() == talk.answer


def test_a_reset_cuts_a_reply_short_and_restarts_the_image(tmp_path):
    with conversation(tmp_path) as talk:
        before = talk.board.status()["resets"]
        talk.board.inject("reset@5")
        assert talk.hello() == talk.answer[:5]
        assert talk.board.status()["resets"] == before + 1
        assert talk.hello() == talk.answer


def test_unplugging_takes_away_both_ports(tmp_path):
    with conversation(tmp_path) as talk:
        talk.board.inject("unplug@5")
        with pytest.raises(EOFError):
            talk.hello()
        assert talk.board.status()["flash_writes"] > 0
        assert not Path(talk.board.uart).exists()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", talk.board.probe_port))


@pytest.mark.parametrize(
    ("board", "fault", "hertz"),
    [
        (RVSTAR, "no-crystal", 8_000_000),
        (RVSTAR, "no-pll", 8_000_000),
        (REV_B, "no-crystal", 17_940_000),
        (REV_B, "no-pll", 16_000_000),
    ],
)
@pytest.mark.full
def test_the_hal_falls_back_to_a_clock_that_runs(board, fault, hertz, tmp_path, monkeypatch):
    monkeypatch.setenv("LWCBENCH_VIRTUAL_FAULTS", fault)
    with (
        virtual_bench(tmp_path, board) as bench,
        bench.connect(bench.builder.build(HASH_REF)) as target,
    ):
        assert bench.runner.board.status()["core_hertz"] == hertz
        assert target.info.clock_hz == pytest.approx(hertz, rel=0.01)


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.full
def test_firmware_that_waits_for_the_host_is_not_run_flat_out(board, tmp_path):
    with conversation(tmp_path, board) as talk:
        before = talk.board.status()["instructions"]
        assert talk.hello() == talk.answer
        assert 0 < talk.board.status()["instructions"] - before < 20_000


@pytest.mark.parametrize("chip", CHIPS.values())
def test_a_board_ends_with_its_input(chip):
    result = subprocess.run([build_board(), chip], input=b"", capture_output=True, timeout=30)
    assert (result.returncode, result.stderr) == (0, b"")


def test_misuse_is_explained():
    with pytest.raises(BenchError, match="no virtual chip 'fe310'"):
        VirtualBoard("fe310")
    with pytest.raises(BenchError, match="no fault 'silent@'"):
        VirtualBoard("gd32vf103", ["silent@"])
    board = VirtualBoard("gd32vf103")
    board.stop()
    board.stop()
    with pytest.raises(BenchError, match="has been stopped"):
        board.status()
