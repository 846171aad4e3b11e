"""The commands of a running image. firmware/main.c is the target's side."""

import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from lwcbench.errors import TargetError, TooBigError
from lwcbench.operations import PERMUTE, Function
from lwcbench.wire.link import Link, Request
from lwcbench.wire.protocol import MAX_PAYLOAD, Command

NULL_OFFSET = MAX_WORD = 0xFFFFFFFF
BUFFER_ALIGNMENT = 16
# The function of firmware/randomness.c, and what it can be asked.
RANDOMNESS, REPORT, SEED, ZEROS = 0x80, 0, 1, 2
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Call:
    """Pointers are offsets into the target's arena, or None for NULL."""

    function: Function
    out: int | None
    input: int | None
    input_length: int
    ad: int | None = None
    ad_length: int = 0
    nsec: int | None = None
    nonce: int | None = None
    key: int | None = None
    out_length: int = 0
    """Only for XOF and CXOF. The latter takes `ad` as its customization string."""
    tag: int | None = None
    """Only for the verifier of a MAC, which has no output."""

    @classmethod
    def permute(cls, state: int, state_bytes: int, rounds: int, times: int) -> "Call":
        return cls(PERMUTE, state, None, rounds, ad_length=times, out_length=state_bytes)

    def verified_by(self, verifier: Function, length: int, out: int) -> "Call":
        """The call that checks the `length` bytes that this one has written."""
        if verifier.takes("tag"):
            return replace(self, function=verifier, out=None, tag=self.out)
        return replace(self, function=verifier, out=out, input=self.out, input_length=length)

    def __str__(self) -> str:
        if self.function is PERMUTE:
            return f"{self.ad_length} permutations of {self.input_length} rounds"
        ad = f" with {self.ad_length} of associated data" if self.ad_length else ""
        out = f" into {self.out_length}" if self.out_length else ""
        return f"{self.function.action} of {self.input_length} bytes{ad}{out}"


class Settling(NamedTuple):
    """A request makes its call at least twice, and until one of these is reached."""

    alike: int
    """Equal counts in a row."""
    most_calls: int
    most_seconds: float = 1.0
    """Of the target's clock, if it reports one. This keeps a slow call within the timeout."""
    cold: bool = False
    """Each call but the first finds nothing of the implementation in the instruction cache."""


class Outcome(NamedTuple):
    status: int
    out_length: int
    ticks: int
    """From before the call to after it, the timer's own cost included."""
    stack_bytes: int


class Settled(NamedTuple):
    last: Outcome
    change: int
    """By how many ticks it differs from the call before."""


class Info(NamedTuple):
    arena_bytes: int
    key_bytes: int
    nsec_bytes: int
    nonce_bytes: int
    tag_bytes: int
    """For a hash, the digest."""
    clock_hz: int
    """As the HAL set it; 0 on a simulator without one."""
    extendable: int
    """Whether there is a function for output of any length."""
    message_limit: int
    """The longest message that it takes; 0 for no limit."""
    build_id: bytes

    def at_most(self, message_length: int) -> int:
        return min(message_length, self.message_limit or message_length)


@dataclass(frozen=True, slots=True)
class Pending(Generic[T]):
    """A reply that may not have come yet. Queue many before the first `get` to pipeline them."""

    get: Callable[[], T]


class Target:
    """Commands run in the order given."""

    def __init__(self, link: Link, build_id: str) -> None:
        self._link = link
        self.ticks_spent = 0
        """By the calls whose outcome has been fetched."""
        hello = link.wait(link.submit(Command.HELLO, b"", "start-up"))
        self.info = Info(*struct.unpack("<8I16s", hello))
        if self.info.build_id != build_id.encode():
            running = self.info.build_id.decode(errors="replace")
            raise TargetError(f"the target runs image {running}, not {build_id}")

    def allow(self, seconds: float) -> None:
        """Lets a request take this long, if the timeout is shorter."""
        self._link.extend_timeout(seconds)

    def allow_misaligned(self) -> None:
        """Turns off the trap on a misaligned access, on a platform that can."""
        self._link.submit(Command.ALLOW_MISALIGNED, b"", "a request to allow misaligned accesses")

    def allocate(self, *lengths: int) -> list[int]:
        """Offsets for aligned buffers of these lengths, from the start of the arena."""
        offsets, end = [], 0
        for length in lengths:
            offsets.append(end)
            end += length + -length % BUFFER_ALIGNMENT
        if end > self.info.arena_bytes:
            raise TooBigError(
                f"the buffers need {end} bytes of RAM and {self.info.arena_bytes} are free"
            )
        return offsets

    def write(self, offset: int, data: bytes) -> None:
        step = MAX_PAYLOAD - 4
        for start in range(0, len(data), step):
            payload = _words(offset + start) + data[start : start + step]
            self._link.submit(Command.WRITE, payload, "a write to memory")

    def fill(self, offset: int, length: int, byte: int) -> None:
        self._link.submit(Command.FILL, _words(offset, length, byte), "a write to memory")

    def read(self, offset: int, length: int) -> Pending[bytes]:
        parts = [
            self._link.submit(
                Command.READ,
                _words(offset + start, min(MAX_PAYLOAD, length - start)),
                "a read of memory",
            )
            for start in range(0, length, MAX_PAYLOAD)
        ]
        return Pending(lambda: b"".join(map(self._link.wait, parts)))

    def call(
        self, call: Call, *, empty: bool = False, stack: bool = False, batch: int = 1
    ) -> Pending[Outcome]:
        """With `empty`, calls an empty function in its place. With `stack`, measures the depth.

        The call is made `batch` times, and the ticks are their sum.
        """
        payload = _call_payload(call, empty | stack << 1 | (batch - 1) << 8)
        request = self._link.submit(Command.CALL, payload, call)
        return Pending(lambda: self._outcome(self._link.wait(request)))

    def settle(self, call: Call, until: Settling, *, empty: bool = False) -> Pending[Settled]:
        """Repeats the call within one request. Its output is cleared between the calls."""
        most_ticks = min(round(until.most_seconds * self.info.clock_hz) or MAX_WORD, MAX_WORD)
        payload = _call_payload(call, empty | until.cold << 2)
        payload += _words(until.alike, until.most_calls, most_ticks)
        request = self._link.submit(Command.CALL, payload, call)

        def settled() -> Settled:
            last, previous_ticks = struct.unpack("<24sQ", self._link.wait(request))
            outcome = self._outcome(last)
            return Settled(outcome, abs(outcome.ticks - previous_ticks))

        return Pending(settled)

    def checksum_round(
        self, number: int, max_length: int, *, aligned_only: bool = False
    ) -> Pending[tuple[int, bytes]]:
        """The round's result code and the checksum so far. Round 0 starts afresh."""
        payload = _words(number, max_length, aligned_only)
        request = self._link.submit(Command.CHECKSUM_ROUND, payload, "the self-test")
        return Pending(lambda: struct.unpack("<I32s", self._link.wait(request)))

    def seed_randomness(self, seed: int, *, zeros: bool = False) -> None:
        """Starts `randombytes` anew from 64 bits. Only for an image that serves it."""
        self._randomness(ZEROS if zeros else SEED, seed)

    def most_random_bytes(self) -> int:
        """That one call has drawn since the seed."""
        return self._outcome(self._link.wait(self._randomness(REPORT))).out_length

    def _randomness(self, request: int, seed: int = 0) -> Request:
        payload = _words(RANDOMNESS, 0, seed & MAX_WORD, seed >> 32, *[NULL_OFFSET] * 6, request)
        return self._link.submit(Command.CALL, payload, "a request about randombytes")

    def _outcome(self, reply: bytes) -> Outcome:
        outcome = Outcome(*struct.unpack("<iQQI", reply))
        self.ticks_spent += outcome.ticks
        return outcome


def _call_payload(call: Call, flags: int) -> bytes:
    first = call.tag if call.function.takes("tag") else call.out
    pointers = (first, call.input, call.ad, call.nsec, call.nonce, call.key)
    return _words(
        call.function.number,
        flags,
        call.input_length,
        call.ad_length,
        *(NULL_OFFSET if pointer is None else pointer for pointer in pointers),
        call.out_length,
    )


def _words(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)
