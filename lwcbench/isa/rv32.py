"""32-bit RISC-V, with 32 registers and with 16, from the RISC-V ELF psABI."""

from dataclasses import replace

from lwcbench.isa import rv32_encodings as encodings
from lwcbench.isa.conventions import Convention
from lwcbench.isa.instruction_sets import InstructionSet

R_RISCV_32, R_RISCV_HI20 = 1, 26

ILP32 = Convention(
    registers=tuple(f"x{number}" for number in range(32)),
    word_bytes=4,
    stack_pointer=2,
    return_address=1,
    result=10,
    arguments=tuple(range(10, 18)),
    saved={8: "s0", 9: "s1", **{16 + n: f"s{n}" for n in range(2, 12)}},
    fixed={3: "gp", 4: "tp"},
    stack_alignment=16,
    even_pairs=False,
)
RV32I = InstructionSet(
    architecture="rv32",
    selected_by=frozenset(),
    convention=ILP32,
    extensions_with=encodings.extensions_with,
    allowed_extensions=encodings.allowed_extensions,
    length_of=encodings.length_of,
    code_symbol="$x",
    no_operations={2: 0x0001, 4: 0x00000013},
    absolute_relocations=(R_RISCV_32, R_RISCV_HI20),
    add_immediate="addi",
)

ILP32E = replace(
    ILP32,
    registers=ILP32.registers[:16],
    arguments=ILP32.arguments[:6],
    saved={8: "s0", 9: "s1"},
    stack_alignment=4,
)


def _embedded_extensions_with(word: int) -> frozenset[str]:
    """Only RV32I has the upper registers."""
    if any(number >= len(ILP32E.registers) for number in encodings.registers_in(word)):
        return frozenset({encodings.BASE})
    found = encodings.extensions_with(word)
    return found | {"rv32e"} if encodings.BASE in found else found


def _embedded_allowed(requires: frozenset[str], *, has_c: bool) -> frozenset[str]:
    return encodings.allowed_extensions(requires, has_c=has_c) - {encodings.BASE} | {"rv32e"}


RV32E = replace(
    RV32I,
    selected_by=frozenset({"-march=rv32e", "-mabi=ilp32e"}),
    convention=ILP32E,
    extensions_with=_embedded_extensions_with,
    allowed_extensions=_embedded_allowed,
)
