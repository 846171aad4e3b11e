"""All that the checks, the proofs and the firmware need to know of an instruction set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from lwcbench.isa.conventions import Convention


class Allowance(Protocol):
    def __call__(self, requires: frozenset[str], *, has_c: bool) -> frozenset[str]: ...


@dataclass(frozen=True, kw_only=True)
class InstructionSet:
    architecture: str
    """The folder of hal/ that its platforms name."""
    selected_by: frozenset[str]
    """Beginnings of compiler flags, any of which tells it from others of that architecture."""
    convention: Convention
    extensions_with: Callable[[int], frozenset[str]]
    """Those that have an instruction. Any one is enough."""
    allowed_extensions: Allowance
    """Those that a directory may use, given what it declares."""
    length_of: Callable[[int], int]
    """The bytes of an instruction, from its first halfword."""
    code_symbol: str
    """The assembler's mapping symbol for the start of instructions."""
    no_operations: Mapping[int, int]
    """By length."""
    absolute_relocations: tuple[int, ...]
    add_immediate: str | None
    """The mnemonic. None where only an emulator watches, which marks the registers itself."""

    @property
    def mark_defines(self) -> list[str]:
        """What firmware/marks.h needs."""
        if not self.add_immediate:
            return []
        steps = (f"step({n},{name})" for n, name in enumerate(self.convention.saved.values()))
        return [f"-DFOR_SAVED(step)={''.join(steps)}", f'-DADD_IMMEDIATE="{self.add_immediate}"']
