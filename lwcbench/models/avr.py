"""Loads a linked program into simavr, and calls its functions."""

import ctypes
import weakref
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.native import SHARED_LIBRARY, build_with_simavr
from lwcbench.errors import BenchError, TrapError
from lwcbench.isa.avr import AVR_GCC
from lwcbench.isa.machine import Machine
from lwcbench.models.log import CYCLE, MOST_CYCLES
from lwcbench.models.sources import AVR_CALLS, read_sources

RAM = AVR_GCC.data_base
SPL = RAM + 0x5D


class AvrMachine(Machine):
    """By default the stack is all the RAM that the program's variables leave."""

    caller_bytes = 48

    def __init__(self, elf: Path, chip: str, stack: range | None = None) -> None:
        if not (handle := _library().machine_open(chip.encode())):
            raise BenchError(f"simavr has no {chip}")
        self._handle = ctypes.c_void_p(handle)
        weakref.finalize(self, _library().machine_free, self._handle)
        super().__init__(elf, AVR_GCC, range(0))
        for address, data in self.segments.items():
            self.write(address, data)
        used = max(address + len(data) for address, data in self.segments.items())
        self.stack = stack or range(
            max(used, RAM + 0x200), _library().machine_ram_end(self._handle)
        )

    def read(self, address: int, length: int) -> bytes:
        return ctypes.string_at(_library().machine_memory(self._handle, address), length)

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(_library().machine_memory(self._handle, address), data, len(data))

    def register(self, number: int) -> int:
        """The stack pointer reads as on other CPUs: the lowest address in use."""
        if number == self.convention.stack_pointer:
            return RAM + int.from_bytes(self.read(SPL, 2), "little") + 1
        return int.from_bytes(self.read(*self._place_of(number)), "little")

    def set_register(self, number: int, value: int) -> None:
        if number == self.convention.stack_pointer:
            self.write(SPL, ((value - 1) % (1 << 16)).to_bytes(2, "little"))
        else:
            address, size = self._place_of(number)
            self.write(address, value.to_bytes(size, "little"))

    def pass_arguments(self, arguments: Sequence[int]) -> None:
        super().pass_arguments(arguments)
        self.set_register(self.convention.registers.index("r1"), 0)

    def run(self, function: str, limit: int = 0) -> bool:
        most_entries = ctypes.c_size_t(min(limit or MOST_CYCLES, MOST_CYCLES))
        result = _library().machine_call(self._handle, self.symbols[function].address, most_entries)
        if result < 0:
            raise TrapError(f"{function} stopped near pc {int(self.take()['pc'][-1]):#x}")
        return bool(result)

    @property
    def cycles(self) -> int:
        """Of all calls so far."""
        return int(_library().machine_cycles(self._handle))

    def take(self) -> NDArray[np.void]:
        """The log of the last call."""
        entries = np.empty(_library().log_length(self._handle), dtype=CYCLE)
        _library().log_take(self._handle, ctypes.c_void_p(entries.ctypes.data))
        return entries

    def _place_of(self, number: int) -> tuple[int, int]:
        """simavr keeps the registers at the start of RAM."""
        name = self.convention.registers[number]
        return RAM + int(name.rpartition("r")[2]), self.convention.bytes_in(number)


@cache
def _library() -> ctypes.CDLL:
    path = build_with_simavr(read_sources(AVR_CALLS), "avr_calls.so", *SHARED_LIBRARY)
    library = ctypes.CDLL(str(path))
    library.machine_open.restype = library.machine_memory.restype = ctypes.c_void_p
    library.machine_cycles.restype = ctypes.c_uint64
    library.log_length.restype = ctypes.c_size_t
    return library
