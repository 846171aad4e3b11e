"""The back ends of Ascon and ISAP."""

from dataclasses import dataclass, replace

from codegen.backends import Backend, LaneLayout
from codegen.library_use import FAST, SMALL, LibraryUse
from lwcbench.isa.aarch64 import MISALIGNED


@dataclass(frozen=True, kw_only=True)
class AsconBackend(Backend):
    family: str = "ascon"
    shared_modes: str = "ascon/modes"
    constant_time: bool = True


def folders(*names: str) -> tuple[str, ...]:
    return (*(f"ascon/{name}" for name in names), "ascon/entry", "ascon")


def c_layout(lanes: str, tuning: str, min_rounds_per_conversion: float = 0) -> LaneLayout:
    """How the portable C holds a lane, and the kind of CPU that its round is written for."""
    aliases = {"lanes.h": f"ascon/c/lanes/{lanes}.h", "tuning.h": f"ascon/c/tuning/{tuning}.h"}
    return LaneLayout(aliases=aliases, min_rounds_per_conversion=min_rounds_per_conversion)


UNROLLED = {
    "registers.inc": "ascon/rv32/registers/callee_saved.inc",
    "permutation.inc": "ascon/rv32/permutation/unrolled.inc",
    "round.inc": "ascon/rv32/round/software.inc",
}
HALVES = {"lanes.inc": "ascon/rv32/lanes/halves.inc"}
LOOPED_HALVES = {
    "lanes.inc": "ascon/rv32_compact/halves.inc",
    "round.inc": "ascon/rv32_looped/round/halves.inc",
}
ASCONP = {
    "registers.inc": "ascon/rv32/registers/asconp.inc",
    "permutation.inc": "ascon/rv32/permutation/asconp.inc",
    "lanes.inc": "ascon/rv32/lanes/bytes.inc",
}
ISE = {"rotate.inc": "ascon/rv32/rotate/xorrot.inc", "round.inc": "ascon/rv32/round/ise.inc"}


def interleaved(rotate: str, interleave: str) -> dict[str, str]:
    """Bit-interleaved lanes, given how to rotate a word and how to interleave two."""
    return {
        "lanes.inc": "ascon/rv32/lanes/interleaved.inc",
        "rotate.inc": "ascon/rv32/rotate/two_step.inc",
        "word_rotate.inc": f"common/rv32/rotate/{rotate}.inc",
        "interleave.inc": f"ascon/rv32/interleave/{interleave}.inc",
    }


def rv32(
    name: str,
    own: str,
    extensions: tuple[str, ...],
    aliases: dict[str, str],
    library: LibraryUse | None = None,
) -> Backend:
    return AsconBackend(
        name=name,
        folders=folders(own, "rv32_looped", "rv32"),
        layouts=(LaneLayout(aliases=aliases),),
        requires=("rv32i", *extensions),
        architectures=("riscv32",),
        alignment=4,
        library=library,
    )


def rv32_unrolled(
    name: str,
    extensions: tuple[str, ...],
    aliases: dict[str, str],
    library: LibraryUse | None = None,
) -> Backend:
    backend = rv32(name, "rv32", extensions, UNROLLED | aliases, library)
    return replace(backend, for_speed=True, alignment=1)


def rv32_masked(name: str, middle: str, text_shares: int) -> Backend:
    """Ascon-AEAD128 on two shares. `middle` is what runs from the associated data to the tag."""
    own = {
        "registers.inc": "ascon/rv32_masked/registers.inc",
        "middle.inc": f"ascon/rv32_masked/middle/{middle}.inc",
    }
    return replace(
        rv32(name, "rv32_masked", (), UNROLLED | HALVES | own),
        primitives=("asconaead128",),
        shares={"KEY": 2, "NPUB": 1, "AD": 1, "M": text_shares, "C": text_shares},
        headline=False,
    )


def lanes64(
    name: str,
    own: tuple[str, ...],
    requires: tuple[str, ...],
    library: LibraryUse | None = None,
) -> Backend:
    """A lane to a register. The last of the `own` folders is the architecture's."""
    return AsconBackend(
        name=name,
        folders=folders("lanes64", *own),
        requires=(own[-1], *requires),
        architectures=(own[-1],),
        for_speed=True,
        library=library,
    )


ZBKB = ("zbb", "zbkb")

# How the preprocessor knows each kind of CPU.
IS_RV32 = ("defined(__riscv)", "__riscv_xlen == 32")
IS_RV32E = (*IS_RV32, "defined(__riscv_abi_rve)")
IS_RV32I = (*IS_RV32, "!defined(__riscv_32e)")
HAS_ZBB = (*IS_RV32I, "defined(__riscv_zbb)")
HAS_ZBKB = (*HAS_ZBB, "defined(__riscv_zbkb)")
IS_CORTEX_M = "defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'"
IS_THUMB_1 = "(defined(__thumb__) && !defined(__thumb2__))"
# The Arduino cores for SAMD chips name only the chip to the assembler. RWPI code reserves r9.
IS_ARMV7M = (
    "defined(__ELF__)",
    "!defined(__ARM_RWPI)",
    f"(defined(__SAMD51__) || (defined(__thumb2__) && {IS_CORTEX_M}))",
)
IS_ARMV6M = (
    "defined(__ELF__)",
    "!defined(__ARM_RWPI)",
    f"(defined(ARDUINO_ARCH_SAMD) || ({IS_THUMB_1} && {IS_CORTEX_M}))",
)
IS_AVR = ("defined(__AVR_HAVE_MOVW__)", "defined(__AVR_HAVE_SPH__)", "!defined(__AVR_TINY__)")
IS_64_BIT = "(defined(_WIN64) || (defined(__SIZEOF_POINTER__) && __SIZEOF_POINTER__ == 8))"

SUITS_LANES64 = ("defined(__ELF__)", "defined(__LP64__)", f"!defined({SMALL})")
HAS_BMI = (*SUITS_LANES64, "defined(__x86_64__)", "defined(__BMI__)", "defined(__BMI2__)")
# Only AMD has SSE4a. Its vector rotations take two cycles, and the code for BMI is the faster.
HAS_AVX512 = (
    *SUITS_LANES64,
    "defined(__x86_64__)",
    "defined(__AVX512VL__)",
    "!defined(__SSE4A__)",
)
IS_AARCH64 = (*SUITS_LANES64, "defined(__aarch64__)", "defined(__ARM_FEATURE_UNALIGNED)")
# Without its MMU, AArch64 traps on a misaligned access. GCC 12 has no macro for -mstrict-align.
IS_PROCESS = "defined(__unix__) && __STDC_HOSTED__"

BACKENDS = (
    AsconBackend(name="ref", folders=folders("ref"), headline=False),
    AsconBackend(
        name="opt32",
        folders=folders("c"),
        layouts=(c_layout("interleaved", "in_order", 4), c_layout("whole", "in_order")),
        unrolled_lane_words=2,
        # On Thumb-1 the unrolled C spills so much that the looped C is the faster.
        library=LibraryUse(rank=91, conditions=(f"!{IS_THUMB_1}",), switch=FAST, measured_as="c"),
    ),
    AsconBackend(
        name="opt32_compact",
        folders=folders("c_compact", "c"),
        headline=False,
        opt="size",
        library=LibraryUse(rank=99, switch=SMALL),
    ),
    AsconBackend(
        name="opt64",
        folders=folders("c"),
        layouts=(c_layout("whole", "superscalar"),),
        unrolled_lane_words=1,
        suits=("64bit",),
        library=LibraryUse(rank=90, conditions=(IS_64_BIT, f"!defined({SMALL})")),
    ),
    replace(
        rv32_unrolled(
            "rv32imac_asm", (), {}, LibraryUse(rank=14, conditions=IS_RV32I, switch=FAST)
        ),
        layouts=(
            LaneLayout(
                aliases=UNROLLED | interleaved("shifts", "swaps"), min_rounds_per_conversion=3
            ),
            LaneLayout(aliases=UNROLLED | HALVES),
        ),
    ),
    replace(
        rv32_unrolled(
            "rv32_zbb_asm",
            ("zbb",),
            interleaved("zbb", "swaps"),
            LibraryUse(rank=13, conditions=HAS_ZBB, switch=FAST),
        ),
        headline=False,
    ),
    rv32_unrolled(
        "rv32_zbkb_asm",
        ZBKB,
        interleaved("zbb", "zip"),
        LibraryUse(rank=12, conditions=HAS_ZBKB, switch=FAST),
    ),
    rv32_unrolled("rv32_asconp", ("xasconp",), ASCONP),
    rv32_unrolled("rv32_ise", ("xasconise",), interleaved("shifts", "swaps") | ISE),
    rv32(
        "rv32imac_compact",
        "rv32_compact",
        (),
        LOOPED_HALVES,
        LibraryUse(rank=16, conditions=IS_RV32I),
    ),
    rv32(
        "rv32_zbkb_compact",
        "rv32_compact",
        ZBKB,
        interleaved("zbb", "zip") | {"round.inc": "ascon/rv32_looped/round/interleaved.inc"},
        LibraryUse(rank=15, conditions=HAS_ZBKB),
    ),
    replace(
        rv32("rv32e_compact", "rv32e", (), LOOPED_HALVES, LibraryUse(rank=10, conditions=IS_RV32E)),
        requires=("rv32e",),
    ),
    replace(
        rv32(
            "rv32imac_small",
            "rv32_small",
            (),
            LOOPED_HALVES,
            LibraryUse(rank=11, conditions=IS_RV32I, switch=SMALL),
        ),
        opt="size",
    ),
    rv32_masked("rv32imac_masked", "masked", 2),
    rv32_masked("rv32imac_levelled", "levelled", 1),
    AsconBackend(
        name="armv7m_compact",
        folders=folders("armv7m", "armv7m/looped"),
        requires=("armv7m",),
        architectures=("armeabi", "arm"),
        alignment=4,
        library=LibraryUse(rank=21, conditions=IS_ARMV7M),
    ),
    AsconBackend(
        name="armv7m_asm",
        folders=folders("armv7m", "armv7m/unrolled"),
        requires=("armv7m", "dsp"),
        architectures=("armeabi", "arm"),
        alignment=4,
        for_speed=True,
        library=LibraryUse(rank=20, conditions=IS_ARMV7M, switch=FAST),
    ),
    AsconBackend(
        name="armv6m_compact",
        folders=folders("armv6m", "bytewise"),
        layouts=(
            LaneLayout(
                aliases={"lanes.inc": "ascon/armv6m/interleaved.inc"}, min_rounds_per_conversion=6
            ),
            LaneLayout(aliases={"lanes.inc": "ascon/armv6m/halves.inc"}),
        ),
        requires=("armv6m",),
        architectures=("armeabi", "arm"),
        alignment=4,
        library=LibraryUse(rank=22, conditions=IS_ARMV6M),
    ),
    AsconBackend(
        name="avr_compact",
        folders=folders("avr", "bytewise"),
        requires=("avr",),
        architectures=("avr",),
        library=LibraryUse(rank=23, conditions=IS_AVR),
    ),
    AsconBackend(
        name="neon",
        folders=folders("neon"),
        requires=("neon",),
        architectures=("aarch64", "armeabi", "arm"),
    ),
    lanes64(
        "amd64_avx512",
        ("amd64/avx512", "amd64"),
        ("avx512f", "avx512vl"),
        LibraryUse(rank=30, conditions=HAS_AVX512),
    ),
    lanes64(
        "amd64_bmi",
        ("amd64/bmi", "amd64"),
        ("bmi1", "bmi2"),
        LibraryUse(rank=31, conditions=HAS_BMI),
    ),
    lanes64(
        "aarch64_asm",
        ("aarch64/in_order", "aarch64"),
        (MISALIGNED,),
        LibraryUse(
            rank=32, conditions=IS_AARCH64, switch="LWC_ASCON_MISALIGNED", implied_if=IS_PROCESS
        ),
    ),
    replace(lanes64("aarch64_wide", ("aarch64/wide", "aarch64"), (MISALIGNED,)), headline=False),
)
