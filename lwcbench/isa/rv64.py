"""64-bit RISC-V, told by how it differs from 32-bit."""

from dataclasses import replace

from lwcbench.isa import rv32_encodings as narrow
from lwcbench.isa.rv32 import ILP32, RV32_EMULATION, RV32_INSTRUCTIONS, RV32I

BASE = "rv64i"
R_RISCV_64 = 2
LOAD, STORE, OP_IMM_32, OP_32 = 0x03, 0x23, 0x1B, 0x3B
SIXTH_SHIFT_BIT = 1 << 25
ONLY_RV32 = (0x69805013, 0x08F01013, 0x08F05013)  # its rev8, zip and unzip
ANY = range(128)

# By opcode, funct7 and funct3, the extensions that have the instruction.
WIDE_OPERATIONS = [
    (LOAD, ANY, (3, 6), BASE),  # ld, lwu
    (STORE, ANY, (3,), BASE),
    (OP_IMM_32, ANY, (0,), BASE),
    (OP_IMM_32, (0x00,), (1, 5), BASE),
    (OP_IMM_32, (0x20,), (5,), BASE),
    (OP_IMM_32, (0x30,), (5,), "zbb zbkb"),  # roriw
    (OP_IMM_32, (0x30,), (1,), "zbb"),  # clzw, ctzw, cpopw
    (OP_IMM_32, (0x04, 0x05), (1,), "zba"),  # slli.uw
    (OP_32, (0x00,), (0, 1, 5), BASE),
    (OP_32, (0x20,), (0, 5), BASE),
    (OP_32, (0x01,), (0, 4, 5, 6, 7), "m"),
    (OP_32, (0x30,), (1, 5), "zbb zbkb"),  # rolw, rorw
    (OP_32, (0x04,), (0,), "zba"),  # add.uw
    (OP_32, (0x10,), (2, 4, 6), "zba"),
    (OP_32, (0x04,), (4,), "zbkb"),  # packw
]
UNARY = {0x0800403B: "zbb zbkb", 0x08004033: "zbkb", **dict.fromkeys(ONLY_RV32, "")}  # zext.h, pack


def _widened(names: frozenset[str]) -> frozenset[str]:
    return frozenset(BASE if name == narrow.BASE else name for name in names)


def extensions_with(word: int) -> frozenset[str]:
    opcode, funct3, funct7 = word & 0x7F, word >> 12 & 7, word >> 25
    if word & narrow.UNARY_MASK in UNARY:
        return frozenset(UNARY[word & narrow.UNARY_MASK].split())
    for code, highs, lows, names in WIDE_OPERATIONS:
        if opcode == code and funct7 in highs and funct3 in lows:
            return frozenset(names.split())
    if opcode == narrow.OP_IMM and funct3 in (1, 5):
        word &= ~SIXTH_SHIFT_BIT
    return _widened(narrow.extensions_with(word))


def _allowed_extensions(requires: frozenset[str], *, has_c: bool) -> frozenset[str]:
    return _widened(narrow.allowed_extensions(requires, has_c=has_c))


LP64 = replace(ILP32, register_bytes=8, pointer_bytes=8)
RV64I = replace(
    RV32I,
    name=BASE,
    selected_by="__riscv_xlen == 64",
    marker_words=("riscv64", "rv64"),
    signs_in_assembly=r"\b(ld|sd)\s+\w+\s*,.*\(\s*(sp|[astx]\d+)\s*\)|\b(addi?w|s[lr]li?w)\s",
    convention=LP64,
    absolute_relocations=(*RV32I.absolute_relocations, R_RISCV_64),
    instruction_set=replace(
        RV32_INSTRUCTIONS, extensions_with=extensions_with, allowed_extensions=_allowed_extensions
    ),
    emulation=replace(RV32_EMULATION, modes=("RISCV64",), model="RISCV64_ANY"),
)
