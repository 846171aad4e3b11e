"""Where there is no RTL, the emulator catches each specimen, and passes a sound one."""

from contextlib import closing

import pytest

from lwcbench.checks.cases import Case
from lwcbench.checks.emulated_bus import EmulatedBus
from lwcbench.checks.under_test import ImageUnderTest, Oracle
from lwcbench.checks.verdicts import Property, Status
from lwcbench.models.log import STORE
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from lwcbench.platforms import find_platform
from tests.support.checking import verdicts_of
from tests.support.sampling import case
from tests.support.specimens import AEAD_REF, assembly_hash, bare_hash
from tests.support.targets import bench_for

BOUNDS, ALIGN, REGS, STACK, TIME = list(Property)[8:13]
M0, M4, ARM, A64, RV32, RV64 = (
    f"qemu-{name}" for name in ("cortex-m0", "cortex-m4", "arm", "aarch64", "rv32", "rv64")
)
X86 = "host"
FUNCTION = ".text; .globl crypto_hash; .type crypto_hash, %%function; crypto_hash: %s\n"
# Each runs its instructions on a message that is not empty, with the first byte in the fourth
# register. The first three hold the output, the message and its length.
THUMB = "cmp r2, #0; beq 9f; ldrb r3, [r1]; %s; 9: movs r3, #0; movs r0, #0; bx lr"
SOURCES = {
    M0: ".syntax unified; .thumb;" + FUNCTION % THUMB,
    M4: ".syntax unified; .thumb;" + FUNCTION % THUMB,
    ARM: ".syntax unified;" + FUNCTION % THUMB,
    A64: FUNCTION % "cbz x2, 9f; ldrb w3, [x1]; %s; 9: mov x3, #0; mov w0, #0; ret",
    X86: ".intel_syntax noprefix;"
    + FUNCTION
    % "test rdx, rdx; jz 9f; movzx ecx, byte ptr [rsi]; %s; 9: mov ecx, 0; mov eax, 0; ret",
}
RISCV_SOURCE = "beqz a2, 9f; lbu a3, 0(a1); %s; 9: li a3, 0"

SOUND = {
    M0: "push {r3, r4}; movs r4, #0; strb r3, [r0, #31]; str r4, [sp]; pop {r3, r4}",
    M4: "cmp r3, #7; ite lo; movlo r3, #1; movhs r3, #2; strb r3, [r0]",
    ARM: "vpush {d8}; vld1.8 {d8}, [r0]; vst1.8 {d8}, [r0]; vpop {d8}",
    A64: "stp d8, d9, [sp, #-16]!; ld1 {v8.16b}, [x0]; ldp d8, d9, [sp], #16",
    RV32: "sb a3, 31(a0)",
    RV64: "sb a3, 31(a0)",
    X86: "push rbx; andn rbx, rcx, rdx; rorx rbx, rbx, 7; mov [rdi + 31], bl; pop rbx",
}
THUMB_BRANCH = "cmp r3, #0; beq 9f; nop"
THUMB_INDEX = "lsrs r3, r3, #4; ldrb r3, [r0, r3]"
FAULTS = [
    *((each, TIME, THUMB_BRANCH, "other instructions") for each in (M0, M4, ARM)),
    *((each, TIME, THUMB_INDEX, "other addresses") for each in (M0, M4, ARM)),
    (A64, TIME, "cbz w3, 9f; nop", "other instructions"),
    (A64, TIME, "lsr w3, w3, #4; ldrb w3, [x0, x3]", "other addresses"),
    (RV32, TIME, "beqz a3, 9f; nop", "other instructions"),
    (RV64, TIME, "srli a3, a3, 4; add a3, a3, a0; lbu a3, 0(a3)", "other addresses"),
    (M4, TIME, "cmp r3, #0; it eq; ldrbeq r3, [r0]", "addresses"),
    (M4, TIME, "cmp r3, #0; it eq; beq 9f; nop", "other instructions"),
    (M4, BOUNDS, "ldrb r3, [r1, r2]", "a load from input[1], of 1 bytes"),
    (M4, BOUNDS, "str r2, [sp, #-4]", "a store to sp-4"),
    (M4, BOUNDS, "ldr r3, [sp]", "a load from sp+0"),
    (ARM, BOUNDS, "add r3, r0, #25; vld1.8 {d0}, [r3]; veor d0, d0", "out[32], of 32 bytes"),
    (A64, BOUNDS, "add x3, x0, #17; ld1 {v0.16b}, [x3]; movi v0.16b, #0", "out[32], of 32 bytes"),
    (M4, ALIGN, "ldr r3, [r0]", "a misaligned load"),
    (RV32, ALIGN, "sh zero, 0(a0)", "a misaligned store"),
    (M4, REGS, "mov r11, r2", "r11 changed"),
    (ARM, REGS, "veor q7, q7", "d14, d15 changed"),
    (A64, REGS, "movi v8.16b, #0; mov x19, #0", "x19, d8 changed"),
    (RV32, REGS, "mv a3, gp; li gp, 1; mv gp, a3", "it changed gp"),
    (M4, STACK, "push {r2, r3}; pop {r2, r3}", "the first at sp-4"),
    (M4, STACK, "mov r12, r3", "in r12 on return"),
    (A64, STACK, "mov v31.b[15], w3", "in q31 on return"),
    (X86, TIME, "test ecx, ecx; jz 9f; nop", "other instructions"),
    (X86, TIME, "shr ecx, 4; mov cl, [rdi + rcx]", "other addresses"),
    (X86, BOUNDS, "mov cl, [rsi + rdx]", "a load from input[1], of 1 bytes"),
    (X86, BOUNDS, "movdqu xmm0, [rdi + 17]; pxor xmm0, xmm0", "out[32], of 32 bytes"),
    (X86, BOUNDS, "mov [rsp - 8], rdx", "a store to sp-8"),
    (X86, REGS, "mov r12, rdx", "r12 changed"),
    (X86, STACK, "push rcx; pop rcx", "the first at sp-16"),
    (X86, STACK, "movd xmm15, ecx", "in xmm15 on return"),
]


def specimen(tree, platform, instructions):
    if platform == X86 and "amd64" not in find_platform(X86).features:
        pytest.skip("this computer is no x86-64")
    if platform in (RV32, RV64):
        return assembly_hash(tree, "specimen", RISCV_SOURCE % instructions)
    return bare_hash(tree, "specimen", {"hash.S": SOURCES[platform].replace("%s", instructions)})


def faults(implementation, platform):
    verdicts = verdicts_of(implementation, BOUNDS, TIME, platform=platform, strict=True)
    assert verdicts.keys() >= {BOUNDS, TIME}
    return {name: each for name, each in verdicts.items() if each.status is not Status.PASSED}


@pytest.mark.parametrize("platform", SOUND)
def test_a_sound_function_passes(tmp_path, platform):
    assert faults(specimen(tmp_path, platform, SOUND[platform]), platform) == {}


@pytest.mark.parametrize(("platform", "column", "instructions", "words"), FAULTS)
def test_catches_one_fault_in_one_column(tmp_path, platform, column, instructions, words):
    found = faults(specimen(tmp_path, platform, instructions), platform)
    assert [name for name in found if found[name].status is Status.FAILED] == [column]
    assert words in found[column].findings[0]


def test_a_wild_pointer_is_out_of_bounds(tmp_path):
    found = faults(specimen(tmp_path, M4, "mov r3, #0x10000000; ldr r3, [r3]"), M4)
    assert "outside the memory" in found[BOUNDS].findings[0]


def test_an_instruction_that_the_emulator_lacks_is_neither_passed_nor_failed(tmp_path):
    found = faults(specimen(tmp_path, RV32, ".word 0x4062F2B3  /* andn */"), RV32)
    assert found[TIME].status is Status.NOT_RUN
    assert "Unicorn cannot run" in found[TIME].findings[0]


@pytest.mark.parametrize(
    "platform", [M4, A64, X86, *(case(each, quick=False) for each in (M0, ARM, RV32, RV64))]
)
def test_the_watched_call_gives_the_answer_that_the_platform_gives(platform):
    bench = bench_for(platform)
    image = bench.builder.build(AEAD_REF)
    cases = [Case(function, 21, 7) for function in (ENCRYPT, DECRYPT)]
    with (
        closing(ImageUnderTest(lambda: bench.connect(image))) as qemu,
        EmulatedBus.open(bench, image) as bus,
    ):
        for trial in Oracle(qemu).trials(cases):
            call = bus.watch(trial)
            stores = call.accesses[call.accesses["flags"] & STORE != 0]
            written = dict(stores[["address", "stored"]].tolist())
            output = bytes(written[bus.arena[offset]] for offset in trial.lay_out()[1]["out"])
            assert (call.after[bus.convention.result], output) == (0, trial.expected)
