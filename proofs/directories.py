"""Finds the RV32 directories of Ascon and ISAP, builds them as the bench does, and proves them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import Implementation, discover
from lwcbench.leakage.settings import share_macros
from lwcbench.platforms import find_platform
from proofs.bases import BASES, FULL, Base
from proofs.errors import ProofError
from proofs.kernels import KernelProof
from proofs.masking.kernels import MaskedProof
from proofs.modes import MODES
from proofs.program import Program
from proofs.solver import Solver

FAMILY = "ascon"


def rv32_directories(trees: Sequence[Path] = ()) -> list[Implementation]:
    return [
        each
        for each in discover(trees)
        if each.manifest.family == FAMILY
        and any(base.feature in each.manifest.requires for base in BASES)
    ]


def base_of(directory: Implementation) -> Base:
    return next(base for base in BASES if base.feature in directory.manifest.requires)


@cache
def image_builder(base: Base = FULL) -> ImageBuilder:
    return ImageBuilder(find_platform(base.platform), BuildOptions())


def prove_directory(solver: Solver, directory: Implementation) -> KernelProof | MaskedProof:
    return prove_image(solver, directory, image_builder(base_of(directory)).build(directory).elf)


def prove_image(solver: Solver, directory: Implementation, elf: Path) -> KernelProof | MaskedProof:
    if directory.primitive not in MODES:
        raise ProofError(f"proofs/modes.py has no specification of {directory.primitive}")
    base = base_of(directory)
    program = Program(elf, image_builder(base).toolchain.objdump)
    proof: KernelProof | MaskedProof
    if shares := share_macros(directory):
        proof = MaskedProof(solver, program, int(shares["M"]))
    else:
        proof = KernelProof(solver, program, base)
    functions = (*directory.manifest.extra_entry_points, *directory.operation.entry_points)
    proof.prove(MODES[directory.primitive], functions)
    return proof
