"""Proves a permutation from its entry to its return, a stage at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from proofs.cuts import MOST_STEPS_A_ROUND, guess_stage_lengths
from proofs.entries import Entry
from proofs.errors import ProofError
from proofs.layouts import Layout
from proofs.machine import Machine, any_registers, word
from proofs.permutation import State, any_state
from proofs.program import Program
from proofs.solver import Solver
from proofs.terms import Term


@dataclass(frozen=True)
class ProvedPermutation:
    """All that a caller may rely on."""

    entry: Entry
    layout: Layout
    link: int | None
    """The register that holds the return address on entry."""
    changed: dict[int, int | None]
    """The registers that are not kept, and which word of the result each holds, if any."""
    executed: frozenset[int]

    def apply(self, machine: Machine, result: State, unknown: Sequence[Term]) -> None:
        """Moves a machine past it. `result` must stand for the permutation of the state."""
        if self.link is not None:
            machine.pc = machine.registers[self.link] & ~1
        elif self.entry.end is not None:
            machine.pc = word(self.entry.end)
        words = self.layout.encode(result)
        self.layout.write(machine, words)
        for register, index in self.changed.items():
            machine.registers[register] = unknown[register] if index is None else words[index]


def prove_permutation(
    solver: Solver, program: Program, entry: Entry, layout: Layout, pinned: tuple[Term, ...]
) -> ProvedPermutation:
    name = f"p{entry.rounds} at {program.describe(entry.address)}"
    state = any_state("state_0")
    machine = entry.start(program, layout, pinned, state)
    before = list(machine.registers)
    lengths = guess_stage_lengths(program, entry, layout, pinned)
    for index, (stage_name, stage) in enumerate(entry.stages()):
        for _ in range(lengths[index]):
            machine.step()
        expected = layout.encode(stage(state))
        prove_words(
            solver, f"{name}, {stage_name}", layout.read_registers(machine, index), expected
        )
        # What holds from here on for any state holds for the one that this stage made.
        state = any_state(f"state_{index + 1}")
        layout.write_registers(machine, layout.encode(state), index)

    for _ in range(MOST_STEPS_A_ROUND):
        if not entry.is_left_by(machine):
            machine.step()
    result = layout.encode(state)
    links = [r for r, value in enumerate(any_registers("entry")) if machine.pc is value & ~1]
    if not entry.is_left_by(machine) or not (links or entry.end):
        raise ProofError(f"{name} does not return after its last round")
    prove_words(solver, f"{name}, on return", layout.read(machine), result)
    changed = {
        register: result.index(value) if value in result else None
        for register, value in enumerate(machine.registers)
        if value is not before[register]
    }
    link = None if entry.end else links[0]
    return ProvedPermutation(entry, layout, link, changed, frozenset(machine.executed))


def prove_words(
    solver: Solver, claim: str, found: Sequence[Term], expected: Sequence[Term]
) -> None:
    for index, (left, right) in enumerate(zip(found, expected, strict=True)):
        if left is not right:
            solver.prove_equal(f"{claim}, word {index % 2} of lane {index // 2}", left, right)
