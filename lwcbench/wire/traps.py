"""Puts a trap into words. hal/hal.h says how its cause is encoded."""

import signal
import struct
from pathlib import Path

from lwcbench.building.elf import describe_address, section_range
from lwcbench.isa.architecture import Cause, Traps
from lwcbench.isa.catalogue import ARCHITECTURES

# The sources of a cause that are no architecture's.
SIGNAL, SERVICE = 3, 4
# firmware/services.h
SERVICE_CAUSES = (
    "the assertion on line {value} failed, before pc {pc}",
    "it called exit({value}) or abort, before pc {pc}",
    "the heap has no room for {value} more bytes",
)
HEAP_FULL = struct.pack("<HH", 2, SERVICE)
# hal/linux/process.c adds this to the number of the signal.
SIGNAL_PAST_THE_STACK = 1 << 8
# An access this far below the stack is still taken for part of a frame.
LARGEST_FRAME = 256 << 10


def _signal_cause(code: int) -> Cause | None:
    past_the_stack, number = divmod(code, SIGNAL_PAST_THE_STACK)
    if number not in signal.valid_signals():
        return None
    name = (signal.strsignal(number) or "").lower()
    return Cause(f"stack overflow (see `ulimit -s`): {name}" if past_the_stack else name)


SOURCES = {each.traps.source: each.traps for each in ARCHITECTURES.values() if each.traps}
SOURCES[SIGNAL] = Traps(source=SIGNAL, cause_of=_signal_cause)


def describe_overflow(address: int, elf: Path) -> str:
    """What to put before the description of a fault at this address; empty if it is elsewhere."""
    stack = section_range(elf, ".stack")
    if 0 < stack.start - address <= LARGEST_FRAME:
        return f"stack overflow (the stack has {len(stack)} bytes): "
    return ""


def describe_trap(payload: bytes, elf: Path) -> str:
    code, source, pc, value, return_address = struct.unpack("<HH3I", payload)
    if source == SERVICE and code < len(SERVICE_CAUSES):
        return SERVICE_CAUSES[code].format(value=value, pc=describe_address(elf, pc))
    traps, cause = SOURCES.get(source, SOURCES[SIGNAL]), _cause_of(payload)
    overflow = describe_overflow(value, elf) if cause.may_be_overflow else ""
    parts = [
        f"{overflow}{cause.name} at pc {describe_address(elf, pc)}",
        f"{traps.value_name} {value:#010x}",
    ]
    if return_address:
        parts.append(f"{traps.link_name} {describe_address(elf, return_address)}")
    return ", ".join(parts)


def is_misaligned_access(payload: bytes) -> bool:
    return _cause_of(payload).is_misaligned_access


def _cause_of(payload: bytes) -> Cause:
    code, source = struct.unpack_from("<HH", payload)
    known = SOURCES[source].cause_of(code) if source in SOURCES else None
    return known or Cause(f"cause {source << 16 | code}")
