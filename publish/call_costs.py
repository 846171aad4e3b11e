"""What a function's callees cost under an emulator."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import unicorn

from lwcbench.isa.architecture import Architecture
from lwcbench.isa.emulator import Emulator
from lwcbench.models.avr import AvrMachine
from lwcbench.models.cortex_m import CycleMeter
from lwcbench.models.log import RETIRING

THUMB_IT, THUMB_WIDE = 0xBF, 0xE8  # in an instruction's second byte


@dataclass(frozen=True)
class Run:
    """Of the function's callees. Its own instructions and frame are left out."""

    instructions: int
    stack: int
    output: bytes
    """The program's array of that name, afterwards."""
    cycles: int
    """Modelled, with the function's own. 0 without a model."""


def cost_of(program: Path, function: str, architecture: Architecture, model: str) -> Run:
    if not architecture.emulation:
        return _on_avr(AvrMachine(program, model), function)
    emulator = Emulator(program, architecture)
    meter = CycleMeter(emulator, model) if model else None
    pointers = _stack_pointers(emulator, function)
    stack, cycles = pointers[0] - min(pointers), meter.cycles if meter else 0
    return Run(len(pointers), stack, emulator.variable("output"), cycles)


def _on_avr(machine: AvrMachine, function: str) -> Run:
    machine.call(function)
    log, (entry, size) = machine.take(), machine.symbols[function]
    log = log[(log["pc"] < entry) | (log["pc"] >= entry + size)]
    instructions = int((log["flags"] & RETIRING).astype(bool).sum())
    stack = int(log["sp"][0] - log["sp"].min())
    return Run(instructions, stack, machine.variable("output"), machine.cycles)


def _stack_pointers(emulator: Emulator, function: str) -> list[int]:
    """At each instruction. A hook misses code that is translated, so nothing may have run yet."""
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
    return pointers


def _if_then_block(emulator: Emulator, address: int) -> Iterator[int]:
    """What a Thumb `it` governs. The CPU spends a slot on each, but Unicorn skips some."""
    mask, opcode = emulator.read(address, 2)
    address += 2
    while emulator.emulation.has_thumb and opcode == THUMB_IT and mask & 15:
        yield address
        address += 4 if emulator.read(address + 1, 1)[0] >= THUMB_WIDE else 2
        mask <<= 1
