"""32-bit RISC-V, with 32 registers and with 16, from the ELF psABI and the privileged manual."""

from dataclasses import replace

from lwcbench.isa import rv32_encodings as encodings
from lwcbench.isa.architecture import Architecture, Cause, Emulation, InstructionSet, Traps
from lwcbench.isa.conventions import Convention, numbered

R_RISCV_32, R_RISCV_HI20 = 1, 26
RA = 1

ILP32 = Convention(
    registers=numbered("x", range(32)),
    register_bytes=4,
    pointer_bytes=4,
    int_bytes=4,
    stack_pointer=2,
    return_address=RA,
    result=10,
    arguments=tuple(range(10, 18)),
    saved={8: "s0", 9: "s1", **{16 + n: f"s{n}" for n in range(2, 12)}},
    fixed={3: "gp", 4: "tp"},
    stack_alignment=16,
    even_pairs=False,
)
RV32_INSTRUCTIONS = InstructionSet(
    extensions_with=encodings.extensions_with,
    allowed_extensions=encodings.allowed_extensions,
    length_of=encodings.length_of,
    code_symbol="$x",
    no_operations={2: 0x0001, 4: 0x00000013},
)
RV32_EMULATION = Emulation(
    cpu="RISCV",
    modes=("RISCV32",),
    model="RISCV32_ANY",
    linker_registers={"gp": "__global_pointer$"},
)
MCAUSE = {
    0: Cause("misaligned instruction address"),
    1: Cause("instruction access fault"),
    2: Cause("illegal instruction"),
    3: Cause("breakpoint"),
    4: Cause("misaligned load", is_misaligned_access=True),
    5: Cause("load access fault", may_be_overflow=True),
    6: Cause("misaligned store", is_misaligned_access=True),
    7: Cause("store access fault", may_be_overflow=True),
    11: Cause("environment call"),
    24: Cause("a halt of the core"),  # sim/soc.sv; the first code that is left for custom use
}

RV32I = Architecture(
    name="rv32i",
    selected_by="__riscv_xlen == 32 && !defined __riscv_abi_rve",
    marker_words=("riscv32", "rv32"),
    signs_in_assembly=r"\b(lw|sw|lbu|sb)\s+\w+\s*,.*\(\s*(sp|[astx]\d+)\s*\)",
    convention=ILP32,
    absolute_relocations=(R_RISCV_32, R_RISCV_HI20),
    instruction_set=RV32_INSTRUCTIONS,
    emulation=RV32_EMULATION,
    traps=Traps(source=0, cause_of=MCAUSE.get, value_name="mtval", link_name="ra"),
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
    name="rv32e",
    selected_by="__riscv_xlen == 32 && defined __riscv_abi_rve",
    convention=ILP32E,
    instruction_set=replace(
        RV32_INSTRUCTIONS,
        extensions_with=_embedded_extensions_with,
        allowed_extensions=_embedded_allowed,
    ),
)
