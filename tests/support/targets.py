"""Running implementations in tests. Any compiler warning fails the build."""

from contextlib import contextmanager
from functools import cache

import pytest

from lwcbench.bench import Bench
from lwcbench.implementations import discover
from lwcbench.platforms import Kind, all_platforms, find_platform
from lwcbench.toolchain import BuildOptions

PACK = discover()


def each_directory(implementations=PACK):
    return pytest.mark.parametrize("implementation", implementations, ids=str)


@cache
def bench_for(platform_name):
    return Bench(find_platform(platform_name), BuildOptions(strict=True))


def quickest_platform(implementation):
    able = [platform for platform in all_platforms() if not implementation.lacks_on(platform)]
    assert able, f"no platform can run {implementation}"
    return min(able, key=lambda platform: platform.kind is not Kind.INSTRUCTIONS).name


@contextmanager
def running(implementation, platform_name=None):
    bench = bench_for(platform_name or quickest_platform(implementation))
    with bench.connect(bench.builder.build(implementation)) as target:
        yield target
