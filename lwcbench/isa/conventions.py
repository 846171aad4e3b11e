"""A calling convention for integers and pointers, and where it puts a function's arguments."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from lwcbench.operations import CType, Function

LONG_LONG_BYTES = 8


@dataclass(frozen=True)
class InRegister:
    number: int


@dataclass(frozen=True)
class OnStack:
    offset: int
    """From the stack pointer just before the call instruction."""


Slot = InRegister | OnStack


@dataclass(frozen=True, kw_only=True)
class Convention:
    """Registers go by number, and those that a finding can name have their names."""

    registers: tuple[str, ...]
    register_bytes: int
    """Of a general register, and of an argument's slot on the stack."""
    vector_bytes: Mapping[str, int] = field(default_factory=dict)
    """Of each other register."""
    pointer_bytes: int
    int_bytes: int
    stack_pointer: int
    return_address: int | None
    """None where the call pushes it."""
    result: int
    arguments: tuple[int, ...]
    saved: Mapping[int, str]
    """A function may use these if it restores them."""
    fixed: Mapping[int, str]
    """An interrupt handler relies on these at every moment."""
    stack_alignment: int
    """Of the stack pointer at every moment."""
    red_zone_bytes: int = 0
    """How far below the stack pointer a compiler may keep data."""
    even_pairs: bool
    """Whether an argument of two words starts in an even register, or an even word of the stack."""
    fills_downwards: bool = False
    """Whether an argument's top word takes the first free register. Then none is ever split."""
    data_base: int = 0
    """What the ELF file adds to a pointer, where data and code have an address space each."""

    @property
    def restored(self) -> dict[int, str]:
        return {self.stack_pointer: "sp", **self.saved}

    def with_vectors(self, names: Iterable[str], size: int, *, saved: bool = False) -> "Convention":
        added = dict(enumerate(names, start=len(self.registers)))
        return replace(
            self,
            registers=(*self.registers, *added.values()),
            vector_bytes={**self.vector_bytes, **dict.fromkeys(added.values(), size)},
            saved={**self.saved, **added} if saved else self.saved,
        )

    def bytes_in(self, number: int) -> int:
        return self.vector_bytes.get(self.registers[number], self.register_bytes)

    def size_of(self, c_type: CType) -> int:
        return {
            CType.POINTER: self.pointer_bytes,
            CType.LENGTH: LONG_LONG_BYTES,
            CType.COUNT: self.int_bytes,
        }[c_type]

    def place_arguments(self, c_types: Iterable[CType]) -> list[tuple[Slot, ...]]:
        """The slot of each word of each argument, the least significant first."""
        places = []
        taken = offset = 0
        for c_type in c_types:
            size = max(self.size_of(c_type), self.register_bytes)
            words = size // self.register_bytes
            if self.even_pairs:
                taken += -taken % words
            registers = self.arguments[taken : taken + words]
            taken += words
            if self.fills_downwards:
                registers = registers[::-1] if len(registers) == words else ()
            if not registers:
                offset += -offset % (size if self.even_pairs else min(size, self.stack_alignment))
            end = offset + size - self.register_bytes * len(registers)
            stacked = range(offset, end, self.register_bytes)
            slots: tuple[Slot, ...] = (*map(InRegister, registers), *map(OnStack, stacked))
            places.append(slots)
            offset = end
        return places

    def place(self, function: Function) -> dict[str, tuple[Slot, ...]]:
        parameters = function.parameters
        return dict(zip(parameters, self.place_arguments(parameters.values()), strict=True))

    def slots(self, function: Function) -> list[Slot]:
        return [slot for slots in self.place(function).values() for slot in slots]

    def stacked_bytes(self, function: Function) -> int:
        last = self.slots(function)[-1]
        return last.offset + self.register_bytes if isinstance(last, OnStack) else 0

    def register_of(self, function: Function, parameter: str) -> int:
        match self.place(function)[parameter]:
            case (InRegister(number),):
                return number
        raise ValueError(f"{parameter} of {function.symbol} does not travel in one register")


def numbered(prefix: str, numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in numbers)
