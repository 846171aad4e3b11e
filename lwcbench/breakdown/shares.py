"""Splits a round and a block into their parts, from instruction traces."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from lwcbench.breakdown.parts import MARKING_FLAGS, Part, parts_at
from lwcbench.breakdown.permutations import permuting
from lwcbench.breakdown.tracing import IMPLEMENTATION_SECTION, trace_calls
from lwcbench.building.elf import section_contents
from lwcbench.building.images import ImageBuilder
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.measuring.workloads import workload_of
from lwcbench.records import Figure
from lwcbench.wire.runner import Runner
from lwcbench.wire.target import Target

# Rounded up to whole blocks, so that they differ by blocks alone.
SHORTER, LONGER = 96, 192
ROUND_PARTS = (Part.CONSTANT, Part.SBOX, Part.LINEAR)
BLOCK_PARTS = {
    "permutation": (*ROUND_PARTS, Part.PERMUTATION),
    "memory": (Part.MEMORY,),
    "byte-order": (Part.BYTE_ORDER,),
    "interleaving": (Part.INTERLEAVING,),
}
Cycles = Counter[Part | None]


def measure_shares(
    runner: Runner, builder: ImageBuilder, implementation: Implementation, warm_ups: int = 0
) -> Iterator[Figure]:
    """Nothing, if the rounds are not marked."""
    longest = max(implementation.manifest.permutations, key=lambda each: each.rounds)

    def make_calls(target: Target) -> None:
        shorter = SHORTER + -SHORTER % longest.rate
        lengths = (shorter, shorter * LONGER // SHORTER)
        workload = workload_of(implementation.operation, target, max(lengths))
        steps = [next(workload.steps(length, 0)) for length in lengths]
        for step in (*steps, permuting(longest, times=1), permuting(longest, times=2)):
            step.check(target.call(step.call, batch=warm_ups + 1).get())

    measured = builder.build(implementation)
    marked = builder.with_cflags(MARKING_FLAGS).build(implementation)
    if len({section_contents(i.elf, IMPLEMENTATION_SECTION) for i in (measured, marked)}) > 1:
        raise BenchError(f"{' '.join(MARKING_FLAGS)} changes the code, so its parts are unknown")
    traced = trace_calls(runner, marked, make_calls)
    calls = [list(call) for call in islice(traced, warm_ups, None, warm_ups + 1)]
    addr2line = builder.toolchain.objdump.removesuffix("objdump") + "addr2line"
    parts = parts_at(marked.elf, addr2line, {each.pc for call in calls for each in call})
    if Part.SBOX not in parts.values():
        return

    def growth(first: int) -> Cycles:
        cycles: Cycles = Counter()
        for sign, call in zip((-1, 1), calls[first : first + 2], strict=True):
            for each in call:
                cycles[parts.get(each.pc)] += sign * each.cycles
        return cycles

    yield from _round_figures(growth(2), longest.rounds)
    yield from _block_figures(growth(0))


def _round_figures(cycles: Cycles, rounds: int) -> Iterator[Figure]:
    split = {f"round-{part}": cycles[part] for part in ROUND_PARTS}
    split["round-other"] = cycles.total() - sum(split.values())
    for metric, count in ({"round": cycles.total()} | split).items():
        yield Figure(metric=metric, value=round(count / rounds, 2), unit="cycles")


def _block_figures(cycles: Cycles) -> Iterator[Figure]:
    split = {name: sum(cycles[part] for part in parts) for name, parts in BLOCK_PARTS.items()}
    for name, count in (split | {"other": cycles[None]}).items():
        percent = round(100 * count / cycles.total(), 2)
        yield Figure(metric=f"block-{name}", value=percent, unit="percent")
