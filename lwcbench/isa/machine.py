"""A CPU that holds a linked program, and calls its functions."""

import ctypes
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from lwcbench.errors import HangError
from lwcbench.isa.conventions import Convention, InRegister
from lwcbench.operations import CType

MOST_INSTRUCTIONS = 100_000_000


class LongLong(int):
    """An argument of 64 bits. A plain int stands for a pointer, a size_t or an int."""


class Symbol(NamedTuple):
    address: int
    """That of a Thumb function is odd."""
    size: int


class Machine(ABC):
    """Registers go by number."""

    caller_bytes = 256
    """The top of the stack is the caller's frame, which starts with the arguments."""

    def __init__(self, elf: Path, convention: Convention, stack: range) -> None:
        self.convention, self.stack = convention, stack
        self.segments, self.symbols = read_program(elf)

    @abstractmethod
    def read(self, address: int, length: int) -> bytes: ...

    @abstractmethod
    def write(self, address: int, data: bytes) -> None: ...

    @abstractmethod
    def register(self, number: int) -> int: ...

    @abstractmethod
    def set_register(self, number: int, value: int) -> None: ...

    @abstractmethod
    def run(self, function: str, limit: int = 0) -> bool:
        """After `pass_arguments`. False if a hook or the limit stopped it before it returned."""

    def registers(self) -> list[int]:
        return [self.register(number) for number in range(len(self.convention.registers))]

    def variable(self, name: str) -> bytes:
        return self.read(*self.symbols[name])

    @property
    def callers_sp(self) -> int:
        """The stack pointer before and after each call."""
        return self.stack.stop - self.caller_bytes

    def used_stack(self) -> bytes:
        """What calls have left below the caller's frame, from the lowest byte that is not zero."""
        return self.read(self.stack.start, self.callers_sp - self.stack.start).lstrip(b"\0")

    def clear_stack(self) -> None:
        self.write(self.stack.start, bytes(len(self.stack)))

    def call(self, function: str, *arguments: int, limit: int = MOST_INSTRUCTIONS) -> int:
        """The int that it returns. Raises TrapError, or HangError after `limit` instructions."""
        self.pass_arguments(arguments)
        if not self.run(function, limit):
            raise HangError(f"{function} did not return within {limit} instructions")
        c_int = ctypes.c_int16 if self.convention.int_bytes == 2 else ctypes.c_int32
        return c_int(self.register(self.convention.result)).value

    def pass_arguments(self, arguments: Sequence[int]) -> None:
        """Leaves all as it is just before the call instruction, but for a link register."""
        convention, size = self.convention, self.convention.register_bytes
        self.set_register(convention.stack_pointer, self.callers_sp)
        types = (CType.LENGTH if isinstance(a, LongLong) else CType.POINTER for a in arguments)
        for value, slots in zip(arguments, convention.place_arguments(types), strict=True):
            for slot in slots:
                value, word = divmod(value, 1 << 8 * size)
                if isinstance(slot, InRegister):
                    self.set_register(slot.number, word)
                else:
                    self.write(self.callers_sp + slot.offset, word.to_bytes(size, "little"))


def read_program(path: Path) -> tuple[dict[int, bytes], dict[str, Symbol]]:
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
