"""Loads a linked program into Unicorn, and calls its functions."""

import ctypes
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import unicorn
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection
from unicorn.unicorn_py3.unicorn import Uc, UcError  # mypy would take the ones for Python 2

from lwcbench.errors import HangError, TrapError, UnsuitedError
from lwcbench.isa.architecture import Architecture
from lwcbench.isa.conventions import InRegister
from lwcbench.operations import CType

PAGE_BYTES = 4096
TRANSLATION_BYTES = 16 << 20
MOST_INSTRUCTIONS = 100_000_000
# Far from every program, from each other, and from what a Cortex-M reserves.
RETURN_ADDRESS, FIRST_BUFFER = 0x6800_0000, 0x7800_0000
DEFAULT_STACK = range(0x7000_0000, 0x7004_0000)
# The top of the stack is the caller's frame, which starts with the arguments.
CALLER_BYTES = 256


class LongLong(int):
    """An argument of 64 bits. A plain int stands for a pointer, a size_t or an int."""


class Symbol(NamedTuple):
    address: int
    """That of a Thumb function is odd."""
    size: int


class IllegalInstructionError(TrapError):
    """The emulated CPU lacks the instruction, or raised an exception on it."""


class Emulator:
    """Only the program's pages and the stack are mapped at first. Registers go by number."""

    def __init__(self, elf: Path, architecture: Architecture, stack: range = DEFAULT_STACK) -> None:
        if not (emulation := architecture.emulation):
            raise UnsuitedError(f"Unicorn does not emulate {architecture}")
        self.convention, self.emulation, self.stack = architecture.convention, emulation, stack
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

        self.segments, self.symbols = _read(elf)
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

    def variable(self, name: str) -> bytes:
        return self.read(*self.symbols[name])

    @property
    def callers_sp(self) -> int:
        """The stack pointer before and after each call."""
        return self.stack.stop - CALLER_BYTES

    def used_stack(self) -> bytes:
        """What calls have left below the caller's frame, from the lowest byte that is not zero."""
        return self.read(self.stack.start, self.callers_sp - self.stack.start).lstrip(b"\0")

    def clear_stack(self) -> None:
        self.write(self.stack.start, bytes(len(self.stack)))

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

    def registers(self) -> list[int]:
        return [self.engine.reg_read(each) for each in self.register_ids]

    def set_register(self, number: int, value: int) -> None:
        self.engine.reg_write(self.register_ids[number], value)

    def call(self, function: str, *arguments: int, limit: int = MOST_INSTRUCTIONS) -> int:
        """The int that it returns. Raises TrapError, or HangError after `limit` instructions."""
        self.pass_arguments(arguments)
        if not self.run(function, limit):
            raise HangError(f"{function} did not return within {limit} instructions")
        return ctypes.c_int32(self.register(self.convention.result)).value

    def pass_arguments(self, arguments: Sequence[int]) -> None:
        """Leaves all as it is just before the call instruction, but for a link register."""
        convention, size = self.convention, self.convention.register_bytes
        self.set_register(convention.stack_pointer, self.callers_sp)
        if convention.return_address is not None:
            thumb = "THUMB" in self.emulation.modes
            self.set_register(convention.return_address, RETURN_ADDRESS | thumb)
        types = (CType.LENGTH if isinstance(a, LongLong) else CType.POINTER for a in arguments)
        for value, slots in zip(arguments, convention.place_arguments(types), strict=True):
            for slot in slots:
                value, word = divmod(value, 1 << 8 * size)
                if isinstance(slot, InRegister):
                    self.set_register(slot.number, word)
                else:
                    self.write(self.callers_sp + slot.offset, word.to_bytes(size, "little"))

    def run(self, function: str, limit: int = 0) -> bool:
        """After `pass_arguments`. False if a hook or the limit stopped it before it returned."""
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


def _read(path: Path) -> tuple[dict[int, bytes], dict[str, Symbol]]:
    """The segments as start-up code leaves them, by address, and the symbols."""
    with path.open("rb") as file:
        elf = ELFFile(file)
        segments = {
            each["p_vaddr"]: each.data().ljust(each["p_memsz"], b"\0")
            for each in elf.iter_segments("PT_LOAD")
            if each["p_memsz"]
        }
        symbols = {
            each.name: Symbol(each["st_value"], each["st_size"])
            for section in elf.iter_sections()
            if isinstance(section, SymbolTableSection)
            for each in section.iter_symbols()
        }
    return segments, symbols
