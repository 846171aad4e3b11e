"""Thumb's instructions belong where the assembler says, and a directory is held to its own."""

import subprocess

import pytest

from lwcbench.checks.verdicts import Property, Status
from lwcbench.isa.thumb_encodings import COPROCESSOR, extensions_with, length_of
from tests.support.checking import verdicts_of
from tests.support.specimens import bare_hash
from tests.support.targets import bench_for

PLATFORM = "qemu-cortex-m4"
MARCHES = {
    "armv6m": "armv6s-m",
    "armv7m": "armv7-m",
    "dsp": "armv7e-m",
    COPROCESSOR: "armv7e-m+fp",
}
THREE_REGISTERS = "orn lsl ror mul sdiv udiv pkhbt uadd8 qadd sel uxtab sxtah smulbb smmul usad8"
FOUR_REGISTERS = "mla mls umull smull umlal smlal umaal smlabb smlalbb smlald"
INSTRUCTIONS = [
    *(f"{name} r8, r9, r10" for name in THREE_REGISTERS.split()),
    *(f"{name} r8, r9, r10, r11" for name in FOUR_REGISTERS.split()),
    *(f"{name} r8, r9" for name in ("mov", "rev", "rbit", "clz", "uxtb", "sxth", "uxtb16")),
    *(f"{name} r0, #7, r1" for name in ("ssat", "usat", "ssat16", "usat16")),
    *("rev r0, r1", "cbz r0, 1f; nop; 1:", "it eq; moveq r0, r1", "wfi", "bl .", "b.w .", "isb"),
    *("mrs r0, psp", "msr psp, r0", "ldrd r0, r1, [r2]", "ldrsb r8, [r9]", "push {r4, r8}"),
    *("bfi r0, r1, #4, #4", "movw r0, #999", "vmov s0, r0", "vldr s0, [r0]"),
]


@pytest.mark.parametrize("text", INSTRUCTIONS)
def test_an_instruction_is_in_the_first_architecture_that_assembles_it(tmp_path, text):
    objcopy = bench_for(PLATFORM).builder.toolchain.objcopy

    def assembles(march):
        command = [objcopy.removesuffix("objcopy") + "as", f"-march={march}", "-mthumb", "-oa.o"]
        source = f".syntax unified; {text}\n".encode()
        return not subprocess.run(
            command, input=source, cwd=tmp_path, capture_output=True, check=False
        ).returncode

    first = next(name for name, march in MARCHES.items() if assembles(march))
    subprocess.run([objcopy, "-Obinary", "a.o", "a"], cwd=tmp_path, check=True)
    code = (tmp_path / "a").read_bytes()
    word = int.from_bytes(code[:4], "little")
    assert extensions_with(word) == {first}
    assert ";" in text or length_of(word) == len(code)


@pytest.mark.parametrize(
    ("requires", "instructions", "column", "words"),
    [
        ("armv7m", "pkhbt r3, r3, r3", Property.ISA, "is in dsp"),
        ("armv6m", "orn r3, r3, r3", Property.ISA, "is in armv7m"),
        ("armv7m", "ldr r3, =crypto_hash", Property.STATIC, "not position-independent"),
    ],
)
def test_an_undeclared_instruction_or_an_address_fails(
    tmp_path, requires, instructions, column, words
):
    source = f""".syntax unified; .thumb; .globl crypto_hash; .thumb_func
        crypto_hash: {instructions}; movs r0, #0; bx lr\n"""
    specimen = bare_hash(tmp_path, "specimen", {"hash.S": source})
    (specimen.folder / "lwcbench.toml").write_text(f"requires = ['{requires}']")
    verdicts = verdicts_of(specimen, Property.ISA, Property.STATIC, platform=PLATFORM, strict=True)
    assert [name for name, each in verdicts.items() if each.status is Status.FAILED] == [column]
    assert words in verdicts[column].findings[0]
