"""Finds each primitive's smallest directory, by building them all."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count

from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform


def smallest_of_each(
    chosen: Sequence[Implementation], platform: Platform, sweep: Sequence[BuildOptions]
) -> list[Implementation]:
    """In each tree, and under each of the options. If none builds, one stays to say why."""
    winners: set[Implementation] = set()
    for options in sweep:
        builder = ImageBuilder(platform, options)

        def size(implementation: Implementation, builder: ImageBuilder = builder) -> float:
            try:
                return builder.build(implementation).code_size()
            except BenchError:
                return math.inf

        with ThreadPoolExecutor(cpu_count()) as pool:
            sizes = dict(zip(chosen, pool.map(size, chosen), strict=True))
        best: dict[object, Implementation] = {}
        for each in sorted(chosen, key=sizes.__getitem__):
            best.setdefault((each.operation, each.primitive, each.origin), each)
        winners.update(best.values())
    return [each for each in chosen if each in winners]
