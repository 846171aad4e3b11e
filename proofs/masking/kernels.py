"""Proves whole calls of a masked kernel, and runs the shared ones under the rules of Ibex."""

from collections.abc import Iterable
from functools import cache, partial, reduce
from operator import xor

from lwcbench.isa.rv32 import ILP32
from proofs.calls import OFFSETS, Buffer, Call, any_bytes, calls_of
from proofs.entries import Entry
from proofs.errors import ProofError, RefutedError
from proofs.kernels import BUFFER_SPACING, FIRST_BUFFER, MOST_STEPS, RETURN_ADDRESS, STACK_TOP
from proofs.machine import A0, RA, SP, Machine, any_registers, number, word
from proofs.masking.calls import shared_call
from proofs.masking.pipeline import JoinedError, Pipeline
from proofs.masking.rounds import (
    COUNTER,
    ENTRY,
    FIRST_SHARE,
    SCRATCH,
    SECOND_SHARE,
    SharedRounds,
    joined_state,
    share_state,
)
from proofs.masking.sharing import Sharing
from proofs.modes import Mode
from proofs.permutation import CONSTANTS, State
from proofs.program import Program
from proofs.rounds import ProvedPermutation, prove_permutation, prove_words
from proofs.solver import Solver
from proofs.terms import Term, constant, variable

JOINED_ENTRY, JOINED_ROUNDS = "permute_joined", 8
# Message and associated data end in each word of a block, and loop over whole blocks.
LENGTHS = ((0, 0), (19, 15), (6, 35), (41, 5), (15, 10))
STACK_BYTES, ARGUMENT_REGISTERS = 512, 8


class MaskedProof:
    def __init__(self, solver: Solver, program: Program, text_shares: int) -> None:
        self.solver, self.program = solver, program
        self._text_shares = text_shares
        self._shared_rounds = SharedRounds(solver, program)
        self.permutations: dict[tuple[Entry, tuple[Term, ...]], ProvedPermutation | None] = {}
        self.calls = 0
        self.executed: set[int] = set()
        self.released: dict[str, set[int]] = {}
        """By shared function, the numbers of words that its calls joined on purpose."""

    def prove(self, mode: Mode, functions: Iterable[str]) -> None:
        for plain in (call for each in functions for call in calls_of(each, mode, LENGTHS)):
            sharing = Sharing()
            shared = shared_call(plain, sharing, self._text_shares)
            run = _Run(self, shared.call, 0, sharing)
            run.prove(shared.output, shared.expected)
            self.released.setdefault(shared.call.function, set()).add(len(sharing.released))
            for offset in OFFSETS:
                _Run(self, plain, offset, None).prove(None, {})
        for address, instruction in self.program.instructions.items():
            if address not in self.executed and not instruction.is_padding:
                raise ProofError(f"no proved call reaches {self.program.describe(address)}")

    def prove_shared_rounds(self, rounds: int) -> None:
        key = (Entry(self.program.symbols[ENTRY], rounds, None), ())
        if key not in self.permutations:
            self._shared_rounds.prove(rounds)
            self.permutations[key] = None
            self.executed |= self._shared_rounds.executed

    def joined_rounds(self) -> ProvedPermutation:
        entry = Entry(self.program.symbols[JOINED_ENTRY], JOINED_ROUNDS, None)
        proved = self.permutations.get((entry, ()))
        proved = proved or prove_permutation(self.solver, self.program, entry, FIRST_SHARE, ())
        self.permutations[entry, ()] = proved
        self.executed |= proved.executed
        return proved


class _Run:
    """One call, in step with the specification. Without a sharing, only its results are proved."""

    def __init__(
        self, proof: MaskedProof, call: Call, offset: int, sharing: Sharing | None
    ) -> None:
        self._proof, self._call, self._offset = proof, call, offset
        self._equal = partial(proof.solver.prove_equal, given=call.given)
        self._due = list(enumerate(call.permutations, 1))
        self._addresses = {
            each: FIRST_BUFFER + BUFFER_SPACING * index + (0 if each.aligned else offset)
            for index, each in enumerate(call.arguments)
            if isinstance(each, Buffer)
        }
        self._machine = self._enter()
        self._sharing = sharing or Sharing()
        self._input_masks = frozenset(self._sharing.masks)
        self._pipeline = Pipeline(self._machine, sharing) if sharing else None

    def prove(self, output: Buffer | None, expected: dict[tuple[int, ...], Term]) -> None:
        machine, call, before = self._machine, self._call, list(self._machine.registers)
        try:
            self._run()
            for buffer, address in self._addresses.items():
                sums = {(index,): byte for index, byte in enumerate(buffer.after or ())}
                for places, byte in (expected if buffer is output else sums).items():
                    found = reduce(xor, [machine.memory.load(address + at, 1) for at in places])
                    self._equal(f"byte {places[0]} of the {buffer.name}", found, byte)
            self._equal("the return value", machine.registers[A0], word(call.returns))
            for register in (*ILP32.restored, *ILP32.fixed):
                self._equal(f"x{register} on return", machine.registers[register], before[register])
            for value in self._sharing.released:
                self._equal("a released word, without masks", value, self._unmasked(value))
        except ProofError as error:
            error.add_note(f"in {call.function}: {call.description}, at offset {self._offset}")
            raise
        self._proof.executed |= machine.executed
        self._proof.calls += 1

    def _enter(self) -> Machine:
        program = self._proof.program
        machine = Machine(program, program.symbols[self._call.function], any_registers("caller"))
        machine.decide = self._decide
        for buffer, address in self._addresses.items():
            machine.memory.place(address, buffer.before, writable=buffer.after is not None)
        machine.registers[RA], machine.registers[SP] = word(RETURN_ADDRESS), word(STACK_TOP)
        values = [
            word(self._addresses[each] if isinstance(each, Buffer) else each)
            for each in self._call.arguments
        ]
        stacked = values[ARGUMENT_REGISTERS:]
        machine.registers[A0 : A0 + ARGUMENT_REGISTERS] = values[:ARGUMENT_REGISTERS]
        stack = any_bytes("stack", STACK_BYTES + 4 * len(stacked))
        machine.memory.place(STACK_TOP - STACK_BYTES, stack, writable=True)
        for index, value in enumerate(stacked):
            machine.memory.store(STACK_TOP + 4 * index, value)
        return machine

    def _run(self) -> None:
        symbols = self._proof.program.symbols
        summaries = {
            symbols.get(JOINED_ENTRY): self._permute_joined,
            symbols[ENTRY]: self._permute_shares,
            self._proof.program.randombytes: self._draw,
        }
        step = (self._pipeline or self._machine).step
        for _ in range(MOST_STEPS):
            if (address := number(self._machine.pc, "a jump")) == RETURN_ADDRESS:
                if self._due:
                    raise ProofError(f"permutation {self._due[0][0]} is never run")
                return
            summaries.get(address, step)()
        raise ProofError(f"the call does not return within {MOST_STEPS} instructions")

    def _draw(self) -> None:
        """Any randombytes. It may run any instructions, so no register may hold a share."""
        machine, sharing = self._machine, self._sharing
        if any(map(sharing.hidden_in, machine.registers)):
            raise JoinedError("randombytes is called with a share in a register")
        start, length, high = (number(each, "a draw") for each in machine.registers[A0 : A0 + 3])
        for address in range(start, start + length + (high << 32), 4):
            machine.memory.store(address, sharing.new_mask(f"random{len(sharing.masks)}"))
        kept = (0, *ILP32.restored, *ILP32.fixed)
        self._return([each for each in range(len(machine.registers)) if each not in kept], "drawn")

    def _permute_shares(self) -> None:
        machine, sharing = self._machine, self._sharing
        first = number(machine.registers[COUNTER] ^ -1, "the first round constant")
        if first not in CONSTANTS:
            raise ProofError(f"{ENTRY} is given {first:#x}, which is no round constant")
        rounds = len(CONSTANTS) - CONSTANTS.index(first)
        name, result = self._result_of(rounds, joined_state(machine))
        if pipeline := self._pipeline:
            masks = SECOND_SHARE.read_registers(machine)
            own = frozenset(sharing.masks - self._input_masks - pipeline.spent)
            if not sharing.is_uniform(masks, own):
                raise JoinedError(f"the shares before {name} are not uniform")
            left = [machine.registers[each] for each in SCRATCH]
            if any(map(sharing.hidden_in, left)):
                raise JoinedError(f"the scratch holds a share before {name}")
            pipeline.spent |= own & frozenset().union(*map(sharing.hidden_in, masks))
            pipeline.before, pipeline.loaded = [set()], set()
        self._proof.prove_shared_rounds(rounds)
        share_state(machine, sharing, FIRST_SHARE.encode(result), name)
        machine.memory.store(number(machine.registers[SP], "sp"), variable(f"{name}.sp", 32))
        self._return(SCRATCH, name)

    def _permute_joined(self) -> None:
        """Of the second share it reads only old masks, and only through immediates."""
        machine = self._machine
        words = FIRST_SHARE.read_registers(machine)
        if self._pipeline and any(map(self._sharing.hidden_in, words)):
            raise JoinedError("the unmasked rounds are given a word that was not released")
        name, result = self._result_of(JOINED_ROUNDS, words)
        self._proof.joined_rounds().apply(machine, result, any_registers(name))

    def _result_of(self, rounds: int, words: list[Term]) -> tuple[str, State]:
        if not self._due or self._due[0][1].rounds != rounds:
            raise ProofError(f"the specification has no permutation of {rounds} rounds here")
        count, due = self._due.pop(0)
        claim = f"the state before permutation {count}"
        prove_words(self._proof.solver, claim, words, FIRST_SHARE.encode(due.state))
        return f"permutation {count}".replace(" ", "_"), due.result

    def _return(self, changed: Iterable[int], name: str) -> None:
        machine = self._machine
        machine.pc = machine.registers[RA] & ~1
        for register in changed:
            machine.registers[register] = any_registers(name)[register]

    def _decide(self, condition: Term) -> int:
        """The verdict on a tag must go one way for all inputs and masks."""
        if condition.value is not None:
            return condition.value
        try:
            self._equal("whether the branch is taken", condition, constant(0, 1))
        except RefutedError:
            self._equal("whether the branch is taken", condition, constant(1, 1))
            return 1
        return 0

    def _unmasked(self, value: Term) -> Term:
        @cache
        def visit(term: Term) -> Term:
            if term in self._sharing.masks:
                return word(0)
            operands = tuple(map(visit, term.operands))
            return Term(term.width, term.operation, operands, None, term.low) if operands else term

        return visit(value)
