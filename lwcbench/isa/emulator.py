"""Loads a linked program into Unicorn, and calls its functions."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import unicorn
from unicorn.unicorn_py3.unicorn import Uc, UcError  # mypy would take the ones for Python 2

from lwcbench.errors import TrapError, UnsuitedError
from lwcbench.isa.architecture import Architecture
from lwcbench.isa.machine import Machine

PAGE_BYTES = 4096
TRANSLATION_BYTES = 16 << 20
# Far from every program, from each other, and from what a Cortex-M reserves.
RETURN_ADDRESS, FIRST_BUFFER = 0x6800_0000, 0x7800_0000
DEFAULT_STACK = range(0x7000_0000, 0x7004_0000)


class IllegalInstructionError(TrapError):
    """The emulated CPU lacks the instruction, or raised an exception on it."""


class Emulator(Machine):
    """Only the program's pages and the stack are mapped at first."""

    def __init__(self, elf: Path, architecture: Architecture, stack: range = DEFAULT_STACK) -> None:
        if not (emulation := architecture.emulation):
            raise UnsuitedError(f"Unicorn does not emulate {architecture}")
        super().__init__(elf, architecture.convention, stack)
        self.emulation = emulation
        self._constants = import_module(f"unicorn.{emulation.cpu.lower()}_const")
        self.register_ids = [self._id_of(name) for name in self.convention.registers]
        self.engine = Uc(
            getattr(unicorn, f"UC_ARCH_{emulation.cpu}"),
            sum(getattr(unicorn, f"UC_MODE_{mode}") for mode in emulation.modes),
            getattr(self._constants, f"UC_CPU_{emulation.model}"),
        )
        self.engine.ctl_set_tcg_buffer_size(TRANSLATION_BYTES)
        self._pages: set[int] = set()
        self._next_buffer = FIRST_BUFFER

        self.map(stack)
        self.map(range(RETURN_ADDRESS, RETURN_ADDRESS + PAGE_BYTES))
        for address, data in self.segments.items():
            self.map(range(address, address + len(data)))
            self.write(address, data)
        for name, value in emulation.controls.items():
            self.engine.reg_write(self._id_of(name), value)
        for name, symbol in emulation.linker_registers.items():
            if symbol in self.symbols:
                self.engine.reg_write(self._id_of(name), self.symbols[symbol].address)

    def map(self, region: range) -> None:
        """Adds the pages that hold these addresses and are not there yet, filled with zeros."""
        runs: list[list[int]] = []
        for page in range(region.start - region.start % PAGE_BYTES, region.stop, PAGE_BYTES):
            if page in self._pages:
                continue
            if not runs or runs[-1][-1] != page - PAGE_BYTES:
                runs.append([])
            runs[-1].append(page)
        for run in runs:
            self.engine.mem_map(run[0], len(run) * PAGE_BYTES)
            self._pages.update(run)

    def allocate(self, data: bytes) -> int:
        """The address of a new buffer that holds the data, aligned to 16 bytes."""
        address = self._next_buffer
        self._next_buffer += len(data) + 16 - len(data) % 16
        self.map(range(address, self._next_buffer))
        self.write(address, data)
        return address

    def read(self, address: int, length: int) -> bytes:
        return bytes(self.engine.mem_read(address, length))

    def write(self, address: int, data: bytes) -> None:
        self.engine.mem_write(address, data)

    def clear_registers(self) -> None:
        """All but those that the linker relies on."""
        kept = {self._id_of(name) for name in self.emulation.linker_registers}
        for each in set(self.register_ids) - kept:
            self.engine.reg_write(each, 0)

    @property
    def pc(self) -> int:
        return int(self.engine.reg_read(self._id_of(self.emulation.program_counter)))

    def register(self, number: int) -> int:
        return int(self.engine.reg_read(self.register_ids[number]))

    def set_register(self, number: int, value: int) -> None:
        self.engine.reg_write(self.register_ids[number], value)

    def pass_arguments(self, arguments: Sequence[int]) -> None:
        super().pass_arguments(arguments)
        if self.convention.return_address is not None:
            thumb = "THUMB" in self.emulation.modes
            self.set_register(self.convention.return_address, RETURN_ADDRESS | thumb)

    def run(self, function: str, limit: int = 0) -> bool:
        convention = self.convention
        if convention.return_address is None:
            sp = self.callers_sp - convention.pointer_bytes
            self.write(sp, RETURN_ADDRESS.to_bytes(convention.pointer_bytes, "little"))
            self.set_register(convention.stack_pointer, sp)
        try:
            self.engine.emu_start(self.symbols[function].address, RETURN_ADDRESS, count=limit)
        except UcError as error:
            illegal = error.errno in (unicorn.UC_ERR_INSN_INVALID, unicorn.UC_ERR_EXCEPTION)
            kind = IllegalInstructionError if illegal else TrapError
            raise kind(f"{function} stopped near pc {self.pc:#x}: {error}") from None
        return self.pc == RETURN_ADDRESS

    def _id_of(self, register: str) -> int:
        return int(getattr(self._constants, f"UC_{self.emulation.cpu}_REG_{register.upper()}"))
