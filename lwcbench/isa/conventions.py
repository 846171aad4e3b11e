"""A calling convention for integers and pointers, and where it puts a function's arguments."""

from collections.abc import Mapping
from dataclasses import dataclass

from lwcbench.operations import CType, Function

SIZES = {CType.LENGTH: 8, CType.COUNT: 4}


@dataclass(frozen=True)
class InRegister:
    number: int


@dataclass(frozen=True)
class OnStack:
    offset: int
    """From the stack pointer at the call."""


Slot = InRegister | OnStack


@dataclass(frozen=True, kw_only=True)
class Convention:
    """Registers go by number, and those that a finding can name have their names."""

    registers: tuple[str, ...]
    word_bytes: int
    """Of a register, and of a pointer."""
    stack_pointer: int
    return_address: int
    result: int
    arguments: tuple[int, ...]
    saved: Mapping[int, str]
    """A function may use these if it restores them."""
    fixed: Mapping[int, str]
    """An interrupt handler relies on these at every moment."""
    stack_alignment: int
    """Of the stack pointer at every moment."""
    even_pairs: bool
    """Whether an argument of two words starts in an even register, or an even word of the stack."""

    @property
    def restored(self) -> dict[int, str]:
        return {self.stack_pointer: "sp", **self.saved}

    def place(self, function: Function) -> dict[str, tuple[Slot, ...]]:
        """The slot of each word of each parameter, the least significant first."""
        places: dict[str, tuple[Slot, ...]] = {}
        taken = offset = 0
        for name, c_type in function.parameters.items():
            size = max(SIZES.get(c_type, 0), self.word_bytes)
            words = size // self.word_bytes
            if self.even_pairs:
                taken += -taken % words
            registers = self.arguments[taken : taken + words]
            taken += words
            if not registers:
                offset += -offset % (size if self.even_pairs else min(size, self.stack_alignment))
            end = offset + size - self.word_bytes * len(registers)
            stacked = range(offset, end, self.word_bytes)
            places[name], offset = (*map(InRegister, registers), *map(OnStack, stacked)), end
        return places

    def slots(self, function: Function) -> list[Slot]:
        return [slot for slots in self.place(function).values() for slot in slots]

    def stacked_bytes(self, function: Function) -> int:
        last = self.slots(function)[-1]
        return last.offset + self.word_bytes if isinstance(last, OnStack) else 0

    def register_of(self, function: Function, parameter: str) -> int:
        match self.place(function)[parameter]:
            case (InRegister(number),):
                return number
        raise ValueError(f"{parameter} of {function.symbol} does not travel in one register")
