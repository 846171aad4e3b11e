"""Pairs requests with replies, and explains why a reply did not come."""

import re
import struct
import time
from collections import deque
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from lwcbench.elf import describe_address
from lwcbench.errors import TargetError
from lwcbench.protocol import Command, Frame, FrameDecoder, Reply
from lwcbench.streams import Stream

DEFAULT_TIMEOUT = 30.0
POLL_SECONDS = 0.1
TRAP_CAUSES = {
    0: "misaligned instruction address",
    1: "instruction access fault",
    2: "illegal instruction",
    3: "breakpoint",
    4: "misaligned load",
    5: "load access fault",
    6: "misaligned store",
    7: "store access fault",
    11: "environment call",
}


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

    def submit(self, command: Command, payload: bytes, purpose: object) -> Request:
        self._sequence = (self._sequence + 1) % 256
        request = Request(self._sequence, Frame(self._sequence, command, payload).encode(), purpose)
        self._queued.append(request)
        return request

    def wait(self, request: Request) -> bytes:
        while request.reply is None:
            self._send()
            for frame in self._receive():
                self._accept(frame)
        return request.reply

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
            self._stream.write(bytes(data))

    def _receive(self) -> list[Frame]:
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            if self._cancel.is_set():
                raise CancelledError
            try:
                if frames := self._decoder.feed(self._stream.read(POLL_SECONDS)):
                    return frames
            except EOFError:
                raise self._failure("the target stopped", self._last_words()) from None
        silence = f"no answer in {self._timeout:g} s (--timeout allows more)"
        raise self._failure("the target hung", silence, self._last_words())

    def _accept(self, frame: Frame) -> None:
        if frame.code == Reply.TRAPPED:
            raise self._failure("the target trapped", self._describe_trap(frame.payload))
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

    def _describe_trap(self, payload: bytes) -> str:
        cause, pc, value, return_address = struct.unpack("<4I", payload)
        return (
            f"{TRAP_CAUSES.get(cause, f'cause {cause}')} at pc {describe_address(self._elf, pc)}, "
            f"mtval {value:#010x}, ra {describe_address(self._elf, return_address)}"
        )

    def _last_words(self) -> str:
        return re.sub(
            r"(?<=pc )0x[0-9a-f]+",
            lambda match: describe_address(self._elf, int(match[0], 16)),
            self._stream.stop(),
        )
