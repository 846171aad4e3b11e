"""Guesses a kernel's layout and where its stages end, by running it on sample states.

The nearest match wins, so a faulty round still reaches the solver, and gets a counterexample.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean

from proofs.entries import Entry
from proofs.errors import ProofError
from proofs.layouts import LAYOUTS, Layout
from proofs.machine import Machine
from proofs.permutation import LANES, ascon_round, constants_of
from proofs.program import Program
from proofs.terms import Term, constant

Snapshot = tuple[Term, ...]

MOST_STEPS_A_ROUND = 300
UNRELATED = 120  # Random states differ in 160 bits, give or take 9.
# A stage's last instruction may change only a few bits, and so none of one sample's.
SAMPLE, SECOND_SAMPLE = (
    tuple(constant(Random(first + lane).getrandbits(64), 64) for lane in range(LANES))
    for first in (0, LANES)
)


def guess_layout(entry: Entry, caller: Machine) -> Layout:
    first_round = ascon_round(SAMPLE, constants_of(entry.rounds)[0])

    def distance(layout: Layout) -> int:
        pinned = tuple(caller.registers[register] for register in layout.pinned)
        trace: list[Snapshot] = []
        with suppress(ProofError):  # Code may go astray in a layout that is not its own.
            for each in _trace(
                entry.start(caller.program, layout, pinned, SAMPLE), entry, MOST_STEPS_A_ROUND
            ):
                trace.append(each)
        return min(
            _distances(trace, layout.registers, layout.encode(first_round)), default=UNRELATED
        )

    return min(LAYOUTS, key=distance)


def guess_stage_lengths(
    program: Program, entry: Entry, layout: Layout, pinned: tuple[Term, ...]
) -> list[int]:
    """The steps that each stage takes."""
    states, most_steps = [SAMPLE, SECOND_SAMPLE], MOST_STEPS_A_ROUND * entry.rounds
    starts = (entry.start(program, layout, pinned, state) for state in states)
    traces = [list(_trace(machine, entry, most_steps)) for machine in starts]
    lengths: list[int] = []
    for index, (_, stage) in enumerate(entry.stages()):
        states = list(map(stage, states))
        # A chance match, many rounds on, would only make the refutation slow.
        ahead = slice(sum(lengths), sum(lengths) + MOST_STEPS_A_ROUND)
        by_sample = (
            _distances(trace[ahead], layout.registers_after(index), layout.encode(state))
            for trace, state in zip(traces, states, strict=True)
        )
        distances = [fmean(each) for each in zip(*by_sample, strict=False)]
        nearest = min(distances, default=UNRELATED)
        lengths.append(distances.index(nearest) if nearest < UNRELATED else 1)
    return lengths


def _trace(machine: Machine, entry: Entry, most_steps: int) -> Iterator[Snapshot]:
    """The registers after 0, 1, 2, ... steps."""
    for _ in range(most_steps):
        yield tuple(machine.registers)
        if entry.is_left_by(machine):
            return
        machine.step()


def _distances(
    trace: list[Snapshot], registers: tuple[int, ...], words: tuple[Term, ...]
) -> list[int]:
    wanted = _as_number(words)
    return [(_as_number([each[r] for r in registers]) ^ wanted).bit_count() for each in trace]


def _as_number(words: Sequence[Term]) -> int:
    number = 0
    for each in words:
        number = number << 32 | (each.value or 0)
    return number
