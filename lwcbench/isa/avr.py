"""8-bit AVR, from avr-gcc's ABI. A pair of registers counts as one, but for r0 and r1."""

from lwcbench.isa.architecture import Architecture
from lwcbench.isa.conventions import Convention

R_AVR_16, R_AVR_16_PM, R_AVR_LO8_LDI, R_AVR_LO8_LDI_NEG, R_AVR_CALL = 4, 5, 6, 9, 18
REGISTERS = ("r0", *(f"r{low + 1}:r{low}" for low in range(2, 32, 2)), "sp", "r1")
SAVED = (*range(1, 9), 14, REGISTERS.index("r1"))

AVR_GCC = Convention(
    registers=REGISTERS,
    register_bytes=2,
    vector_bytes={"r0": 1, "r1": 1},
    pointer_bytes=2,
    int_bytes=2,
    stack_pointer=REGISTERS.index("sp"),
    return_address=None,
    result=12,
    arguments=tuple(range(12, 3, -1)),
    saved={number: REGISTERS[number] for number in SAVED},
    fixed={},
    stack_alignment=1,
    even_pairs=False,
    fills_downwards=True,
    data_base=0x800000,
)

AVR = Architecture(
    name="avr",
    selected_by="defined __AVR__",
    marker_words=("avr",),
    signs_in_assembly=r"\b(ldd|std)\s+[^\n]*[YZ]\s*\+|\bldi\s+r\d+\s*,|\b(rjmp|rcall)\s",
    convention=AVR_GCC,
    absolute_relocations=(R_AVR_16, R_AVR_16_PM, R_AVR_LO8_LDI, R_AVR_LO8_LDI_NEG, R_AVR_CALL),
    instruction_set=None,
    emulation=None,
    traps=None,
)
