"""Arm's calling conventions, from AAPCS32 and AAPCS64, and the instruction set of Cortex-M."""

from dataclasses import replace

from lwcbench.isa import thumb_encodings as encodings
from lwcbench.isa.conventions import Convention
from lwcbench.isa.instruction_sets import InstructionSet

R_ARM_ABS32, R_ARM_THM_MOVW_ABS_NC, R_ARM_THM_MOVT_ABS = 2, 47, 48


def _numbered(prefix: str, count: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(count))


def _with_vectors(convention: Convention, count: int) -> Convention:
    """A function keeps d8 to d15, which are parts of the q registers."""
    registers = (*convention.registers, *_numbered("q", count), *_numbered("d", 16)[8:])
    kept = {number: registers[number] for number in range(len(registers) - 8, len(registers))}
    return replace(convention, registers=registers, saved={**convention.saved, **kept})


AAPCS32 = Convention(
    registers=(*_numbered("r", 13), "sp", "lr"),
    word_bytes=4,
    stack_pointer=13,
    return_address=14,
    result=0,
    arguments=tuple(range(4)),
    saved={number: f"r{number}" for number in range(4, 12)},
    fixed={},
    stack_alignment=4,
    even_pairs=True,
)
AAPCS32_NEON = _with_vectors(AAPCS32, 16)
AAPCS64 = _with_vectors(
    Convention(
        registers=(*_numbered("x", 31), "sp"),
        word_bytes=8,
        stack_pointer=31,
        return_address=30,
        result=0,
        arguments=tuple(range(8)),
        saved={number: f"x{number}" for number in range(19, 30)},
        fixed={},
        stack_alignment=16,
        even_pairs=False,
    ),
    32,
)

THUMB = InstructionSet(
    architecture="cortex_m",
    selected_by=frozenset(),
    convention=AAPCS32,
    extensions_with=encodings.extensions_with,
    allowed_extensions=encodings.allowed_extensions,
    length_of=encodings.length_of,
    code_symbol="$t",
    no_operations={2: 0xBF00, 4: 0x8000F3AF},
    absolute_relocations=(R_ARM_ABS32, R_ARM_THM_MOVW_ABS_NC, R_ARM_THM_MOVT_ABS),
    add_immediate=None,
)
