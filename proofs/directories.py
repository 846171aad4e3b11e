"""Finds the directories that have a proof, builds them as the bench does, and proves them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import Implementation, discover
from lwcbench.leakage.settings import share_macros
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from proofs.bases import BASES, FULL, Base
from proofs.errors import ProofError
from proofs.kernels import KernelProof
from proofs.lifted.permutations import CPUS, Cpu, LiftedProof
from proofs.masking.kernels import MaskedProof
from proofs.modes import MODES, Mode
from proofs.program import Program
from proofs.solver import Solver

FAMILY = "ascon"


def provable_directories(trees: Sequence[Path] = ()) -> list[Implementation]:
    features = {*(base.feature for base in BASES), *CPUS}
    return [
        each
        for each in discover(trees)
        if each.manifest.family == FAMILY
        and features & each.manifest.requires
        # A shared mode's kernel has the same rounds as the others, and so has a MAC.
        and not any(each.folder.glob("*.c"))
        and each.operation is not Operation.AUTH
    ]


def rv32_directories() -> list[Implementation]:
    return [each for each in provable_directories() if not lifted_cpu(each)]


def lifted_cpu(directory: Implementation) -> Cpu | None:
    """None for RV32, whose whole calls are proved."""
    return next((cpu for name, cpu in CPUS.items() if name in directory.manifest.requires), None)


def prove_permutations(solver: Solver, directory: Implementation, cpu: Cpu) -> LiftedProof:
    elf = _builder(cpu.platform).build(directory).elf
    proof = LiftedProof(solver, elf, cpu, big_endian=_mode_of(directory).big_endian)
    for permutation in directory.manifest.permutations:
        proof.prove(permutation.rounds)
    return proof


def base_of(directory: Implementation) -> Base:
    return next(base for base in BASES if base.feature in directory.manifest.requires)


def image_builder(base: Base = FULL) -> ImageBuilder:
    return _builder(base.platform)


@cache
def _builder(platform: str) -> ImageBuilder:
    return ImageBuilder(find_platform(platform), BuildOptions())


def _mode_of(directory: Implementation) -> Mode:
    if directory.primitive not in MODES:
        raise ProofError(f"proofs/modes.py has no specification of {directory.primitive}")
    return MODES[directory.primitive]


def prove_directory(solver: Solver, directory: Implementation) -> KernelProof | MaskedProof:
    return prove_image(solver, directory, image_builder(base_of(directory)).build(directory).elf)


def prove_image(solver: Solver, directory: Implementation, elf: Path) -> KernelProof | MaskedProof:
    mode, base = _mode_of(directory), base_of(directory)
    program = Program(elf, image_builder(base).toolchain.objdump)
    proof: KernelProof | MaskedProof
    if shares := share_macros(directory):
        proof = MaskedProof(solver, program, int(shares["M"]))
    else:
        proof = KernelProof(solver, program, base)
    functions = (*directory.manifest.extra_entry_points, *directory.operation.entry_points)
    proof.prove(mode, functions)
    return proof
