"""64-bit Arm, from AAPCS64 and the Armv8-A reference manual."""

from lwcbench.isa.architecture import Architecture, Cause, Emulation, Host, Traps
from lwcbench.isa.conventions import Convention, numbered

MISALIGNED = "misaligned"
"""The feature of a CPU that loads and stores at any address, for code that says it needs that."""

R_AARCH64_ABS64, R_AARCH64_ABS32 = 257, 258
R_AARCH64_MOVW_UABS = range(263, 270)

AAPCS64 = (
    Convention(
        registers=(*numbered("x", range(31)), "sp"),
        register_bytes=8,
        pointer_bytes=8,
        int_bytes=4,
        stack_pointer=31,
        return_address=30,
        result=0,
        arguments=tuple(range(8)),
        saved={number: f"x{number}" for number in range(19, 30)},
        fixed={},
        stack_alignment=16,
        even_pairs=False,
    )
    .with_vectors(numbered("q", range(32)), 16)
    .with_vectors(numbered("d", range(8, 16)), 8, saved=True)  # the low halves of q8 to q15
)

DATA_ABORT, ALIGNMENT_FAULT = 0x25, 0x21
EXCEPTION_CLASSES = {
    0x00: Cause("illegal instruction"),
    0x15: Cause("supervisor call"),
    0x21: Cause("instruction access fault"),
    0x22: Cause("misaligned instruction address"),
    DATA_ABORT: Cause("data access fault", may_be_overflow=True),
    0x3C: Cause("breakpoint"),
}


def _cause_of(code: int) -> Cause | None:
    exception_class, status = divmod(code, 1 << 8)
    if (exception_class, status) == (DATA_ABORT, ALIGNMENT_FAULT):
        return Cause("misaligned access", is_misaligned_access=True)
    return EXCEPTION_CLASSES.get(exception_class)


AARCH64 = Architecture(
    name="aarch64",
    selected_by="defined __aarch64__",
    marker_words=("aarch64",),
    signs_in_assembly=r",\s*\[\s*x\d+\b|\b[xw]\d+\s*,\s*\[\s*sp\b|\bv\d+\.(16b|8b|4s|2d)\b",
    convention=AAPCS64,
    absolute_relocations=(R_AARCH64_ABS64, R_AARCH64_ABS32, *R_AARCH64_MOVW_UABS),
    instruction_set=None,
    emulation=Emulation(
        cpu="ARM64",
        modes=("ARM",),
        model="ARM64_A53",
        controls={"CPACR_EL1": 3 << 20},  # This turns NEON on.
        shows_alignment=False,
    ),
    traps=Traps(source=2, cause_of=_cause_of),
    host=Host(machines=("aarch64", "arm64"), features={"asimd": "neon"}, always=(MISALIGNED,)),
)
