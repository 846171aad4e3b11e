"""32-bit Arm application CPUs with NEON, from AAPCS32 and the ARMv7-A reference manual."""

from lwcbench.isa.architecture import Architecture, Cause, Emulation, Host, Traps
from lwcbench.isa.conventions import Convention, numbered

R_ARM_ABS32 = 2
R_ARM_MOVW_ABS_NC, R_ARM_MOVT_ABS, R_ARM_THM_MOVW_ABS_NC, R_ARM_THM_MOVT_ABS = 43, 44, 47, 48

AAPCS32 = Convention(
    registers=(*numbered("r", range(13)), "sp", "lr"),
    register_bytes=4,
    pointer_bytes=4,
    int_bytes=4,
    stack_pointer=13,
    return_address=14,
    result=0,
    arguments=tuple(range(4)),
    saved={number: f"r{number}" for number in range(4, 12)},
    fixed={},
    stack_alignment=4,
    even_pairs=True,
)
# A function keeps d8 to d15, which are parts of the q registers.
AAPCS32_NEON = AAPCS32.with_vectors(numbered("q", range(16)), 16).with_vectors(
    numbered("d", range(8, 16)), 8, saved=True
)

DATA_ABORT, ALIGNMENT_FAULT = 4, 0x01
VECTORS = {
    1: Cause("illegal instruction"),
    2: Cause("supervisor call"),
    3: Cause("instruction access fault"),
    DATA_ABORT: Cause("data access fault", may_be_overflow=True),
    # Of ARMv6-M, which tells no more.
    5: Cause("hard fault (a misaligned access, a bad address or an illegal instruction)"),
}


def _cause_of(code: int) -> Cause | None:
    vector, status = divmod(code, 1 << 8)
    if (vector, status) == (DATA_ABORT, ALIGNMENT_FAULT):
        return Cause("misaligned access", is_misaligned_access=True)
    return VECTORS.get(vector)


ARMV7A = Architecture(
    name="armv7a",
    selected_by="defined __arm__ && __ARM_ARCH_PROFILE == 'A'",
    marker_words=("armeabi", "arm"),
    signs_in_assembly=(
        r"\.(syntax\s+unified|thumb|thumb_func)\b|\bbx\s+lr\b|\b(push|pop)(\.w)?\s*\{"
        r"|,\s*\[\s*r\d+\b|\br\d+\s*,\s*\[\s*sp\b"
    ),
    convention=AAPCS32_NEON,
    absolute_relocations=(
        R_ARM_ABS32,
        R_ARM_MOVW_ABS_NC,
        R_ARM_MOVT_ABS,
        R_ARM_THM_MOVW_ABS_NC,
        R_ARM_THM_MOVT_ABS,
    ),
    instruction_set=None,
    emulation=Emulation(
        cpu="ARM",
        modes=("ARM",),
        model="ARM_CORTEX_A15",
        controls={"C1_C0_2": 0xF << 20, "FPEXC": 1 << 30},  # These turn NEON on.
        has_thumb=True,
        shows_alignment=False,
    ),
    traps=Traps(source=1, cause_of=_cause_of),
    host=Host(
        machines=("armv7", "armv8", "aarch64"),
        features={"neon": "neon", "asimd": "neon"},
        flags={"neon": ("-march=armv7-a", "-mfpu=neon")},
    ),
)
