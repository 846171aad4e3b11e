"""Puts a trap into words. hal/hal.h says how each architecture encodes its cause."""

import signal
import struct
from enum import IntEnum
from pathlib import Path

from lwcbench.building.elf import describe_address, section_range


class Source(IntEnum):
    RISCV = 0
    ARMV7 = 1
    AARCH64 = 2
    SIGNAL = 3
    SERVICE = 4


# firmware/services.h
SERVICE_CAUSES = (
    "the assertion on line {value} failed, before pc {pc}",
    "it called exit({value}) or abort, before pc {pc}",
    "the heap has no room for {value} more bytes",
)
HEAP_FULL = struct.pack("<HH", 2, Source.SERVICE)


RISCV_CAUSES = {
    0: "misaligned instruction address",
    1: "instruction access fault",
    2: "illegal instruction",
    3: "breakpoint",
    4: "misaligned load",
    5: "load access fault",
    6: "misaligned store",
    7: "store access fault",
    11: "environment call",
    24: "a halt of the core",  # sim/soc.sv; the first code that is left for custom use
}
ARMV7_VECTORS = {
    1: "illegal instruction",
    2: "supervisor call",
    3: "instruction access fault",
    5: "hard fault (a misaligned access, a bad address or an illegal instruction)",  # ARMv6-M
}
ARMV7_DATA_ABORT, ARMV7_ALIGNMENT_FAULT = 4, 0x01
AARCH64_CLASSES = {
    0x00: "illegal instruction",
    0x15: "supervisor call",
    0x21: "instruction access fault",
    0x22: "misaligned instruction address",
    0x3C: "breakpoint",
}
AARCH64_DATA_ABORT, AARCH64_ALIGNMENT_FAULT = 0x25, 0x21
MISALIGNED_ACCESSES = {
    (Source.RISCV, 4),
    (Source.RISCV, 6),
    (Source.ARMV7, ARMV7_DATA_ABORT << 8 | ARMV7_ALIGNMENT_FAULT),
    (Source.AARCH64, AARCH64_DATA_ABORT << 8 | AARCH64_ALIGNMENT_FAULT),
}
DATA_ABORTS = {(Source.ARMV7, ARMV7_DATA_ABORT), (Source.AARCH64, AARCH64_DATA_ABORT)}
RISCV_ACCESS_FAULTS = {(Source.RISCV, 5), (Source.RISCV, 7)}
# hal/linux/process.c adds this to the number of the signal.
SIGNAL_PAST_THE_STACK = 1 << 8
# An access this far below the stack is still taken for part of a frame.
LARGEST_FRAME = 256 << 10


def describe_overflow(address: int, elf: Path) -> str:
    """What to put before the description of a fault at this address; empty if it is elsewhere."""
    stack = section_range(elf, ".stack")
    if 0 < stack.start - address <= LARGEST_FRAME:
        return f"stack overflow (the stack has {len(stack)} bytes): "
    return ""


def describe_trap(payload: bytes, elf: Path) -> str:
    cause, pc, value, return_address = struct.unpack("<4I", payload)
    source, code = divmod(cause, 1 << 16)
    if source == Source.SERVICE and code < len(SERVICE_CAUSES):
        return SERVICE_CAUSES[code].format(value=value, pc=describe_address(elf, pc))
    overflow = ""
    if source == Source.SIGNAL and code & SIGNAL_PAST_THE_STACK:
        overflow, code = "stack overflow (see `ulimit -s`): ", code - SIGNAL_PAST_THE_STACK
    elif (source, code) in RISCV_ACCESS_FAULTS or (source, code >> 8) in DATA_ABORTS:
        overflow = describe_overflow(value, elf)
    name = _cause_name(source, code) or f"cause {cause}"
    where = f"{overflow}{name} at pc {describe_address(elf, pc)}"
    caller = describe_address(elf, return_address)
    if source == Source.RISCV:
        return f"{where}, mtval {value:#010x}, ra {caller}"
    return f"{where}, address {value:#010x}" + (f", lr {caller}" if return_address else "")


def is_misaligned_access(payload: bytes) -> bool:
    code, source = struct.unpack_from("<HH", payload)
    return (source, code) in MISALIGNED_ACCESSES


def _cause_name(source: int, code: int) -> str | None:
    exception, status = divmod(code, 1 << 8)
    match source:
        case Source.RISCV:
            return RISCV_CAUSES.get(code)
        case Source.ARMV7 if exception == ARMV7_DATA_ABORT:
            return _data_abort(misaligned=status == ARMV7_ALIGNMENT_FAULT)
        case Source.ARMV7:
            return ARMV7_VECTORS.get(exception)
        case Source.AARCH64 if exception == AARCH64_DATA_ABORT:
            return _data_abort(misaligned=status == AARCH64_ALIGNMENT_FAULT)
        case Source.AARCH64:
            return AARCH64_CLASSES.get(exception)
        case Source.SIGNAL if code in signal.valid_signals():
            return (signal.strsignal(code) or "").lower()
    return None


def _data_abort(*, misaligned: bool) -> str:
    return "misaligned access" if misaligned else "data access fault"
