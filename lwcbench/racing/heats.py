"""Gives the contestants short turns on one CPU, so that a disturbance meets them all alike."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from lwcbench.bench import Bench, subject_of
from lwcbench.building.images import Image
from lwcbench.errors import WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.evidence import Evidence
from lwcbench.measuring.workloads import Step, workload_of
from lwcbench.racing.standings import Contestant, standings, undisturbed
from lwcbench.wire.target import Target

LENGTHS = (1536, 64)
HEATS, TURNS = 30, 200
# A turn takes some tens of microseconds: long for the timer, and short between interruptions.
BYTES_A_TURN = 4096


@dataclass(frozen=True)
class Entry:
    implementation: Implementation
    bench: Bench
    image: Image


def enter(implementation: Implementation, bench: Bench) -> Entry:
    """Raises BenchError unless it builds, and passes its self-test."""
    image = bench.builder.build(implementation)
    with bench.connect(image) as target:
        Evidence.gather(implementation).verify(target, bench.platform.kind, aligned_only=False)
    return Entry(implementation, bench, image)


def run_race(entries: Sequence[Entry], heats: int = HEATS) -> list[Contestant]:
    """The fastest on long messages comes first."""
    times = [_heat(entries) for _ in range(heats)]
    by_length = {n: standings([heat[n] for heat in times], n) for n in LENGTHS}
    contestants = [
        Contestant(
            subject=subject_of(entry.implementation),
            setup=entry.bench.setup,
            sources_sha256=entry.image.sources_sha256,
            by_length={length: by_length[length][index] for length in LENGTHS},
        )
        for index, entry in enumerate(entries)
    ]
    return sorted(contestants, key=lambda each: each.by_length[LENGTHS[0]].ratio)


def _heat(entries: Sequence[Entry]) -> dict[int, list[float]]:
    """In new processes, since where one's pages lie can favour it for as long as it lives."""
    with ExitStack() as stack:
        targets = [stack.enter_context(each.bench.connect(each.image)) for each in entries]
        return {length: _time_in_turn(entries, targets, length) for length in LENGTHS}


def _time_in_turn(entries: Sequence[Entry], targets: Sequence[Target], length: int) -> list[float]:
    operation, calls = entries[0].implementation.operation, BYTES_A_TURN // length
    steps = [next(workload_of(operation, target).steps(length, 0)) for target in targets]
    turns = [
        [_turn(target, step, calls) for target, step in zip(targets, steps, strict=True)]
        for _ in range(TURNS)
    ]
    _require_one_output(entries, targets, steps)
    return [
        (undisturbed([real for real, _ in own]) - undisturbed([empty for _, empty in own])) / calls
        for own in zip(*turns, strict=True)
    ]


def _turn(target: Target, step: Step, calls: int) -> tuple[int, int]:
    """The ticks of the calls, and of as many empty ones."""
    # The turn before has left the caches and the predictors to another contestant.
    warm_up = target.call(step.call, batch=calls)
    real = target.call(step.call, batch=calls)
    empty = target.call(step.call, empty=True, batch=calls)
    warm_up.get()
    return real.get().ticks, empty.get().ticks


def _require_one_output(
    entries: Sequence[Entry], targets: Sequence[Target], steps: Sequence[Step]
) -> None:
    writers: dict[str, Implementation] = {}
    for entry, target, step in zip(entries, targets, steps, strict=True):
        step.check(target.call(step.call).get())
        writers.setdefault(step.output.digest if step.output else "", entry.implementation)
    if len(writers) > 1:
        names = " and ".join(map(str, writers.values()))
        raise WrongAnswerError(f"{names} differ on {steps[0].call}; `test` shows which is wrong")
