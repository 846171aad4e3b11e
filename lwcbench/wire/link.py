"""Pairs requests with replies, and explains why a reply did not come."""

import re
import time
from collections import deque
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from lwcbench.building.elf import describe_address
from lwcbench.errors import HangError, MisalignedError, TargetError, TooBigError, TrapError
from lwcbench.wire.protocol import Command, Frame, FrameDecoder, Reply
from lwcbench.wire.streams import Stream
from lwcbench.wire.traps import HEAP_FULL, describe_overflow, describe_trap, is_misaligned_access

DEFAULT_TIMEOUT = 30.0
POLL_SECONDS = 0.1
FIRST_HELLO_SECONDS, SLOWEST_HELLO_SECONDS = 0.2, 1.0
# A target sends a reply in one go, so a pause this long after part of one means it is damaged.
REPLY_GAP_SECONDS = 3.0
# How sim/harness.cpp reports an access to no memory, which does not trap on every core.
BUS_FAULT = re.compile(r"bus fault: (?:load from|store to) (0x[0-9a-f]+)")


@dataclass(slots=True)
class Request:
    sequence: int
    encoded: bytes
    purpose: object
    """Its text completes "during ..." in an error."""
    reply: bytes | None = None


class Link:
    """Requests are queued, and sent as far ahead of their replies as the stream allows."""

    def __init__(
        self,
        stream: Stream,
        elf: Path,
        timeout: float = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> None:
        self._stream = stream
        self._elf = elf
        self._timeout = timeout
        self._cancel = cancel or Event()
        self._decoder = FrameDecoder()
        self._sequence = 0
        self._queued: deque[Request] = deque()
        self._sent: deque[Request] = deque()
        self._bytes_sent = 0
        self._booted = not stream.boot_seconds
        self.has_quoted_runner = False

    def submit(self, command: Command, payload: bytes, purpose: object) -> Request:
        sequence = self._next_sequence()
        request = Request(sequence, Frame(sequence, command, payload).encode(), purpose)
        self._queued.append(request)
        return request

    def wait(self, request: Request) -> bytes:
        if not self._booted:
            self._await_boot()
            self._booted = True
        while request.reply is None:
            self._send()
            for frame in self._receive():
                self._accept(frame)
        return request.reply

    def _next_sequence(self) -> int:
        self._sequence = (self._sequence + 1) % 256
        return self._sequence

    def _await_boot(self) -> None:
        """Repeats hello, because what is sent before the firmware's UART is up is lost.

        Only an answer to the latest hello counts: then no other is on its way or half received.
        """
        patience, heard = FIRST_HELLO_SECONDS, b""
        deadline = time.monotonic() + self._stream.boot_seconds
        while time.monotonic() < deadline:
            sequence = self._next_sequence()
            self._decoder = FrameDecoder()  # Chatter can pose as the start of a long frame.
            self._write(Frame(sequence, Command.HELLO, b"").encode())
            repeat_at = time.monotonic() + patience
            while time.monotonic() < repeat_at:
                data = self._read()
                heard += data
                for frame in self._decoder.feed(data):
                    if frame.code == Reply.TRAPPED:
                        raise self._trap(frame)
                    if (frame.sequence, frame.code) == (sequence, Reply.DONE):
                        return
                    if frame.code == Reply.DONE:  # A late answer: the line is slow, not dead.
                        patience *= 2
            patience = max(patience, min(patience * 1.5, SLOWEST_HELLO_SECONDS))
        silence = f"no answer to hello in {self._stream.boot_seconds:g} s"
        noise = f"{len(heard)} other bytes came, ending in {heard[-40:]!r}" if heard else ""
        raise self._failure("the image did not start", silence, noise, self._last_words())

    def _send(self) -> None:
        data = bytearray()
        while self._queued:
            size = len(self._queued[0].encoded)
            if self._sent and self._bytes_sent + size > self._stream.window:
                break
            self._sent.append(self._queued.popleft())
            self._bytes_sent += size
            data += self._sent[-1].encoded
        if data:
            self._write(bytes(data))

    def extend_timeout(self, seconds: float) -> None:
        self._timeout = max(self._timeout, seconds)

    def _receive(self) -> list[Frame]:
        deadline = time.monotonic() + self._timeout
        last_heard = None
        while time.monotonic() < deadline:
            if data := self._read():
                if frames := self._decoder.feed(data):
                    return frames
                # A pipelined stream may pause in the middle of a reply, when its buffer fills.
                last_heard = None if self._stream.window else time.monotonic()
            elif last_heard and time.monotonic() - last_heard > REPLY_GAP_SECONDS:
                break
        if last_heard:
            raise self._failure("a reply was garbled or cut short", self._last_words())
        silence = f"no answer in {self._timeout:g} s (--timeout allows more)"
        raise HangError(*self._failure("the target hung", silence, self._last_words()).args)

    def _read(self) -> bytes:
        if self._cancel.is_set():
            raise CancelledError
        try:
            return self._stream.read(POLL_SECONDS)
        except EOFError as error:
            raise self._failure("the target stopped", str(error), self._last_words()) from None

    def _write(self, data: bytes) -> None:
        try:
            self._stream.write(data)
        except (EOFError, OSError) as error:
            raise self._failure("the target stopped", str(error), self._last_words()) from None

    def _accept(self, frame: Frame) -> None:
        if frame.code == Reply.TRAPPED:
            raise self._trap(frame)
        if frame.code == Reply.DAMAGED:
            raise self._failure("the target received a damaged request")
        if not self._sent or frame.sequence != self._sent[0].sequence:
            raise self._failure("a reply was lost or damaged")
        if frame.code != Reply.DONE:
            raise self._failure("the target refused a request")
        request = self._sent.popleft()
        self._bytes_sent -= len(request.encoded)
        request.reply = frame.payload

    def _failure(self, event: str, *details: str) -> TargetError:
        during = f" during {self._sent[0].purpose}" if self._sent else ""
        explanation = "; ".join(filter(None, details))
        return TargetError(event + during + (f": {explanation}" if explanation else ""))

    def _trap(self, frame: Frame) -> TrapError | TooBigError:
        if frame.payload.startswith(HEAP_FULL):
            return TooBigError(*self._failure(describe_trap(frame.payload, self._elf)).args)
        kind = MisalignedError if is_misaligned_access(frame.payload) else TrapError
        return kind(
            *self._failure("the target trapped", describe_trap(frame.payload, self._elf)).args
        )

    def _last_words(self) -> str:
        self.has_quoted_runner = True
        words = re.sub(
            r"(?<=pc )0x[0-9a-f]+",
            lambda match: describe_address(self._elf, int(match[0], 16)),
            self._stream.stop(),
        )
        fault = BUS_FAULT.search(words)
        return (describe_overflow(int(fault[1], 16), self._elf) if fault else "") + words
