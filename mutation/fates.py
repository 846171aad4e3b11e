"""Runs the checks and the proofs on a mutant, to see which of them catches it."""

import tempfile
from copy import copy
from dataclasses import replace
from pathlib import Path

from lwcbench.bench import Bench
from lwcbench.building.images import Image, ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.checks.examination import Benches, Scope, examine
from lwcbench.checks.placement import OpenBenches, default_groups
from lwcbench.checks.verdicts import Status
from lwcbench.implementations import Implementation
from mutation.mutants import Mutant
from proofs.directories import prove_image, rv32_directories
from proofs.errors import ProofError
from proofs.solver import Solver

TIMEOUT = 10.0
SURVIVED = "survived"
BENCHES = OpenBenches(BuildOptions(), TIMEOUT)


class PatchedBuilder(ImageBuilder):
    """Gives one ready image."""

    def __init__(self, image: Image) -> None:
        self._image = image

    def build(self, implementation: Implementation) -> Image:
        return self._image


def benches_for(implementation: Implementation) -> Benches:
    platforms = (each for group in default_groups(implementation) for each in group)
    platform = next(each for each in platforms if not implementation.lacks_on(each))
    return BENCHES.benches(platform, implementation)


def fate(mutant: Mutant) -> tuple[str, str]:
    """The first property that fails, and what was changed."""
    implementation = mutant.implementation
    benches = benches_for(implementation)

    def patched(bench: Bench, folder: Path) -> Bench:
        other = copy(bench)
        other.builder = PatchedBuilder(mutant.apply(bench.builder.build(implementation), folder))
        return other

    with tempfile.TemporaryDirectory() as scratch:
        target = patched(benches.target, Path(scratch, "target"))
        answers = patched(benches.answers, Path(scratch, "answers"))
        scope = Scope(first_only=True)
        verdicts = examine(implementation, replace(benches, target=target, answers=answers), scope)
        builder = benches.target.builder
        original, changed = builder.build(implementation), target.builder.build(implementation)
        change = mutant.describe(original, changed, builder.toolchain.objdump)
        failed = (str(name) for name, each in verdicts.items() if each.status is Status.FAILED)
        return next(failed, None) or proof_fate(implementation, original, changed), change


def proof_fate(implementation: Implementation, original: Image, changed: Image) -> str:
    """The proofs also see a dependence on what the caller left in a register."""
    if implementation not in rv32_directories():
        return SURVIVED
    solver = Solver()
    prove_image(solver, implementation, original.elf)
    try:
        prove_image(solver, implementation, changed.elf)
    except ProofError:
        return "proof"
    return SURVIVED
