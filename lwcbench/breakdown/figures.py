"""All that --breakdown adds to a record."""

from collections.abc import Iterator

from lwcbench.breakdown.permutations import measure_permutation
from lwcbench.breakdown.shares import measure_shares
from lwcbench.breakdown.tracing import CACHE_WARM_UPS
from lwcbench.building.images import ImageBuilder
from lwcbench.implementations import Implementation
from lwcbench.measuring.timing import Repeats
from lwcbench.records import Figure
from lwcbench.wire.runner import Runner
from lwcbench.wire.target import Target


def measure_breakdown(
    target: Target,
    runner: Runner,
    builder: ImageBuilder,
    implementation: Implementation,
    unit: str,
    repeats: Repeats,
) -> Iterator[Figure]:
    """`target` runs the implementation, and has passed its self-test."""
    for permutation in implementation.manifest.permutations:
        yield from measure_permutation(target, permutation, unit, repeats)
    if implementation.manifest.permutations and runner.can_trace:
        warm_ups = CACHE_WARM_UPS if repeats.settling else 0
        yield from measure_shares(runner, builder, implementation, warm_ups)
