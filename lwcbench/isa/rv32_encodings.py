"""Which RV32 extension an instruction belongs to, from the unprivileged specification."""

# LOAD, MISC-MEM, AUIPC, STORE, LUI, BRANCH, JALR and JAL, each with its valid funct3.
BASE_OPCODES = {
    0x03: (0, 1, 2, 4, 5),
    0x0F: (0,),
    0x17: range(8),
    0x23: (0, 1, 2),
    0x37: range(8),
    0x63: (0, 1, 4, 5, 6, 7),
    0x67: (0,),
    0x6F: range(8),
}
OP_IMM, OP, AMO, SYSTEM = 0x13, 0x33, 0x2F, 0x73
CUSTOM_OPCODES = (0x0B, 0x2B, 0x5B, 0x7B)
CUSTOM = "a custom extension"
BASE = "rv32i"

# By funct7, the valid funct3 and the extensions that have the instruction.
REGISTER_OPERATIONS = [
    (0x00, range(8), BASE),
    (0x20, (0, 5), BASE),
    (0x01, range(8), "m"),
    (0x20, (4, 6, 7), "zbb zbkb"),  # xnor, orn, andn
    (0x30, (1, 5), "zbb zbkb"),  # rol, ror
    (0x05, (4, 5, 6, 7), "zbb"),  # min, max
    (0x04, (4, 7), "zbkb"),  # pack, packh
    (0x10, (2, 4, 6), "zba"),
    (0x05, (1, 3), "zbc zbkc"),  # clmul, clmulh
    (0x05, (2,), "zbc"),
    (0x14, (2, 4), "zbkx"),
    *((funct7, (1,), "zbs") for funct7 in (0x14, 0x24, 0x34)),
    (0x24, (5,), "zbs"),
]
SHIFTS = [
    (0x00, (1, 5), BASE),
    (0x20, (5,), BASE),
    (0x30, (5,), "zbb zbkb"),  # rori
    *((funct7, (1,), "zbs") for funct7 in (0x14, 0x24, 0x34)),
    (0x24, (5,), "zbs"),
]
# Those of one operand, by all bits but those of rd and rs1.
UNARY = {
    0x08004033: "zbb zbkb",  # zext.h
    0x69805013: "zbb zbkb",  # rev8
    0x28705013: "zbb",  # orc.b
    **{0x60001013 | n << 20: "zbb" for n in (0, 1, 2, 4, 5)},  # clz, ctz, cpop, sext
    0x68705013: "zbkb",  # brev8
    0x08F01013: "zbkb",  # zip
    0x08F05013: "zbkb",  # unzip
}
UNARY_MASK = 0xFFF0707F
ECALL, EBREAK = 0x00000073, 0x00100073

# The lowest bit of each register's field: by opcode, and by quadrant and funct3.
RD, RS1, RS2, COMPRESSED_RS2 = 7, 15, 20, 2
REGISTER_FIELDS: dict[int, tuple[int, ...]] = {
    **dict.fromkeys((OP, AMO), (RD, RS1, RS2)),
    **dict.fromkeys((OP_IMM, 0x03, 0x67), (RD, RS1)),  # LOAD, JALR
    **dict.fromkeys((0x23, 0x63), (RS1, RS2)),  # STORE, BRANCH
    **dict.fromkeys((SYSTEM, 0x17, 0x37, 0x6F), (RD,)),  # AUIPC, LUI, JAL
}
COMPRESSED_REGISTER_FIELDS: dict[tuple[int, int], tuple[int, ...]] = {
    **dict.fromkeys(((1, 0), (1, 2), (1, 3), (2, 0), (2, 2)), (RD,)),  # addi, li, lui, slli, lwsp
    (2, 4): (RD, COMPRESSED_RS2),  # jr, jalr, mv, add
    (2, 6): (COMPRESSED_RS2,),  # swsp
}


def extensions_with(word: int) -> frozenset[str]:
    """Any one of these is enough. None means that the instruction is unknown."""
    opcode, funct3, funct7 = word & 0x7F, word >> 12 & 7, word >> 25
    if length_of(word) == 2:
        return frozenset({"c"})
    if opcode in CUSTOM_OPCODES:
        return frozenset({CUSTOM})
    if funct3 in BASE_OPCODES.get(opcode, ()) or word in (ECALL, EBREAK):
        names = BASE
    elif word & UNARY_MASK in UNARY:
        names = UNARY[word & UNARY_MASK]
    elif opcode == OP_IMM and funct3 not in (1, 5):
        names = BASE
    elif opcode in (OP, OP_IMM):
        table = REGISTER_OPERATIONS if opcode == OP else SHIFTS
        names = next((each for high, lows, each in table if high == funct7 and funct3 in lows), "")
    else:
        names = {AMO: "a", SYSTEM: "zicsr"}.get(opcode, "")
    return frozenset(names.split())


def allowed_extensions(requires: frozenset[str], *, has_c: bool) -> frozenset[str]:
    """The assembler chooses compressed forms, and a compiler anything in rv32imac."""
    custom = {CUSTOM} if any(name.startswith("x") for name in requires) else set()
    return requires | custom | {BASE, "c"} | ({"m", "a"} if has_c or not requires else set())


def length_of(halfword: int) -> int:
    return 4 if halfword & 3 == 3 else 2


def registers_in(word: int) -> list[int]:
    """Those in fields of five bits. The short fields of compressed forms reach only x15."""
    if length_of(word) == 4:
        fields = REGISTER_FIELDS.get(word & 0x7F, ())
    else:
        fields = COMPRESSED_REGISTER_FIELDS.get((word & 3, word >> 13 & 7), ())
    return [word >> lowest & 31 for lowest in fields]
