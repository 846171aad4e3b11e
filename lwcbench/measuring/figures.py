"""Takes the figures that a plan asks for, on a target that has passed its self-test."""

from collections.abc import Callable, Iterator

from lwcbench.implementations import Implementation
from lwcbench.measuring.plans import Plan
from lwcbench.measuring.sizes import Size, sizes_for
from lwcbench.measuring.timing import (
    LENGTHS,
    measure_cold,
    measure_size,
    measure_speed,
    measure_stack,
)
from lwcbench.measuring.workloads import MAX_LENGTH, workload_of
from lwcbench.platforms import Platform
from lwcbench.records import Figure
from lwcbench.wire.target import Target

Progress = Callable[[float], None]


def take_figures(
    target: Target,
    platform: Platform,
    implementation: Implementation,
    plan: Plan,
    progress: Progress,
    *,
    aligned_only: bool,
) -> Iterator[Figure]:
    """The timings and the stack depth."""
    operation, unit = implementation.operation, platform.kind.unit
    repeats = plan.repeats_on(platform.kind, platform.cache)
    sizes = sizes_for(operation, plan.sizes)
    sizes = [size for size in sizes if target.info.at_most(size.message) == size.message]
    workload = workload_of(operation, target, max([MAX_LENGTH, *map(max, sizes)]))
    if plan.speed:
        for done, shape in enumerate(workload.shapes, start=1):
            progress(done / (len(workload.shapes) + 1))
            yield from measure_speed(target, workload, shape, unit, LENGTHS, *repeats)
        if platform.cache:
            yield from measure_cold(target, workload, operation, unit, repeats.iterations)
        timed = {Size(*shape.lengths(n)) for shape in workload.shapes for n in LENGTHS}
        sizes = [size for size in sizes if size not in timed]
    for size in sizes:
        yield from measure_size(target, workload, size, size.label(operation), unit, repeats)
    if plan.stack:
        rate = implementation.manifest.rate
        yield measure_stack(target, workload, rate, aligned_only=aligned_only)
