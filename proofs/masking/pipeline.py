"""Runs instructions under the rules by which Ibex brings values together. See docs/leakage.md."""

from collections.abc import Collection

from proofs.errors import ProofError
from proofs.machine import BINARY, WITH_IMMEDIATE, Machine, number
from proofs.masking.sharing import Sharing
from proofs.program import BRANCHES, Instruction, Program
from proofs.terms import Term

LOADS, STORES = ("lw", "lbu"), ("sw", "sb")
FIELD = 31


class JoinedError(ProofError):
    """Values that meet in the core depend on a secret, or could not be shown not to."""


def marked(program: Program, mark: str) -> set[int]:
    return {address for name, address in program.marks if name.split(".")[1] == mark}


def registers_read(instruction: Instruction) -> tuple[int, int]:
    """Both ports read whatever register the bits of their field name, even in an immediate."""
    match instruction.name, instruction.operands:
        case name, (_, rs1, rs2) if name in BINARY:
            return rs1, rs2
        case name, (_, rs1, immediate) if name in WITH_IMMEDIATE:
            return rs1, immediate & FIELD
        case name, (rs1, rs2, _) if name in BRANCHES:
            return rs1, rs2
        case name, (rs2, _, base) if name in STORES:
            return base, rs2
        case name, (_, offset, base) if name in (*LOADS, "jalr"):
            return base, offset & FIELD
        case "lui" | "auipc", (_, immediate):
            return immediate >> 3 & FIELD, immediate >> 8 & FIELD
        case "jal", (_, target):
            offset = target - instruction.address
            return offset >> 15 & FIELD, offset & FIELD - 1 | offset >> 11 & 1
        case "c.unimp", _:
            return 0, 0
    raise ProofError(f"no rule says which registers {instruction.name} reads")


class Pipeline:
    def __init__(self, machine: Machine, sharing: Sharing) -> None:
        self.machine, self.sharing = machine, sharing
        self.before: list[set[Term]] = [set()]
        """What the ports held in the last cycle. After a jump there are two possibilities."""
        self.loaded: set[Term] = set()
        """What the memory gave out last."""
        self.spent: set[Term] = set()
        """Masks that went into a permutation. Those that came out are not independent of them."""
        self._joins = marked(machine.program, "join")

    def step(self) -> None:
        machine = self.machine
        address = number(machine.pc, "a jump")
        instruction = machine.program.instructions.get(address)
        if instruction is None:
            raise ProofError(f"there is no instruction at {address:#x}")
        old, (port_a, port_b) = list(machine.registers), registers_read(instruction)
        word = self._word_accessed(instruction)
        machine.step()
        seen = {old[port_a], old[port_b]}
        if address in self._joins:
            # The other share follows from this one and the released value.
            self.sharing.released.add(machine.registers[instruction.operands[0]])
            seen = {old[port_a]}
        if instruction.name in LOADS:
            self._require(address, "its word and the last one loaded", self.loaded | word)
            self.loaded, seen = word, seen | word
        if instruction.name in STORES:
            self._require(address, "its word and the one that it overwrites", word | {old[port_b]})
        for earlier in self.before:
            self._require(address, "its operands and those before it", earlier | seen)
        for was, now in zip(old, machine.registers, strict=True):
            if was is not now:
                self._require(address, "its result and the value that it overwrites", {was, now})
        self.before = [seen]
        passed = machine.program.instructions.get(address + instruction.size)
        if passed and machine.pc.value != passed.address:
            ghost = {machine.registers[register] for register in registers_read(passed)}
            self._require(address, "its operands and those of the next, not run,", seen | ghost)
            self.before.append(ghost)

    def _word_accessed(self, instruction: Instruction) -> set[Term]:
        """The bus carries the whole word, also for a byte."""
        if instruction.name not in (*LOADS, *STORES):
            return set()
        _, offset, base = instruction.operands
        address = number(self.machine.registers[base] + offset, "an address")
        return {self.machine.memory.load(address & ~3, 4)}

    def _require(self, address: int, what: str, words: Collection[Term]) -> None:
        sharing = self.sharing
        if not (hidden := [word for word in words if sharing.hidden_in(word)]):
            return
        is_stale = any(sharing.hidden_in(word) & self.spent for word in hidden)
        if (is_stale and len(sharing.shown_by(hidden)) > 1) or not sharing.is_independent(hidden):
            place = self.machine.program.describe(address)
            raise JoinedError(f"at {place}, {what} may depend on a secret")
