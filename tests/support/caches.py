"""Timing a specimen warm and cold."""

from lwcbench.measuring.plans import Plan
from lwcbench.measuring.timing import measure_cold, time_step
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation


def nops(count):
    return f".rept {count}; nop; .endr"


def warm_and_cold(bench, specimen):
    """The counts for a hash of 16 bytes. Without a cache there is no cold one."""
    platform = bench.platform
    repeats = Plan(iterations=1).repeats_on(platform.kind, platform.cache)
    with bench.connect(bench.builder.build(specimen)) as target:
        workload = workload_of(Operation.HASH, target)
        (warm,) = time_step(target, next(workload.steps(16, 0)), repeats)
        if not platform.cache:
            return warm, None
        return warm, next(measure_cold(target, workload, specimen.operation, "")).total
