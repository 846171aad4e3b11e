"""Proves whole calls of a kernel, with each permutation replaced by what was proved of it."""

from collections.abc import Iterable
from functools import partial

from lwcbench.isa.conventions import InRegister
from proofs.bases import FULL, Base
from proofs.calls import FUNCTIONS, OFFSETS, Buffer, Call, any_bytes, calls_of
from proofs.cuts import guess_layout
from proofs.entries import Entries, Entry
from proofs.errors import ProofError, RefutedError
from proofs.layouts import Layout
from proofs.machine import A0, RA, SP, Machine, any_registers, word
from proofs.modes import Mode
from proofs.permutation import State, any_state, permute
from proofs.program import Instruction, Program
from proofs.rounds import ProvedPermutation, prove_permutation, prove_words
from proofs.solver import Solver
from proofs.terms import Term, constant

RETURN_ADDRESS = 0x100
STACK_TOP, STACK_BYTES = 0x8000_1000, 256
FIRST_BUFFER, BUFFER_SPACING = 0x8000_2000, 0x1000
MOST_STEPS = 100_000


class KernelProof:
    def __init__(self, solver: Solver, program: Program, base: Base = FULL) -> None:
        self.solver = solver
        self.program = program
        self.entries = Entries(program, base.loop_counter)
        self.convention = base.convention
        self.layout: Layout | None = None
        self.permutations: dict[tuple[Entry, tuple[Term, ...]], ProvedPermutation] = {}
        self.calls = 0
        self.executed: set[int] = set()

    def prove(self, mode: Mode, functions: Iterable[str]) -> None:
        """Returns only if every call is right, and they reach every instruction."""
        for function in functions:
            for call in calls_of(function, mode):
                for offset in OFFSETS:
                    self._prove_call(call, offset)
        if missed := self._unreached():
            first = self.program.describe(missed[0].address)
            raise ProofError(f"no proved call reaches {len(missed)} instructions, from {first}")

    def _unreached(self) -> list[Instruction]:
        return [
            instruction
            for address, instruction in self.program.instructions.items()
            if address not in self.executed and not instruction.is_padding
        ]

    def permutation_at(self, entry: Entry, caller: Machine) -> ProvedPermutation:
        layout = self.layout = self.layout or guess_layout(entry, caller)
        pinned = tuple(caller.registers[register] for register in layout.pinned)
        if (entry, pinned) not in self.permutations:
            proved = prove_permutation(self.solver, self.program, entry, layout, pinned)
            self.permutations[entry, pinned] = proved
            self.executed |= proved.executed
        return self.permutations[entry, pinned]

    def _prove_call(self, call: Call, offset: int) -> None:
        try:
            self.executed |= _CallProof(self, call, offset).prove()
        except ProofError as error:
            error.add_note(f"in {call.function}: {call.description}, buffers at offset {offset}")
            raise
        self.calls += 1


class _CallProof:
    """Runs the code in step with the specification, from one permutation to the next."""

    def __init__(self, kernel: KernelProof, call: Call, offset: int) -> None:
        self._kernel = kernel
        self._call = call
        self._equal = partial(kernel.solver.prove_equal, given=call.given)
        self._addresses = {
            each: FIRST_BUFFER + BUFFER_SPACING * index + (0 if each.aligned else offset)
            for index, each in enumerate(call.arguments)
            if isinstance(each, Buffer)
        }
        self._machine = self._enter()
        self._passed = 0
        self._matched = 0
        self._mismatch: RefutedError | None = None

    def prove(self) -> set[int]:
        """The addresses that it executed."""
        machine = self._machine
        before = list(machine.registers)
        self._run()
        if self._matched < len(self._call.permutations):
            rounds = self._call.permutations[self._matched].rounds
            missing = f"permutation {self._matched + 1}, of {rounds} rounds, is never run"
            raise self._mismatch or ProofError(missing)
        for buffer, address in self._addresses.items():
            for index, byte in enumerate(buffer.after or ()):
                found = machine.memory.load(address + index, 1)
                self._equal(f"byte {index} of the {buffer.name}", found, byte)
        self._equal("the return value", machine.registers[A0], word(self._call.returns))
        for register in (*self._kernel.convention.restored, *self._kernel.convention.fixed):
            self._equal(f"x{register} on return", machine.registers[register], before[register])
        return machine.executed

    def _enter(self) -> Machine:
        program, convention = self._kernel.program, self._kernel.convention
        machine = Machine(program, program.symbols[self._call.function], any_registers("caller"))
        machine.decide = self._decide
        for buffer, address in self._addresses.items():
            machine.memory.place(address, buffer.before, writable=buffer.after is not None)
        machine.registers[RA], machine.registers[SP] = word(RETURN_ADDRESS), word(STACK_TOP)
        function = FUNCTIONS[self._call.function]
        stack = any_bytes("stack", STACK_BYTES + convention.stacked_bytes(function))
        machine.memory.place(STACK_TOP - STACK_BYTES, stack, writable=True)
        for slot, each in zip(convention.slots(function), self._call.arguments, strict=True):
            value = word(self._addresses[each] if isinstance(each, Buffer) else each)
            if isinstance(slot, InRegister):
                machine.registers[slot.number] = value
            else:
                machine.memory.store(STACK_TOP + slot.offset, value)
        return machine

    def _run(self) -> None:
        machine = self._machine
        for _ in range(MOST_STEPS):
            if machine.pc.value == RETURN_ADDRESS:
                return
            if entry := self._kernel.entries.at(machine):
                proved = self._kernel.permutation_at(entry, machine)
                self._passed += 1
                name = f"scratch_{self._passed}"
                proved.layout.forget_scratch(machine, name)
                proved.apply(machine, self._result_of(entry, proved.layout), any_registers(name))
            else:
                machine.step()
        raise ProofError(f"the call does not return within {MOST_STEPS} instructions")

    def _result_of(self, entry: Entry, layout: Layout) -> State:
        words = layout.read(self._machine)
        if (state := layout.decode_constant(words)) is not None:
            return permute(state, entry.rounds)
        for due in self._call.permutations[self._matched : self._matched + 1]:
            if due.rounds == entry.rounds:
                claim = f"the state before permutation {self._matched + 1}"
                try:
                    prove_words(self._kernel.solver, claim, words, layout.encode(due.state))
                except RefutedError as error:
                    self._mismatch = self._mismatch or error
                else:
                    self._matched, self._mismatch = self._matched + 1, None
                    return due.result
        # The small kernels run some permutations in vain. Nothing is known of their results.
        return any_state(f"unmatched_{self._passed}")

    def _decide(self, condition: Term) -> int:
        """A branch on data, which is the verdict on a tag, must go one way for all inputs."""
        if condition.value is not None:
            return condition.value
        if self._mismatch:
            raise self._mismatch
        try:
            self._equal("whether the branch is taken", condition, constant(0, 1))
        except RefutedError:
            self._equal("whether the branch is taken", condition, constant(1, 1))
            return 1
        return 0
