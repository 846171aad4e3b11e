"""The one table of custom instructions, printed for the hardware and for the assembler."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Instruction:
    """Opcode and funct3, and each immediate field as (lowest bit in the instruction, width)."""

    name: str
    opcode: int
    funct3: int
    fields: dict[str, tuple[int, int]]


INSTRUCTIONS = (
    Instruction("asconp", 0x0B, 3, {"constant": (20, 8), "rounds": (28, 3), "swapped": (31, 1)}),
    # Ibex's decoder sees these two as xori and ori, so their funct3 must stay those.
    Instruction("xorrot", 0x2B, 4, {"amount": (25, 5)}),
    Instruction("sbox", 0x2B, 6, {"constant": (20, 8)}),
)
# How many rounds each value of asconp's field `rounds` stands for.
ORIGIN = "codegen/encodings.py"
ROUND_COUNTS = (1, 2, 3, 4, 5, 6, 8, 12)


def _constants() -> Iterator[tuple[str, int, int | None]]:
    """Name, value, and the width in bits of those that are compared with an instruction."""
    for instruction in INSTRUCTIONS:
        yield f"{instruction.name}_opcode", instruction.opcode, 7
        yield f"{instruction.name}_funct3", instruction.funct3, 3
        for field, (lowest, width) in instruction.fields.items():
            yield f"{instruction.name}_{field}_lsb", lowest, None
            yield f"{instruction.name}_{field}_bits", width, None
    packed = sum(count << 4 * code for code, count in enumerate(ROUND_COUNTS))
    yield "asconp_round_counts", packed, 4 * len(ROUND_COUNTS)


def assembler_defines() -> dict[str, int | str]:
    return {name.upper(): f"{value:#x}" if bits else value for name, value, bits in _constants()}


def verilog_package() -> str:
    lines = [
        f"  localparam logic [{bits - 1}:0] {name.upper()} = {bits}'h{value:x};\n"
        if bits
        else f"  localparam int {name.upper()} = {value};\n"
        for name, value, bits in _constants()
    ]
    # Each unit uses only its own instructions.
    off, on = (f"/* verilator lint_{state} UNUSEDPARAM */\n" for state in ("off", "on"))
    return f"{off}package ascon_encodings;\n{''.join(lines)}endpackage\n{on}"
