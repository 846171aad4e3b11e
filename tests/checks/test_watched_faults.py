"""Each check on the RTL's bus catches a specimen, on both cores, and passes a sound one."""

import pytest

from lwcbench.checks.verdicts import Property, Status
from tests.support.checking import verdicts_of
from tests.support.sampling import case
from tests.support.specimens import assembly_hash, bare_aead, wrapped_hash, wrapped_permutation

BOUNDS, ALIGN, REGS, STACK, TIME = list(Property)[8:13]
FIRST_BYTE = "beqz a2, 9f; lbu t0, 0(a1); %s; 9:"
FRAME = "addi sp, sp, -16; %s; addi sp, sp, 16"
SOUND = FRAME % (
    "sw s5, 12(sp);"
    + FIRST_BYTE % "sw t0, 0(sp); sb t0, 31(a0)"
    + "; sw zero, 0(sp); lw s5, 12(sp)"
)

# In crypto_hash, a0 is the output, a1 the message and a2 its length.
FAULTS = [
    (BOUNDS, "beqz a1, 1f; add t0, a1, a2; lbu t0, 0(t0); 1:", "a load from input[0], of 0 bytes"),
    (BOUNDS, FIRST_BYTE % "andi t0, a1, -4; lw t0, 0(t0)", "input[1], of 1 bytes"),
    (BOUNDS, "lbu t0, 32(a0); sb t0, 32(a0)", "out[32], of 32 bytes"),
    (BOUNDS, FIRST_BYTE % "sb t0, 0(a1)", "a store to input[0]"),
    (BOUNDS, "sw zero, -4(sp)", "a store to sp-4"),
    (BOUNDS, "lw t0, 0(sp)", "a load from sp+0"),
    (ALIGN, "lw t0, 0(a0)", "a misaligned load"),
    (ALIGN, FRAME % "sw zero, 2(sp)", "a misaligned store"),
    (ALIGN, FRAME % "lh t0, 1(sp)", "a misaligned load"),
    (REGS, "li s11, 0", "s11 changed"),
    (REGS, "mv t0, s9; mv s9, s10; mv s10, t0", "s9, s10 changed"),
    (REGS, "mv t0, gp; li gp, 1; nop; mv gp, t0", "it changed gp"),
    (REGS, "mv t0, tp; li tp, 1; nop; mv tp, t0", "it changed tp"),
    (REGS, "addi sp, sp, -4; nop; addi sp, sp, 4", "sp is not a multiple of 16"),
    (STACK, FRAME % (FIRST_BYTE % "sb t0, 5(sp)"), "the first at sp-12"),
    (TIME, FIRST_BYTE % "beqz t0, 9f; nop; nop; nop; nop", "cycles, not"),
    (TIME, FIRST_BYTE % "andi t0, t0, 16; add t0, t0, a0; lbu t0, 0(t0)", "other addresses"),
    (TIME, FIRST_BYTE % "li t1, -1; divu t1, t1, t0", "cycles, not"),
]
each_core = pytest.mark.parametrize("platform", ["ibex", "cv32e40p"])

# Decryption's arguments: a0 m, a1 mlen, a3 c, a4 clen. The right tag is all zeros.
EARLY_EXIT = """
    addi t0, a4, -16; bltz t0, 2f; add t0, t0, a3; add t1, a3, a4
1:  lbu t2, 0(t0); bnez t2, 2f; addi t0, t0, 1; bne t0, t1, 1b
2:
"""
WRITES_THEN_WIPES = "li t0, 17; bltu a4, t0, 1f; sb t0, 0(a0); sb zero, 0(a0); 1:"


def faults(specimen, platform="ibex"):
    verdicts = verdicts_of(specimen, BOUNDS, TIME, platform=platform)
    assert verdicts.keys() >= {BOUNDS, ALIGN, REGS, STACK, TIME}
    return {name: each for name, each in verdicts.items() if each.status is not Status.PASSED}


@each_core
def test_a_sound_function_passes(tmp_path, platform):
    assert faults(assembly_hash(tmp_path, "sound", SOUND), platform) == {}


@pytest.mark.parametrize("platform", ["ibex", case("cv32e40p", quick=False)])
@pytest.mark.parametrize(("column", "instructions", "words"), FAULTS)
def test_catches_one_fault_in_one_column(tmp_path, platform, column, instructions, words):
    found = faults(assembly_hash(tmp_path, "broken", instructions), platform)
    assert list(found) == [column]
    assert found[column].status is Status.FAILED
    assert words in found[column].findings[0]


@pytest.mark.parametrize("number", [case(n, quick=n < 3) for n in range(12)])
def test_catches_the_clearing_of_each_saved_register(tmp_path, number):
    verdicts = verdicts_of(assembly_hash(tmp_path, "clears", f"li s{number}, 0"), BOUNDS)
    assert f"with s{number} changed" in verdicts[REGS].findings[0]


def test_catches_a_register_restored_from_what_an_earlier_call_saved(tmp_path):
    only_once = FRAME % "lw t0, 8(sp); bnez t0, 1f; sw s9, 8(sp); 1: lw s9, 8(sp)"
    verdicts = verdicts_of(assembly_hash(tmp_path, "stale", only_once), BOUNDS)
    assert "with s9 changed" in verdicts[REGS].findings[0]


def test_catches_a_comparison_that_stops_at_the_first_wrong_byte(tmp_path):
    found = faults(bare_aead(tmp_path, "ascon128v12", EARLY_EXIT))
    assert "tag byte 1 wrong instead" in found[TIME].findings[0]


@pytest.mark.full
def test_only_isap_may_not_write_before_it_verifies(tmp_path):
    assert faults(bare_aead(tmp_path, "ascon128v12", WRITES_THEN_WIPES)) == {}
    found = faults(bare_aead(tmp_path, "isapa128av20", WRITES_THEN_WIPES))
    assert "decrypted before it verified" in found[Property.WIPE].findings[0]


def test_a_secret_on_the_stack_is_a_note_for_c(tmp_path):
    specimen = wrapped_hash(tmp_path, "spills", "volatile char kept = inlen ? *in : 0; (void)kept;")
    assert verdicts_of(specimen, TIME, strict=True)[STACK].status is Status.NOTE


def test_a_secret_in_a_register_fails_only_the_packs_standard(tmp_path):
    specimen = assembly_hash(tmp_path, "keeps", FIRST_BYTE % "mv t6, t0; li t0, 0")
    assert verdicts_of(specimen, TIME)[STACK].clean
    assert "in x31 on return" in verdicts_of(specimen, TIME, strict=True)[STACK].findings[0]


@pytest.mark.parametrize(
    ("column", "line", "words"),
    [
        (REGS, "li s3, 0", "s3 changed"),
        (BOUNDS, "lbu t0, 40(a1)", "[40], of 40 bytes"),
        (Property.REF, "seqz t0, a2; lbu t1, 0(a1); xor t1, t1, t0; sb t1, 0(a1)", "0 times"),
    ],
)
@pytest.mark.full
def test_the_bare_permutation_is_checked_too(tmp_path, column, line, words):
    specimen = wrapped_permutation(tmp_path, line)
    verdicts = verdicts_of(specimen, Property.KAT, Property.REF, BOUNDS)
    assert [name for name, each in verdicts.items() if not each.clean] == [column]
    assert words in verdicts[column].findings[0]
