"""Changing one instruction in the linked image breaks the proof, for each kind of kernel."""

import pytest
from elftools.elf.elffile import ELFFile

from lwcbench.breakdown.parts import MARKING_FLAGS, Part, parts_at
from lwcbench.isa.rv32 import RV32_INSTRUCTIONS
from proofs import calls
from proofs.directories import base_of, image_builder, prove_image, rv32_directories
from proofs.errors import ProofError, RefutedError
from proofs.layouts import LOOP_COUNTER
from proofs.program import Program
from proofs.solver import Solver
from tests.support.sampling import case

# Between them, these have every layout that converts lanes.
PRIMITIVES = ("ascon128av12", "asconhashv12")
DIRECTORIES = [each for each in rv32_directories() if each.primitive in PRIMITIVES]
SAMPLE = ("asconhashv12/rv32imac_small", "asconhashv12/rv32_zbkb_compact")
SOLVER = Solver()


class Specimen:
    """An image with labels that say what each instruction is part of."""

    def __init__(self, directory, folder):
        builder = image_builder(base_of(directory)).with_cflags(MARKING_FLAGS)
        self._directory = directory
        self._elf = builder.build(directory).elf
        self._altered = folder / "altered.elf"
        self.program = Program(self._elf, builder.toolchain.objdump)
        addr2line = builder.toolchain.objdump.removesuffix("objdump") + "addr2line"
        self._parts = parts_at(self._elf, addr2line, self.program.instructions)

    def named(self, *names):
        return [each for each in self.program.instructions.values() if each.name in names]

    def within(self, part):
        instructions = self.program.instructions.values()
        return [each for each in instructions if self._parts.get(each.address) == part]

    def prove_with(self, instruction, encoding):
        with self._elf.open("rb") as file:
            (offset,) = ELFFile(file).address_offsets(instruction.address)
        contents = bytearray(self._elf.read_bytes())
        contents[offset : offset + instruction.size] = encoding.to_bytes(instruction.size, "little")
        self._altered.write_bytes(contents)
        prove_image(SOLVER, self._directory, self._altered)

    def prove_without(self, instruction):
        self.prove_with(instruction, RV32_INSTRUCTIONS.no_operations[instruction.size])

    def prove_with_bit_flipped(self, instruction, bit):
        self.prove_with(instruction, instruction.encoding ^ 1 << bit)


@pytest.fixture(params=[case(each, quick=str(each) in SAMPLE) for each in DIRECTORIES], ids=str)
def specimen(request, tmp_path):
    return Specimen(request.param, tmp_path)


@pytest.fixture
def small(tmp_path):
    (directory,) = [each for each in DIRECTORIES if str(each) == "asconhashv12/rv32imac_small"]
    return Specimen(directory, tmp_path)


def middle(instructions):
    return instructions[len(instructions) // 2]


def test_an_image_that_is_rewritten_without_a_change_is_proved(small):
    instruction = middle(small.within(Part.LINEAR))
    small.prove_with(instruction, instruction.encoding)


@pytest.mark.parametrize("part", [Part.SBOX, Part.LINEAR])
def test_an_altered_instruction_of_a_round_is_refuted(specimen, part):
    with pytest.raises(RefutedError, match=r"^p\d+ at \S+, round \d+"):
        if asconp := specimen.named("asconp"):
            # It is all of a round. These bits are its byte order, and one of its round count.
            specimen.prove_with_bit_flipped(asconp[0], {Part.SBOX: 31, Part.LINEAR: 28}[part])
        else:
            specimen.prove_without(middle(specimen.within(part)))


def test_an_altered_round_constant_is_refuted(specimen):
    counting = [
        each for each in specimen.named("addi") if each.operands == (LOOP_COUNTER, LOOP_COUNTER, 15)
    ]
    holders = specimen.named("asconp", "sbox") or counting or specimen.within(Part.CONSTANT)
    instruction = middle(holders)
    lowest_bit_of_immediate = {2: 2, 4: 20}[instruction.size]
    with pytest.raises(RefutedError, match=r"^p\d+ at \S+, round \d+"):
        specimen.prove_with_bit_flipped(instruction, lowest_bit_of_immediate)


@pytest.mark.parametrize("which", [0, -1], ids=["first", "last"])
def test_an_altered_lane_conversion_is_refuted(specimen, which):
    converting = (
        specimen.within(Part.INTERLEAVING)
        or specimen.within(Part.BYTE_ORDER)
        or [each for each in specimen.within(Part.MEMORY) if each.name in ("slli", "srli")]
    )
    instruction = converting[which]
    with pytest.raises(RefutedError, match=r"^(the state before permutation|byte \d+ of the)"):
        if instruction.name == "xori":  # It reverses the address of a byte.
            specimen.prove_with_bit_flipped(instruction, 20)
        else:
            specimen.prove_without(instruction)


def test_an_unknown_instruction_is_an_error(small):
    instruction = middle([each for each in small.within(Part.LINEAR) if each.size == 4])
    with pytest.raises(ProofError, match="unknown instruction mul"):
        small.prove_with(instruction, 0x02000033)


def test_calls_that_miss_a_conversion_are_an_error(monkeypatch):
    (directory,) = [each for each in DIRECTORIES if str(each) == "asconhashv12/rv32_zbkb_asm"]
    monkeypatch.setattr("proofs.kernels.OFFSETS", calls.OFFSETS[:1])
    with pytest.raises(ProofError, match="no proved call reaches"):
        prove_image(SOLVER, directory, image_builder().build(directory).elf)
