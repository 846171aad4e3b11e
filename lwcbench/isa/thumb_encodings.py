"""Which Cortex-M has a Thumb instruction, from the ARMv6-M and ARMv7-M reference manuals."""

from typing import NamedTuple

BASE, THUMB_2, DSP, COPROCESSOR = "armv6m", "armv7m", "dsp", "a coprocessor or FPU"


class Group(NamedTuple):
    """The manuals write an instruction with its first halfword on top."""

    mask: int
    pattern: int
    extension: str


# The first that fits counts.
NARROW = (
    Group(0xF500, 0xB100, THUMB_2),  # cbz, cbnz
    Group(0xFF0F, 0xBF00, BASE),  # hints
    Group(0xFF00, 0xBF00, THUMB_2),  # it
    Group(0, 0, BASE),
)
WIDE = (
    Group(0xF800_D000, 0xF000_D000, BASE),  # bl
    Group(0xFFF0_FF00, 0xF380_8800, BASE),  # msr
    Group(0xFFFF_F000, 0xF3EF_8000, BASE),  # mrs
    Group(0xFFFF_FFC0, 0xF3BF_8F40, BASE),  # dsb, dmb, isb
    Group(0xEC00_0000, 0xEC00_0000, COPROCESSOR),
    Group(0xFF10_0000, 0xF900_0000, COPROCESSOR),  # vector loads and stores
    Group(0xFFE0_0000, 0xEAC0_0000, DSP),  # pkhbt, pkhtb
    Group(0xFB70_F0C0, 0xF320_0000, DSP),  # ssat16, usat16
    Group(0xFF80_F0F0, 0xFA00_F000, THUMB_2),  # shifts by a register
    Group(0xFFAF_F080, 0xFA0F_F080, THUMB_2),  # sxth, uxth, sxtb, uxtb
    Group(0xFFD0_F0C0, 0xFA90_F080, THUMB_2),  # rev, rbit, clz
    Group(0xFF00_0000, 0xFA00_0000, DSP),
    Group(0xFFF0_00E0, 0xFB00_0000, THUMB_2),  # mul, mla, mls
    Group(0xFF90_00F0, 0xFB80_0000, THUMB_2),  # smull, umull, smlal, umlal
    Group(0xFFD0_00F0, 0xFB90_00F0, THUMB_2),  # sdiv, udiv
    Group(0xFF00_0000, 0xFB00_0000, DSP),
    Group(0, 0, THUMB_2),
)


def length_of(halfword: int) -> int:
    return 4 if halfword & 0xFFFF >= 0xE800 else 2


def extensions_with(word: int) -> frozenset[str]:
    """`word` is four bytes of code, read as little-endian."""
    first, second = word & 0xFFFF, word >> 16
    groups, bits = (NARROW, first) if length_of(first) == 2 else (WIDE, first << 16 | second)
    return frozenset({next(each.extension for each in groups if bits & each.mask == each.pattern)})


def allowed_extensions(requires: frozenset[str], *, has_c: bool) -> frozenset[str]:
    """A compiler uses all that its CPU has, and so may code without a manifest."""
    return requires | {BASE} | ({THUMB_2, DSP} if has_c or not requires else set())
