"""The proofs of the Thumb and AVR permutations hold, and can fail."""

import shutil

import pytest

from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform
from lwcbench.support.paths import data_root
from proofs.directories import lifted_cpu
from proofs.errors import ProofError, RefutedError
from proofs.lifted.permutations import LiftedProof
from proofs.solver import Solver

# Each flips a bit of the state only if a word has one value, which no sample shows.
RARE_FAULTS = {
    "armv7m_compact": (
        "round.inc",
        "    substitute x0a,",
        "movw r0, #0xc0de\n eor r0, r0, x3a\n sub r1, r0, #1\n bic r1, r1, r0\n"
        "eor x4a, x4a, r1, lsr #31\n",
    ),
    "avr_compact": (
        "rounds.inc",
        "    substitute_columns 0,",
        "mov r0, r8\n and r0, r9\n and r0, r10\n and r0, r11\n and r0, r12\n and r0, r13\n"
        + "".join(f"and r0, r{number}\n" for number in range(14, 24))
        + "eor r2, r0\n",
    ),
}


def altered(tree, back_end, file, old, new):
    name = f"crypto_aead/ascon128v12/{back_end}"
    source = shutil.copytree(data_root() / name, tree / name) / file
    assert old in source.read_text()
    source.write_text(source.read_text().replace(old, new))
    (directory,) = discover([tree])
    cpu = lifted_cpu(directory)
    elf = ImageBuilder(find_platform(cpu.platform), BuildOptions()).build(directory).elf
    return LiftedProof(Solver(), elf, cpu, big_endian=True)


@pytest.mark.full
@pytest.mark.parametrize("back_end", RARE_FAULTS)
def test_a_rare_fault_is_refuted(tmp_path, back_end):
    file, place, fault = RARE_FAULTS[back_end]
    with pytest.raises(RefutedError, match="p6, round 1"):
        altered(tmp_path, back_end, file, place, fault + place).prove(6)


def test_a_wrong_rotation_is_not_proved(tmp_path):
    proof = altered(tmp_path, "armv6m_compact", "halves.inc", "r6, 7, 41", "r6, 7, 42")
    with pytest.raises(ProofError, match="p6 never has the result of round 1"):
        proof.prove(6)
