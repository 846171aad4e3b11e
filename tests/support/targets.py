"""Running implementations in tests. Any compiler warning fails the build."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import discover
from lwcbench.platforms import DEFAULT_PLATFORM, Kind, all_platforms, find_platform
from tests.support.sampling import case, code_and_parameters_of, cover

PACK = discover()
PORTABLE = [implementation for implementation in PACK if not implementation.manifest.requires]
TEST_PLATFORMS = Path(__file__).parent.parent / "platforms"
HOST = find_platform("host")
SIMULATORS = [platform for platform in all_platforms() if platform.kind.repeats_exactly]


class Machine(NamedTuple):
    """A platform, and how the implementation is compiled for it."""

    platform: str
    compiler: str = "gcc"
    cflags: tuple = ()

    def __str__(self):
        return "-".join([Path(self.platform).name, self.compiler]) + "".join(self.cflags)


THUMB = Machine("qemu-arm", cflags=("-mthumb",))
NEON_MACHINES = (*(Machine(each.name) for each in SIMULATORS if "neon" in each.features), THUMB)


def can_run(implementation):
    return bool(_quickest(implementation.manifest.requires))


def needs_rtl(implementation):
    platform = _quickest(implementation.manifest.requires)
    return bool(platform) and platform.kind is Kind.RTL_CYCLES


@cache
def sample():
    """`make test` runs fewer checks on RTL, so RTL gets only the code that no emulator runs."""
    emulated = cover([each for each in RUNNABLE if not needs_rtl(each)], code_and_parameters_of)
    seen = set().union(*map(code_and_parameters_of, emulated))
    return emulated + cover(RUNNABLE, lambda each: code_and_parameters_of(each) - seen)


def each_directory_and_machine(slow_on_rtl=True, is_quick=lambda _: True):
    """`make test` takes the sample. NEON code is three programs in one source, and runs as each."""
    quick = list(filter(is_quick, sample()))
    skipped = [
        pytest.param(each, None, marks=pytest.mark.skip(reason=_why_not(each)))
        for each in PACK
        if each not in RUNNABLE
    ]
    runs = [
        case(each, machine, quick=each in quick and not (slow_on_rtl and needs_rtl(each)))
        for each in RUNNABLE
        for machine in (
            NEON_MACHINES
            if "neon" in each.manifest.requires
            else [Machine(quickest_platform(each))]
        )
    ]
    return pytest.mark.parametrize(("implementation", "machine"), runs + skipped, ids=str)


@cache
def bench_for(platform_name, compiler="gcc", cflags=()):
    options = BuildOptions(strict=True, compiler=compiler, cflags=cflags)
    return Bench(find_platform(platform_name), options)


def quickest_platform(implementation):
    """Skips the test if that would be this computer, and its CPU lacks an extension."""
    if platform := _quickest(implementation.manifest.requires):
        return platform.name
    return pytest.skip(_why_not(implementation))


def _why_not(implementation):
    return f"this CPU lacks {' and '.join(implementation.lacks_on(HOST))}"


@contextmanager
def running(implementation, platform_name=None, compiler="gcc", cflags=()):
    bench = bench_for(platform_name or quickest_platform(implementation), compiler, cflags)
    with bench.connect(bench.builder.build(implementation)) as target:
        yield target


@cache
def _quickest(requires):
    """An emulator before RTL, and then the most like the default platform, as specimens expect."""
    usual = find_platform(DEFAULT_PLATFORM).features
    able = [platform for platform in SIMULATORS if requires <= platform.features]
    if "amd64" in requires:  # which has no simulator
        return HOST if requires <= HOST.features else None
    assert able, f"no platform has {sorted(requires)}"
    return min(able, key=lambda each: (each.kind is Kind.RTL_CYCLES, len(usual - each.features)))


RUNNABLE = [each for each in PACK if can_run(each)]
