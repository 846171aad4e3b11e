"""Slow memory, caches and cold figures, on code whose misses can be counted by hand."""

from dataclasses import replace

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.breakdown.figures import measure_breakdown
from lwcbench.campaigns.traces import write_trace
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.measuring.timing import Repeats, measure_speed, time_step
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.reports.tables import sections
from lwcbench.wire.target import Settling
from tests.support.caches import nops, warm_and_cold
from tests.support.command import benchmarks
from tests.support.specimens import AEAD_REF, HASH_REF, assembly_hash, wrapped_hash
from tests.support.targets import TEST_PLATFORMS, bench_for, running

MISS, WAY_BYTES = 320, 8192
OWN_CACHE = 'extends = "ibex-flash"\n[cache]\nways = 1\nline_bytes = 16\nmiss_cycles = 1000\n'


def counts(tmp_path, platform, code):
    return warm_and_cold(bench_for(str(platform)), assembly_hash(tmp_path, "counted", code))


def misses(cycles, miss_cycles=MISS):
    """The core runs what it has fetched ahead while it waits, which hides a few cycles of each."""
    count = round(cycles / miss_cycles)
    assert abs(count * miss_cycles - cycles) <= 3 * count
    return count


def users_platform(tmp_path, text):
    (tmp_path / "chip").mkdir()
    (tmp_path / "chip/platform.toml").write_text(text)
    return tmp_path / "chip"


def round_trip(lines):
    """Jumps through this many lines of one set, once for each byte of the message."""
    hops = "".join(f"j {n}f; .org {n * WAY_BYTES}; {n}: " for n in range(1, lines))
    return f"{hops} addi a2, a2, -1; beqz a2, 9f; j crypto_hash; 9:"


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (nops(1), 1),
        (nops(8 * 10 + 1), 11),
        ("j 1f; .org 32 * 10; 1: nop", 2),
        (f"1: {nops(8 * 3)}; addi a2, a2, -1; bnez a2, 1b", 4),
        (nops(6), 2),
    ],
    ids=["one line", "straight", "lines jumped over", "a loop", "the line fetched ahead"],
)
def test_a_cold_call_misses_once_for_each_line_and_a_warm_one_never(tmp_path, code, lines):
    ideal, _ = counts(tmp_path / "ideal", "ibex", code)
    warm, cold = counts(tmp_path / "flash", "ibex-flash", code)
    assert (warm, misses(cold - warm)) == (ideal, lines)


@pytest.mark.parametrize(("lines", "warm_misses", "cold_misses"), [(2, 0, 2), (3, 3 * 16, 3 * 16)])
def test_a_third_line_in_a_set_of_two_always_misses(tmp_path, lines, warm_misses, cold_misses):
    code = round_trip(lines)
    ideal, _ = counts(tmp_path / "ideal", "ibex", code)
    warm, cold = counts(tmp_path / "flash", "ibex-flash", code)
    assert (misses(warm - ideal), misses(cold - ideal)) == (warm_misses, cold_misses)


def test_a_user_describes_a_cache_in_five_lines(tmp_path):
    assert len(OWN_CACHE.splitlines()) == 5
    warm, cold = counts(tmp_path, users_platform(tmp_path, OWN_CACHE), nops(4 * 10 - 1))
    assert (warm, misses(cold - warm, 1000)) == (39, 11)


def test_or_plain_wait_states(tmp_path):
    chip = users_platform(tmp_path, 'extends = "ibex"\n[runner]\nwait_states = 2\n')
    assert counts(tmp_path, chip, nops(100)) == (3 * 100, None)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ('extends = "ibex-flash"\n[cache]\nways = 3', "power of two"),
        ('extends = "vexriscv"\n[cache]\nmiss_cycles = 9', "a cache of its own"),
        ('extends = "ibex-flesh"', "ibex-flash"),
    ],
)
def test_a_memory_that_cannot_be_is_refused(tmp_path, keys, complaint):
    with pytest.raises(BenchError, match=complaint):
        find_platform(str(users_platform(tmp_path, keys)))


@pytest.mark.full
def test_a_core_file_of_the_first_release_works_on_any_memory(tmp_path):
    released = TEST_PLATFORMS / "released-ibex"
    cache = "[cache]\nbytes = 16384\nways = 2\nline_bytes = 32\nmiss_cycles = 320\n"
    behind_flash = users_platform(tmp_path, f'extends = "{released}"\n{cache}')
    assert counts(tmp_path / "ideal", released, nops(81)) == (81, None)
    warm, cold = counts(tmp_path / "flash", behind_flash, nops(81))
    assert (warm, misses(cold - warm)) == (81, 11)


@pytest.mark.parametrize(
    ("platform", "least_cold_cycles"),
    [
        ("ibex-icache", 4 * 256),  # Each word waits 3 cycles.
        ("vexriscv", 2 * 256),  # Each word is fetched, and only then run.
    ],
)
@pytest.mark.full
def test_a_cores_own_cache_is_emptied_and_filled(tmp_path, platform, least_cold_cycles):
    short, long = (counts(tmp_path / str(n), platform, nops(n)) for n in (64, 64 + 256))
    warm, cold = (more - less for less, more in zip(short, long, strict=True))
    assert warm == 256
    assert least_cold_cycles <= cold < 1.5 * least_cold_cycles


@pytest.mark.full
def test_code_that_fits_ibexs_cache_has_one_warm_count_but_for_a_stray_miss():
    bench = bench_for("ibex-icache")
    repeats = Plan().repeats_on(bench.platform.kind, bench.platform.cache)
    kernel = replace(AEAD_REF, primitive="asconaead128", name="rv32imac_compact")
    with running(kernel, "ibex-icache") as target:
        workload, lengths = workload_of(Operation.AEAD, target), [64, 16, 64, 128, 64, 17, 64]
        figures = list(measure_speed(target, workload, workload.shapes[0], "", lengths, *repeats))
    for metric in ("encrypt", "decrypt", "forgery"):
        totals = [each.total for each in figures if (each.metric, each.size) == (metric, "64+0")]
        assert len(totals) == 4
        assert max(totals) - min(totals) <= 2 * 8  # A line is two words, of 4 cycles each.


def test_without_a_cache_the_firmware_refuses_a_cold_call(tmp_path):
    with running(assembly_hash(tmp_path, "a", "nop"), "qemu-rv32") as target:
        step = next(workload_of(Operation.HASH, target).steps(16, 0))
        with pytest.raises(BenchError, match="refused"):
            time_step(target, step, Repeats(settling=Settling(2, 2, cold=True)))


@pytest.mark.full
def test_the_output_of_a_cold_call_is_checked(tmp_path):
    timed = """unsigned before, after;
  __asm__ volatile("csrr %0, mcycle; .rept 64; nop; .endr; csrr %1, mcycle"
                   : "=r"(before), "=r"(after));
  out[0] ^= inlen == 1536 && after - before > 320;"""
    with pytest.raises(WrongAnswerError, match="output of hash-cold at size 1536"):
        bench_for("ibex-flash").measure(wrapped_hash(tmp_path, "a", timed), Plan(stack=False))


@pytest.mark.full
def test_shares_and_traces_are_of_warm_calls(tmp_path):
    kernel = replace(HASH_REF, name="rv32imac_asm")

    def seen(bench):
        with bench.connect(bench.builder.build(kernel)) as target:
            repeats = Plan().repeats_on(bench.platform.kind, bench.platform.cache)
            figures = [*measure_breakdown(target, bench.runner, bench.builder, kernel, "", repeats)]
        _, *lines = write_trace(bench, kernel, tmp_path).read_text().splitlines()
        return figures, [line.split()[:2] for line in lines]

    figures, cycles = seen(bench_for("ibex-flash"))
    assert (figures, cycles) == seen(bench_for("ibex"))
    assert "block-memory" in {figure.metric for figure in figures}


@pytest.mark.full
def test_a_run_records_cold_figures_and_shows_them_beside_the_warm(tmp_path):
    result = benchmarks("-p", "ibex-flash", "--out", tmp_path, "asconaead128/rv32imac_compact")
    assert result.returncode == 0, result.stderr
    (record,) = store.load([tmp_path])
    cold = {(f.metric, f.size): f for f in record.figures if f.metric.endswith("-cold")}
    assert set(cold) == {
        (f"{metric}-cold", f"{n}+0") for metric in ("encrypt", "decrypt") for n in (16, 64, 1536)
    }
    lines = record.figure("code").value // 32 + 1
    for (metric, size), figure in cold.items():
        warm = record.figure(metric.removesuffix("-cold"), size)
        assert lines / 2 < misses(figure.total - warm.total) <= lines
        assert (figure.output, figure.unit) == (warm.output, "cycles/byte")
        assert figure.value == pytest.approx(figure.total / int(size.removesuffix("+0")), abs=1e-4)

    pair = [record.figure(metric, "64+0") for metric in ("encrypt", "encrypt-cold")]
    totals = [str(figure.total) for figure in pair]
    assert " ".join(totals) in " ".join(result.stdout.split())
    (section,) = sections([record])
    headline = section.headline()
    row = dict(zip(headline.headings, headline.rows[0], strict=True))
    assert [row["cycles for 64 B"], row["cold for 64 B"]] == totals
    table = next(each for each in section.details() if each.title.startswith("encrypt-cold"))
    row = dict(zip(table.headings, table.rows[0], strict=True))
    assert [row["64+0 warm"], row["64+0 cold"]] == [f"{figure.value:.2f}" for figure in pair]
