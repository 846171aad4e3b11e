"""Counts what a function's callees execute under the emulator."""

from collections.abc import Iterator
from dataclasses import dataclass

import unicorn

from lwcbench.isa.emulator import Emulator

THUMB_IT, THUMB_WIDE = 0xBF, 0xE8  # in an instruction's second byte


@dataclass(frozen=True)
class Run:
    """Of the function's callees. Its own instructions and frame are left out."""

    instructions: int
    stack: int
    output: bytes
    """The program's array of that name, afterwards."""


def count(emulator: Emulator, function: str) -> Run:
    """Needs an emulator that has run nothing: a hook misses code that is already translated."""
    entry, size = emulator.symbols[function]
    own = range(entry & ~1, (entry & ~1) + size)
    pointers: list[int] = []
    conditional: list[int] = []

    def note(_engine: object, address: int, _size: int, _data: None) -> None:
        if address in own or address in conditional:
            return
        conditional[:] = _if_then_block(emulator, address)
        sp = emulator.register(emulator.convention.stack_pointer)
        pointers.extend([sp] * (1 + len(conditional)))

    emulator.engine.hook_add(unicorn.UC_HOOK_CODE, note)
    emulator.call(function)
    return Run(len(pointers), pointers[0] - min(pointers), emulator.variable("output"))


def _if_then_block(emulator: Emulator, address: int) -> Iterator[int]:
    """What a Thumb `it` governs. The CPU spends a slot on each, but Unicorn skips some."""
    mask, opcode = emulator.read(address, 2)
    address += 2
    while emulator.emulation.has_thumb and opcode == THUMB_IT and mask & 15:
        yield address
        address += 4 if emulator.read(address + 1, 1)[0] >= THUMB_WIDE else 2
        mask <<= 1
