"""All that the driver knows of an architecture. Each has a file that fills this in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from lwcbench.isa.conventions import Convention


class AllowedExtensions(Protocol):
    def __call__(self, requires: frozenset[str], *, has_c: bool) -> frozenset[str]: ...


@dataclass(frozen=True, kw_only=True)
class InstructionSet:
    """Tells which extension an instruction belongs to."""

    extensions_with: Callable[[int], frozenset[str]]
    """Those that have an instruction. Any one is enough."""
    allowed_extensions: AllowedExtensions
    """Those that a directory may use, given what it declares."""
    length_of: Callable[[int], int]
    """The bytes of an instruction, from its first halfword."""
    code_symbol: str
    """The assembler's mapping symbol for the start of instructions."""
    no_operations: Mapping[int, int]
    """By length."""


@dataclass(frozen=True, kw_only=True)
class Emulation:
    """How Unicorn is set up. The strings are its names, without their prefixes."""

    cpu: str
    modes: tuple[str, ...]
    model: str
    program_counter: str = "pc"
    controls: Mapping[str, int] = field(default_factory=dict)
    """Registers to set first."""
    linker_registers: Mapping[str, str] = field(default_factory=dict)
    """Registers that start-up code sets to a symbol, if the program has it."""
    lacks: frozenset[str] = frozenset()
    """Features whose instructions it cannot run."""
    has_thumb: bool = False
    shows_alignment: bool = True
    """Not where a vector of bytes, which may lie anywhere, appears as wider accesses."""


class Cause(NamedTuple):
    name: str
    is_misaligned_access: bool = False
    may_be_overflow: bool = False
    """Whether it is what a load or store below the stack would cause."""


@dataclass(frozen=True, kw_only=True)
class Traps:
    """What the start-up code in hal/ passes to firmware_trap."""

    source: int
    """The top half of a cause, as in hal/hal.h."""
    cause_of: Callable[[int], Cause | None]
    """From the low half."""
    value_name: str = "address"
    link_name: str = "lr"


@dataclass(frozen=True, kw_only=True)
class Host:
    """How to know it as the CPU of this computer, under Linux."""

    machines: tuple[str, ...]
    """Beginnings of what `uname -m` prints."""
    features: Mapping[str, str]
    """Ours, by their words in /proc/cpuinfo."""
    always: tuple[str, ...] = ()
    """The features that any process has."""
    flags: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What the compiler needs to be told in order to use a feature."""


@dataclass(frozen=True, kw_only=True)
class Architecture:
    name: str
    """The feature that its platforms have, and that its assembly requires."""
    selected_by: str
    """A condition of the C preprocessor that holds when a compiler builds for it, and no other."""
    marker_words: tuple[str, ...]
    """What SUPERCOP's and NIST's marker files call it."""
    signs_in_assembly: str
    """A regular expression for what its assembly has, and that of other kinds of CPU has not."""
    convention: Convention
    absolute_relocations: tuple[int, ...]
    instruction_set: InstructionSet | None
    emulation: Emulation | None
    traps: Traps | None
    host: Host | None = None
    add_immediate: str | None = None
    """The mnemonic with which the firmware marks registers for the RTL. An emulator needs none."""

    def __str__(self) -> str:
        return self.name

    @property
    def mark_defines(self) -> list[str]:
        """What firmware/marks.h needs."""
        if not self.add_immediate:
            return []
        steps = (f"step({n},{name})" for n, name in enumerate(self.convention.saved.values()))
        return [f"-DFOR_SAVED(step)={''.join(steps)}", f'-DADD_IMMEDIATE="{self.add_immediate}"']
