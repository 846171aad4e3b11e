"""Turns timed calls into figures."""

from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median_low
from typing import NamedTuple

from lwcbench.errors import BenchError, TargetError
from lwcbench.measuring.sizes import Size
from lwcbench.measuring.workloads import MAX_LENGTH, Step, Workload
from lwcbench.operations import Operation, Shape
from lwcbench.records import COLD, OUTLIER_FRACTION, Figure
from lwcbench.wire.target import Settling, Target

LENGTHS = (16, 64, 128, 1536, MAX_LENGTH)
SLOPE_FROM, SLOPE_TO = 128, MAX_LENGTH
COLD_LENGTHS = (16, 64, 1536)
# The first call brings the buffers into any data cache, so that only the code is cold.
SECOND_CALL_COLD = Settling(alike=2, most_calls=2, cold=True)
# Whole blocks in aligned buffers, and partial blocks in misaligned ones, as (length, skew).
STACK_CASES = ((64, 0), (67, 1))
DECIMALS = 4


class Repeats(NamedTuple):
    iterations: int = 1
    warm_ups: int = 0
    """Samples before each measurement that are not counted."""
    batch: int = 1
    """Each sample is the mean of this many calls."""
    settling: Settling | None = None
    """How each sample warms caches and predictors in its own request, if it is not a batch."""


class Timing(NamedTuple):
    samples: tuple[int, ...]
    unsettled: bool = False
    """A count was still moving when its warm-up reached a limit."""


def measure_speed(
    target: Target,
    workload: Workload,
    shape: Shape,
    unit: str,
    lengths: Sequence[int] = LENGTHS,
    iterations: int = 1,
    warm_ups: int = 0,
    batch: int = 1,
    settling: Settling | None = None,
) -> Iterator[Figure]:
    """A figure per metric and length, and `long` if both ends of its slope are among them."""
    repeats = Repeats(iterations, warm_ups, batch, settling)
    totals: dict[str, dict[int, int]] = {}
    lengths = _taken(target, lengths)
    for length in lengths:
        size, label = Size(*shape.lengths(length)), shape.label(length)
        for figure in measure_size(target, workload, size, label, unit, repeats):
            totals.setdefault(figure.metric, {})[length] = median_low(figure.samples)
            yield figure
    if SLOPE_FROM in lengths and SLOPE_TO in lengths:
        extra_bytes = sum(shape.lengths(SLOPE_TO - SLOPE_FROM))
        for metric, by_length in totals.items():
            slope = round((by_length[SLOPE_TO] - by_length[SLOPE_FROM]) / extra_bytes, DECIMALS)
            yield Figure(metric=metric, size=shape.label("long"), value=slope, unit=f"{unit}/byte")


def measure_size(
    target: Target, workload: Workload, size: Size, label: str, unit: str, repeats: Repeats
) -> Iterator[Figure]:
    """A figure per metric: per byte, or for the whole call if there are no bytes."""
    for step in workload.steps(*size):
        yield _figure(step, size, label, unit, sample_step(target, step, repeats))


def measure_cold(
    target: Target, workload: Workload, operation: Operation, unit: str, iterations: int = 1
) -> Iterator[Figure]:
    """The first call after the instruction cache is emptied, for a message alone."""
    shape = workload.shapes[0]
    for length in _taken(target, COLD_LENGTHS):
        size = Size(*shape.lengths(length))
        # A workload starts with a step for each of the operation's functions.
        for step in islice(workload.steps(*size), len(operation.facts.functions)):
            samples = time_step(target, step, Repeats(iterations, settling=SECOND_CALL_COLD))
            cold = step._replace(metric=step.metric + COLD)
            yield _figure(cold, size, shape.label(length), unit, Timing(samples))


def time_step(target: Target, step: Step, repeats: Repeats) -> tuple[int, ...]:
    return sample_step(target, step, repeats).samples


def sample_step(target: Target, step: Step, repeats: Repeats) -> Timing:
    count = repeats.warm_ups + repeats.iterations
    if repeats.batch == 1:
        samples, unsettled = _time(target, step, count, repeats.settling)
        return Timing(samples[repeats.warm_ups :], unsettled)
    return Timing(_time_batches(target, step, count, repeats.batch)[repeats.warm_ups :])


def measure_stack(
    target: Target, workload: Workload, rate: int | None = None, *, aligned_only: bool = False
) -> Figure:
    deepest = 0
    for length, skew in STACK_CASES:
        length += rate if rate and rate > length else 0
        for step in workload.steps(
            target.info.at_most(length), length, 0 if aligned_only else skew
        ):
            outcome = target.call(step.call, stack=True).get()
            step.check(outcome)
            deepest = max(deepest, outcome.stack_bytes)
    return Figure(metric="stack", value=deepest, unit="bytes")


def _taken(target: Target, lengths: Sequence[int]) -> list[int]:
    return [length for length in lengths if target.info.at_most(length) == length]


def _figure(step: Step, size: Size, label: str, unit: str, timing: Timing) -> Figure:
    return Figure(
        metric=step.metric,
        size=label,
        value=round(median_low(timing.samples) / (sum(size) or 1), DECIMALS),
        unit=f"{unit}/byte" if sum(size) else unit,
        samples=timing.samples,
        output=step.output.digest if step.output else "",
        unsettled=timing.unsettled,
    )


def _time(target: Target, step: Step, iterations: int, settling: Settling | None) -> Timing:
    samples, unsettled = [], False
    for _ in range(iterations):
        if settling:
            pair = [target.settle(step.call, settling, empty=empty) for empty in (True, False)]
            (overhead, overhead_change), (outcome, change) = (each.get() for each in pair)
            tolerance = OUTLIER_FRACTION * (outcome.ticks - overhead.ticks)
            unsettled |= overhead_change + change > tolerance
        else:
            empty, real = target.call(step.call, empty=True), target.call(step.call)
            overhead, outcome = empty.get(), real.get()
        step.check(outcome)
        samples.append(_net(step, outcome.ticks, overhead.ticks))
    return Timing(tuple(samples), unsettled)


def _time_batches(target: Target, step: Step, iterations: int, batch: int) -> tuple[int, ...]:
    """An operating system may interrupt any one timing, so only the medians have to make sense."""
    queued = [
        (target.call(step.call, empty=True, batch=batch), target.call(step.call, batch=batch))
        for _ in range(iterations)
    ]
    overhead = median_low(empty.get().ticks for empty, _ in queued)
    outcomes = [real.get() for _, real in queued]
    step.check(outcomes[-1])
    _net(step, median_low(outcome.ticks for outcome in outcomes), overhead)
    return tuple(round((outcome.ticks - overhead) / batch) for outcome in outcomes)


def _net(step: Step, ticks: int, overhead: int) -> int:
    # A HAL sets one of the top bits if the counter went backwards, or was too short for the call.
    if max(ticks, overhead) >= 1 << 56:
        raise BenchError(f"no figure: the counter wrapped or went backwards during {step.call}")
    if not 0 < overhead < ticks:
        raise TargetError(
            f"the counter does not advance: it gave {ticks} for {step.call} "
            f"and {overhead} for an empty call"
        )
    return ticks - overhead
