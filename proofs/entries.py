"""Where permutations start, and how many rounds they should have. The proofs check both."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from proofs.errors import ProofError
from proofs.layouts import LOOP_COUNTER, WORDS, Layout
from proofs.machine import SP, Machine, any_registers, number, word
from proofs.permutation import (
    CONSTANTS,
    State,
    add_constant_and_substitute,
    ascon_round,
    constants_of,
    diffuse,
)
from proofs.program import Program
from proofs.terms import Term, constant

LOOP_LABEL = "permute_from"


@dataclass(frozen=True)
class Entry:
    address: int
    rounds: int
    end: int | None
    """The next address if it is inline. Otherwise it leaves through a register."""

    def stages(self) -> Iterator[tuple[str, Callable[[State], State]]]:
        """The permutation in pieces that the solver finds easy. `asconp` shows only rounds."""
        for count, each in enumerate(constants_of(self.rounds), 1):
            if self.end is None:
                substitution = partial(add_constant_and_substitute, round_constant=each)
                yield f"round {count}, constant and S-box", substitution
                yield f"round {count}, linear layer", diffuse
            else:
                yield f"round {count}", partial(ascon_round, round_constant=each)

    def start(
        self, program: Program, layout: Layout, pinned: tuple[Term, ...], state: State
    ) -> Machine:
        """A machine here, with any value in the other registers, and only the layout's memory."""
        machine = Machine(program, self.address, any_registers("entry"))
        for register, value in zip(layout.pinned, pinned, strict=True):
            machine.registers[register] = value
        if layout.on_stack:
            sp = number(machine.registers[SP], "sp")
            machine.memory.place(sp, [constant(0, 8)] * (4 * WORDS), writable=True)
        for offset in layout.scratch:
            address = number(machine.registers[SP], "sp") + offset
            machine.memory.place(address, [constant(0, 8)] * 4, writable=True)
        layout.forget_scratch(machine, "entry")
        layout.write(machine, layout.encode(state))
        return machine

    def is_left_by(self, machine: Machine) -> bool:
        return machine.pc.value is None if self.end is None else machine.pc is word(self.end)


class Entries:
    def __init__(self, program: Program, loop_counter: int = LOOP_COUNTER) -> None:
        self._loop_counter = loop_counter
        self._loop = program.symbols.get(LOOP_LABEL)
        self._fixed: dict[int | None, Entry] = {}
        for name, address in program.symbols.items():
            if (label := re.fullmatch(r"permute_(\d+)", name)) and 0 < int(label[1]) <= 12:
                self._fixed[address] = Entry(address, int(label[1]), None)
        for address, instruction in program.instructions.items():
            if instruction.name == "asconp":
                _, rounds, _ = instruction.operands
                self._fixed[address] = Entry(address, rounds, address + instruction.size)

    def at(self, machine: Machine) -> Entry | None:
        address = machine.pc.value
        if address is None or address != self._loop:
            return self._fixed.get(address)
        first = number(machine.registers[self._loop_counter] ^ -1, "the first round constant")
        if first not in CONSTANTS:
            raise ProofError(f"{LOOP_LABEL} is given {first:#x}, which is no round constant")
        return Entry(address, len(CONSTANTS) - CONSTANTS.index(first), None)
