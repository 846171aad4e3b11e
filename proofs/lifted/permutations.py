"""Proves a directory's crypto_permute for all states, a round at a time.

Runs on a few known states show after which instruction a round's result is whole, and where it then
lies. The proof relies on none of that: a wrong guess only makes it fail.
"""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path

from proofs.errors import ProofError
from proofs.lifted.machine import Code, Machine, Place
from proofs.permutation import LANES, State, any_state, ascon_round, constants_of
from proofs.solver import Solver
from proofs.terms import Term, constant, join, rotate_right, split

STATE, STACK, RETURN = 0x3000, 0x3800, 0xF000
STATE_BYTES, SKEW, SAMPLES, MOST_STEPS = 40, 4, 4, 20_000


@dataclass(frozen=True)
class Cpu:
    """How crypto_permute(STATE + base, rounds, 1) is called."""

    platform: str
    language: str
    settings: dict[str, int]
    data_space: str
    data_base: int
    code_unit: int
    enter: Callable[[int], Mapping[str, int]]
    """The registers, given the rounds."""
    stacked: bytes = b""


THUMB_RAM = 0x2000_0000
THUMB = Cpu(
    platform="cortex-m4-model",
    language="ARM:LE:32:Cortex",
    settings={"TMode": 1},
    data_space="ram",
    data_base=THUMB_RAM,
    code_unit=1,
    enter=lambda rounds: {
        "r0": THUMB_RAM + STATE,
        "r1": rounds,
        "r2": 1,
        "sp": THUMB_RAM + STACK,
        "lr": RETURN | 1,
        "CY": 0,
    },
)
AVR = Cpu(
    platform="atmega1284p",
    language="avr8:LE:16:default",
    settings={},
    data_space="mem",
    data_base=0,
    code_unit=2,
    enter=lambda rounds: {"R25R24": STATE, "R23R22": rounds, "R21R20": 1, "R1": 0, "SP": STACK - 1},
    stacked=(RETURN // 2).to_bytes(2, "little"),
)
CPUS = {"armv6m": THUMB, "armv7m": THUMB, "avr": AVR}


@cache
def plain(state: State) -> tuple[Term, ...]:
    return tuple(byte for lane in state for byte in split(lane, 8))


@cache
def interleaved(state: State) -> tuple[Term, ...]:
    halves = ((split(lane, 1)[::2], split(lane, 1)[1::2]) for lane in state)
    words = (word for even, odd in halves for word in (rotate_right(join(even), SKEW), join(odd)))
    return tuple(byte for word in words for byte in split(word, 8))


Layout = Callable[[State], tuple[Term, ...]]


@dataclass(frozen=True)
class Cut:
    """Where a round's result is whole."""

    steps: int
    layout: Layout
    places: Mapping[Place, int]
    """Which byte of the layout each holds."""


class LiftedProof:
    def __init__(self, solver: Solver, elf: Path, cpu: Cpu, *, big_endian: bool) -> None:
        self._solver, self._cpu, self._big_endian = solver, cpu, big_endian
        self._code = Code(elf, cpu.language, cpu.settings)
        self.rounds: list[int] = []
        self.executed: set[int] = set()

    def prove(self, rounds: int) -> None:
        state = any_state("state_0")
        machine = self._call(state, rounds)
        stages = zip(self._cuts(rounds), constants_of(rounds), strict=True)
        for number, (cut, round_constant) in enumerate(stages, start=1):
            for _ in range(cut.steps):
                machine.step()
            expected = cut.layout(ascon_round(state, round_constant))
            # What holds from here on for any state holds for the one that this round made.
            state = any_state(f"state_{number}")
            for place, index in cut.places.items():
                claim = f"p{rounds}, round {number}, byte {index % 8} of lane {index // 8}"
                self._solver.prove_equal(claim, machine.cells[place], expected[index])
                machine.cells[place] = cut.layout(state)[index]
        for _ in self._steps([machine], f"p{rounds} does not return"):
            if machine.pc == RETURN:
                break
        found = machine.load(self._cpu.data_space, self._cpu.data_base + STATE, STATE_BYTES)
        self._solver.prove_equal(f"p{rounds}, on return", found, join(self._bytes(state)))
        self.rounds.append(rounds)
        self.executed |= machine.executed

    def _cuts(self, rounds: int) -> Iterator[Cut]:
        draw = random.Random(0).getrandbits
        starts = [tuple(constant(draw(64), 64) for _ in range(LANES)) for _ in range(SAMPLES)]
        machines = [self._call(state, rounds) for state in starts]
        runs = [list(accumulate(constants_of(rounds), ascon_round, initial=s)) for s in starts]
        for number, states in enumerate(list(zip(*runs, strict=True))[1:], start=1):
            yield self._find(machines, states, f"p{rounds} never has the result of round {number}")

    def _find(self, machines: Sequence[Machine], states: Sequence[State], failure: str) -> Cut:
        wanted = {
            layout: {key: n for n, key in enumerate(zip(*map(layout, states), strict=True))}
            for layout in (plain, interleaved)
        }
        for steps in self._steps(machines, failure):
            present = set(machines[0].cells.values())
            for layout, indices in wanted.items():
                if all(key[0] in present for key in indices):
                    keys = {p: tuple(m.cells[p] for m in machines) for p in machines[0].cells}
                    places = {p: indices[key] for p, key in keys.items() if key in indices}
                    lasting = {p: n for p, n in places.items() if p[0] != "unique"}
                    if len(set(lasting.values())) == STATE_BYTES:
                        return Cut(steps, layout, lasting)
        raise AssertionError  # _steps raises at its end.

    def _steps(self, machines: Sequence[Machine], failure: str) -> Iterator[int]:
        for steps in range(1, MOST_STEPS):
            if machines[0].pc == RETURN:
                break
            for machine in machines:
                machine.step()
            yield steps
        raise ProofError(failure)

    def _call(self, state: State, rounds: int) -> Machine:
        cpu, code = self._cpu, self._code
        machine = Machine(code, code.symbols["crypto_permute"].address & ~1, cpu.code_unit)
        for name, value in cpu.enter(rounds).items():
            machine.write(code.context.registers[name], constant(value, 32))
        machine.store(cpu.data_space, cpu.data_base + STATE, join(self._bytes(state)))
        for offset, byte in enumerate(cpu.stacked):
            machine.store(cpu.data_space, cpu.data_base + STACK + offset, constant(byte, 8))
        return machine

    def _bytes(self, state: State) -> list[Term]:
        order = -1 if self._big_endian else 1
        return [byte for lane in state for byte in split(lane, 8)[::order]]
