"""Proves the permutation on two shares, a layer at a time, and runs it under Ibex's rules."""

from collections.abc import Sequence
from dataclasses import replace

from proofs.cuts import MOST_STEPS_A_ROUND
from proofs.errors import ProofError
from proofs.layouts import LAYOUTS
from proofs.machine import RA, SP, Machine, any_registers, word
from proofs.masking.pipeline import JoinedError, Pipeline, marked
from proofs.masking.sharing import Sharing
from proofs.permutation import LANES, add_constant_and_substitute, any_state, constants_of, diffuse
from proofs.program import Program
from proofs.rounds import prove_words
from proofs.solver import Solver
from proofs.terms import Term, constant

ENTRY = "permute_shares"
HALVES = next(layout for layout in LAYOUTS if layout.name == "halves")
FIRST_SHARE = replace(HALVES, registers=(7, 25, 9, 23, 10, 22, 13, 19, 5, 27))
SECOND_SHARE = replace(HALVES, registers=(30, 6, 11, 14, 15, 17, 18, 21, 26, 29))
SHARES = (FIRST_SHARE, SECOND_SHARE)
COUNTER = 31
SCRATCH = (RA, 8, 12, 16, 20, 24, 28, COUNTER)
FRAME = 0x8000_0000
"""The permutation may use the word at sp."""


def joined_state(machine: Machine) -> list[Term]:
    first, second = (share.read_registers(machine) for share in SHARES)
    return [x ^ m for x, m in zip(first, second, strict=True)]


def share_state(machine: Machine, sharing: Sharing, words: Sequence[Term], name: str) -> None:
    pairs = [sharing.share(each, f"{name}.mask{index}") for index, each in enumerate(words)]
    for share, values in zip(SHARES, zip(*pairs, strict=True), strict=True):
        share.write_registers(machine, values)


class SharedRounds:
    """A caller may rely on this: from uniform shares and public scratch, the permutation gives
    uniform shares of its result and public scratch, and keeps the other registers."""

    def __init__(self, solver: Solver, program: Program) -> None:
        self._solver, self._program, self._sharing = solver, program, Sharing()
        self._state = any_state("state")
        self.executed: set[int] = set()

    def prove(self, rounds: int) -> None:
        machine = Machine(self._program, self._program.symbols[ENTRY], any_registers("entry"))
        machine.registers[SP], machine.registers[COUNTER] = (
            word(FRAME),
            word(~constants_of(rounds)[0]),
        )
        machine.memory.place(FRAME, [constant(0, 8)] * 4, writable=True)
        before, pipeline = list(machine.registers), Pipeline(machine, self._sharing)
        share_state(machine, self._sharing, HALVES.encode(self._state), "state")
        for count, round_constant in enumerate(constants_of(rounds), 1):
            self._prove_round(pipeline, round_constant, f"masked p{rounds}, round {count}")
        for register in (*FIRST_SHARE.registers, *SECOND_SHARE.registers):
            before[register] = machine.registers[register]
        for _ in range(MOST_STEPS_A_ROUND):
            if machine.pc.value is not None:
                pipeline.step()
        kept = [each for each in range(len(before)) if each not in SCRATCH]
        changed = any(machine.registers[each] is not before[each] for each in kept)
        if machine.pc is not before[RA] & ~1 or changed:
            raise ProofError(f"masked p{rounds} does not just return after its last round")
        left = [machine.registers[each] for each in SCRATCH] + [*set().union(*pipeline.before)]
        if any(map(self._sharing.hidden_in, [*left, *pipeline.loaded])):
            raise JoinedError(f"masked p{rounds} leaves a share in its scratch")
        self.executed |= machine.executed

    def _prove_round(self, pipeline: Pipeline, round_constant: int, name: str) -> None:
        machine, sharing = pipeline.machine, self._sharing
        self._run_to("substituted", pipeline)
        expected = HALVES.encode(add_constant_and_substitute(self._state, round_constant))
        prove_words(self._solver, f"{name}, constant and S-box", joined_state(machine), expected)
        if not sharing.is_uniform(SECOND_SHARE.read_registers(machine), frozenset(sharing.masks)):
            raise JoinedError(f"{name}: the shares after the S-box are not uniform")
        last = self._prove_linear_layer(machine, name)
        self._run_to("diffused", pipeline)

        # The linear layer is a bijection on each share of a lane. So the shares are uniform again,
        # and what is left in the scratch is some function of the new value of that last one.
        stale = [each for each in SCRATCH if sharing.hidden_in(machine.registers[each])]
        share_state(machine, sharing, HALVES.encode(self._state), "state")
        leftover = machine.registers[last[0]] + machine.registers[last[1]]
        for register in stale:
            machine.registers[register] = leftover
        pipeline.before = [{leftover}]

    def _prove_linear_layer(self, caller: Machine, name: str) -> Sequence[int]:
        """Returns the registers of the one share of a lane that the scratch then depends on."""
        machine = Machine(self._program, caller.pc.value or 0, any_registers("linear"))
        machine.registers[COUNTER] = caller.registers[COUNTER]
        states = [any_state(f"share_{number}") for number in range(len(SHARES))]
        unknown = Sharing()
        unknown.masks = {*states[0], *states[1], *any_registers("linear")[1:]}
        for share, state in zip(SHARES, states, strict=True):
            share.write_registers(machine, share.encode(state))
        pipeline = Pipeline(machine, unknown)
        self._run_to("diffused", pipeline)
        left = {machine.registers[each] for each in SCRATCH}.union(*pipeline.before)
        sources = frozenset().union(*map(unknown.hidden_in, left))
        lanes = {}
        for share, state in zip(SHARES, states, strict=True):
            found = share.read_registers(machine)
            prove_words(self._solver, f"{name}, linear layer", found, share.encode(diffuse(state)))
            for lane in range(LANES):
                lanes[frozenset([state[lane]])] = share.registers[2 * lane : 2 * lane + 2]
        if sources not in lanes:
            raise JoinedError(f"{name} leaves more than one share of one lane in its scratch")
        return lanes[sources]

    def _run_to(self, mark: str, pipeline: Pipeline) -> None:
        ends = marked(self._program, mark)
        for _ in range(MOST_STEPS_A_ROUND):
            pipeline.step()
            if pipeline.machine.pc.value in ends:
                return
        raise ProofError(f"a masked round does not reach a label .{mark}")
