"""Running implementations in tests. Any compiler warning fails the build."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import discover
from lwcbench.platforms import find_platform

PACK = discover()
PORTABLE = [implementation for implementation in PACK if not implementation.manifest.requires]
TEST_PLATFORMS = Path(__file__).parent.parent / "platforms"
QUICKEST_FIRST = ("qemu-rv32", "qemu-aarch64", "qemu-arm")
ACCELERATED = ("ibex-ise", "cv32e40p-asconp")


class Machine(NamedTuple):
    """A platform, and how the implementation is compiled for it."""

    platform: str
    compiler: str = "gcc"
    cflags: tuple = ()

    def __str__(self):
        return "-".join([Path(self.platform).name, self.compiler]) + "".join(self.cflags)


THUMB = Machine("qemu-arm", cflags=("-mthumb",))
NEON_MACHINES = (Machine("qemu-arm"), THUMB, Machine("qemu-aarch64"))


def each_directory(implementations=PACK):
    return pytest.mark.parametrize("implementation", implementations, ids=str)


def needs_rtl(implementation):
    return quickest_platform(implementation) in ACCELERATED


def each_directory_and_machine(slow_on_rtl=True):
    """NEON code is three programs in one source, so it runs as each."""
    runs = [
        pytest.param(
            implementation,
            machine,
            marks=[pytest.mark.full] if slow_on_rtl and needs_rtl(implementation) else [],
        )
        for implementation in PACK
        for machine in (
            NEON_MACHINES
            if "neon" in implementation.manifest.requires
            else [Machine(quickest_platform(implementation))]
        )
    ]
    return pytest.mark.parametrize(("implementation", "machine"), runs, ids=str)


@cache
def bench_for(platform_name, compiler="gcc", cflags=()):
    options = BuildOptions(strict=True, compiler=compiler, cflags=cflags)
    return Bench(find_platform(platform_name), options)


def quickest_platform(implementation):
    able = [
        name
        for name in QUICKEST_FIRST + ACCELERATED
        if not implementation.lacks_on(_platform(name))
    ]
    assert able, f"no platform can run {implementation}"
    return able[0]


@contextmanager
def running(implementation, platform_name=None, compiler="gcc", cflags=()):
    bench = bench_for(platform_name or quickest_platform(implementation), compiler, cflags)
    with bench.connect(bench.builder.build(implementation)) as target:
        yield target


_platform = cache(find_platform)
