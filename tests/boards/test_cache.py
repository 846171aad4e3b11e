"""Timings on the virtual FE310 when each miss of its instruction cache costs cycles."""

from dataclasses import replace

import pytest

from lwcbench.bench import Plan
from lwcbench.building.elf import section_range
from lwcbench.measuring.conditions import exceeds_cache
from lwcbench.measuring.sizes import Size
from lwcbench.measuring.timing import Repeats, time_step
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.platforms import CacheConfig, find_platform
from lwcbench.reports import summary
from tests.support.caches import nops, warm_and_cold
from tests.support.specimens import AEAD_REF, assembly_hash, wrapped_hash
from tests.support.targets import bench_for
from tests.support.virtual_boards import REV_B, virtual_bench

KIB = 1024


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with virtual_bench(tmp_path_factory.mktemp("board"), REV_B) as bench:
        bench.runner.board.inject("slow-flash")
        yield bench


def time_code(bench, tmp_path, code_bytes, ways_of_timing):
    """For each way, the samples and the misses in the last timed call."""
    specimen = assembly_hash(tmp_path, "straight", nops(code_bytes // 4))
    with bench.connect(bench.builder.build(specimen)) as target:
        step = next(workload_of(Operation.HASH, target).steps(16, 0))
        return [
            (time_step(target, step, repeats), bench.runner.board.status()["timed_misses"])
            for repeats in ways_of_timing
        ]


def usual_repeats(bench):
    return Plan(iterations=5).repeats_on(bench.platform.kind, bench.platform.cache)


@pytest.mark.full
def test_12_kib_has_no_miss_unless_the_command_loop_runs_between_calls(bench, tmp_path):
    a_request_for_each_call = Repeats(iterations=5, warm_ups=1)
    ways = [usual_repeats(bench), a_request_for_each_call]
    (samples, misses), (disturbed, more_misses) = time_code(bench, tmp_path, 12 * KIB, ways)
    assert (samples, misses) == ((12 * KIB // 4,) * 5, 0)
    assert more_misses > 0
    assert min(disturbed) > 2 * samples[0]


@pytest.mark.full
def test_all_that_is_said_to_fit_has_no_miss(bench, tmp_path):
    def image(code_bytes):
        folder = tmp_path / str(code_bytes)
        return bench.builder.build(assembly_hash(folder, "a", nops(code_bytes // 4)))

    elf = image(4).elf
    around = section_range(elf, ".implementation").stop - section_range(elf, ".timing").start - 4
    most = (16 * KIB - around) // 4 * 4
    assert most > 15 * KIB
    assert [exceeds_cache(bench.platform, image(n)) for n in (most, most + 4)] == [False, True]
    ((samples, misses),) = time_code(bench, tmp_path, most, [usual_repeats(bench)])
    assert (samples, misses) == ((most // 4,) * 5, 0)


@pytest.mark.full
def test_a_cold_call_misses_once_for_each_line(bench, tmp_path):
    eleven_lines = assembly_hash(tmp_path, "straight", nops(81))
    # A line takes 152 clocks of the flash by dual I/O, and each lasts 6 cycles.
    assert warm_and_cold(bench, eleven_lines) == (81, 81 + 11 * 152 * 6)


@pytest.mark.full
def test_an_aead_is_timed_as_if_misses_cost_nothing(bench):
    ascon = replace(AEAD_REF, primitive="ascon128v12", name="rv32imac_asm")
    plan = Plan(speed=False, iterations=1, sizes=(Size(16, 0), Size(64, 64)))
    record, expected = (each.measure(ascon, plan) for each in (bench, bench_for("qemu-rv32")))
    assert record.figures == expected.figures
    assert not record.exceeds_cache


@pytest.mark.full
def test_a_row_that_cannot_fit_is_flagged(bench, tmp_path):
    specimen = wrapped_hash(tmp_path, "large", f'__asm__ volatile("{nops(9 * KIB)}");')
    record = bench.measure(
        specimen, Plan(speed=False, iterations=1, sizes=(Size(16, 0), Size(32, 0)))
    )
    assert record.exceeds_cache
    assert summary.EXCEEDS_CACHE in summary.implementation_labels([record])[0]
    assert "exceeds the instruction cache" in summary.legend([record])


def test_both_revisions_state_the_cache_and_rev_b_waits_out_its_bootloader():
    rev_a, rev_b = find_platform("hifive1"), find_platform(REV_B)
    assert rev_a.cache == rev_b.cache == CacheConfig(bytes=16 * KIB, ways=2, line_bytes=32)
    assert rev_b.runner.boot_seconds > 32
