"""The byte stream through a debugger. hal/debugger/link.c is the target's side."""

import re
import struct
import time
from collections.abc import Callable

from lwcbench.boards.chip import Chip, bytes_of, write_command
from lwcbench.building.elf import symbol_addresses
from lwcbench.building.images import Image
from lwcbench.errors import CounterError, TargetError

HEADER = struct.Struct("<II")
WAITS_FOR_INPUT = 1 << 31
# OpenOCD's releases spell this register's name differently.
XPSR_NUMBER, THUMB_STATE = 16, 1 << 24
# By how much an uncalibrated oscillator may exceed its nominal rate.
CLOCK_MARGIN = 2


class MailboxStream:
    """One run of one image, which the chip holds already."""

    # The requests wait here until the firmware asks for them.
    window = 1 << 16
    boot_seconds = 0.0

    def __init__(
        self, chip: Chip, image: Image, architecture: str, keep_log: Callable[[], str]
    ) -> None:
        self._chip = chip
        self._keep_log = keep_log
        self._symbols = dict(symbol_addresses(image.elf))
        self._unsent = bytearray()
        self._stops = 0
        self._waits_for_input = False
        self._running_since: float | None = None
        self._last_words: str | None = None
        self._resume_at = self._symbols["hal_reset"]
        if architecture == "cortex_m":
            stack = self._symbols["hal_stack_top"]
            chip.console.run(f"reg sp {stack:#x}; reg {XPSR_NUMBER} {THUMB_STATE:#x}")
        # An earlier run's count must not pass for this one's.
        chip.write_ram(self._symbols["hal_output"], bytes(HEADER.size))

    def write(self, data: bytes) -> None:
        self._unsent += data

    def read(self, timeout: float) -> bytes:
        try:
            return self._exchange(timeout)
        except TargetError as error:
            raise EOFError(str(error) or "OpenOCD lost the chip. Was the cable pulled?") from error

    def stop(self) -> str:
        if self._last_words is None:
            self._chip.release()
            self._last_words = self._keep_log().strip()
        return self._last_words

    def _exchange(self, timeout: float) -> bytes:
        commands = []
        if self._running_since is None:
            if self._waits_for_input:
                commands.append(self._next_input())
            commands.append(f"resume {self._resume_at & ~1:#x}")
            self._resume_at = self._symbols["hal_resume"]
            self._running_since = time.monotonic()
        output, size = self._symbols["hal_output"], self._chip.config.mailbox_bytes
        commands.append(f"lwcbench_collect {output:#x} {size} {round(1000 * timeout)}")
        if not (words := self._chip.console.run("; ".join(commands))):
            return b""
        self._rule_out_a_wrap(time.monotonic() - self._running_since)
        self._running_since = None
        return self._unpack(bytes_of(words))

    def _next_input(self) -> str:
        if not self._unsent:
            raise TargetError("it has no more to say, so a request or a reply was garbled")
        data = bytes(self._unsent[: self._chip.config.mailbox_bytes])
        del self._unsent[: len(data)]
        return write_command(self._symbols["hal_input"], struct.pack("<I", len(data)) + data)

    def _unpack(self, mailbox: bytes) -> bytes:
        stops, length_and_flag = HEADER.unpack_from(mailbox)
        self._stops += 1
        if stops != self._stops:
            pc = re.findall(r"0x[0-9a-f]+", self._chip.console.run("reg pc"))[-1]
            raise TargetError(f"it was reset, or met a breakpoint of its own, and is at pc {pc}")
        self._waits_for_input = bool(length_and_flag & WAITS_FOR_INPUT)
        return mailbox[HEADER.size :][: length_and_flag & ~WAITS_FOR_INPUT]

    def _rule_out_a_wrap(self, seconds: float) -> None:
        """No call can have lasted longer than the core ran."""
        config = self._chip.config
        limit = (1 << 32) / (CLOCK_MARGIN * config.clock_hz)
        if config.wraps_unseen and seconds > limit:
            raise CounterError(
                f"the core ran for {seconds:.0f} s in one go, and its counter of 32 bits may wrap "
                f"after {limit:.0f} s"
            )
