"""The host platform. No test here depends on how fast anything is."""

import shutil

import pytest

from lwcbench import reports, store
from lwcbench.bench import Bench, Plan
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import TrapError
from lwcbench.isa.host import detect_cpu, parse_cpu
from lwcbench.measuring.timing import measure_speed, measure_stack
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.platforms import Kind, find_platform
from lwcbench.wire.target import Call
from tests.support.command import on_tree
from tests.support.records import make_record
from tests.support.specimens import HASH_REF, assembly_hash, bare_hash, wrapped_hash
from tests.support.targets import PACK, TEST_PLATFORMS, bench_for, running

ARM_HOSTS = [str(TEST_PLATFORMS / name) for name in ("linux-arm", "linux-aarch64")]
each_host = pytest.mark.parametrize(
    "platform", ["host", *ARM_HOSTS], ids=lambda name: name.rpartition("/")[2]
)

# Takes the place of the kernel: the cycle counter is a file whose readings rise by STEP.
KERNEL = """
#include <stdint.h>
#include <unistd.h>
enum { COUNTER = 999 };
long __wrap_syscall(long number, ...) { return number && GRANTED ? COUNTER : -1; }
ssize_t __wrap_read(int file, void* out, size_t length) {
  static uint64_t count;
  *(uint64_t*)out = count += STEP;
  return file == COUNTER ? (ssize_t)length : -1;
}
"""


def test_figures_are_the_host_timers_and_name_the_cpu(tmp_path):
    wrapped_hash(tmp_path, "c")
    result = on_tree(tmp_path, platform="host")
    assert result.returncode == 0, result.stderr
    assert "host: host timer" in result.stdout
    (record,) = store.load([tmp_path / "out"])
    assert record.setup.machine == detect_cpu().model
    figure = record.figure("hash", "64")
    assert figure.unit in ("nanoseconds/byte", "host-cycles/byte")
    assert len(figure.samples) == 31


def test_nothing_else_runs_while_the_host_is_timed(tmp_path):
    for name in "abc":
        wrapped_hash(tmp_path, name)
    result = on_tree(tmp_path, "-p", "host", "--nospeed")
    finished = [line for line in result.stderr.splitlines() if line.startswith("[")]
    assert ["-p host" in line for line in finished] == [True] * 3 + [False] * 3
    assert not bench_for("host").runner.parallel


def test_a_batch_gives_the_cost_of_one_call(tmp_path):
    with running(assembly_hash(tmp_path, "ten", ".rept 10; nop; .endr")) as target:
        workload = workload_of(Operation.HASH, target)
        (figure,) = measure_speed(target, workload, workload.shapes[0], "", [16], 3, 2, batch=32)
    assert figure.samples == (10, 10, 10)


@pytest.mark.parametrize("platform", ARM_HOSTS, ids=["arm", "aarch64"])
def test_built_for_arm_it_measures_neon(platform):
    implementation = next(
        each
        for each in PACK
        if each.primitive == HASH_REF.primitive and "neon" in each.manifest.requires
    )
    record = bench_for(platform).measure(implementation, Plan(iterations=5))
    assert record.setup.kind.is_host
    assert record.setup.machine.startswith("qemu-")
    assert len(record.figure("hash", "2048").samples) == 5


@pytest.mark.parametrize(
    ("granted", "step", "kind"),
    [(1, 7, Kind.HOST_CYCLES), (1, 0, Kind.HOST_CLOCK), (0, 7, Kind.HOST_CLOCK)],
    ids=["granted", "standing-still", "refused"],
)
def test_the_cycle_counter_is_used_where_the_kernel_allows_it(tmp_path, granted, step, kind):
    kernel = tmp_path / "kernel.c"
    kernel.write_text(f"#define GRANTED {granted}\n#define STEP {step}\n{KERNEL}")
    folder = shutil.copytree(ARM_HOSTS[1], tmp_path / "board")
    wrap = f'"-Wl,--wrap=syscall,--wrap=read", "{kernel}", '
    toml = folder / "platform.toml"
    toml.write_text(toml.read_text().replace("link_flags = [", f"link_flags = [{wrap}"))
    bench = Bench(find_platform(str(folder)), BuildOptions())
    assert bench.setup.kind is kind
    with bench.connect(bench.builder.build(HASH_REF)) as target:
        ticks = target.call(Call(HASH, 0, 0, 64)).get().ticks
    assert (ticks == step) == (kind is Kind.HOST_CYCLES)


def test_clock_and_cycles_never_share_a_table():
    records = [make_record(kind=kind) for kind in (Kind.HOST_CLOCK, Kind.HOST_CYCLES)]
    assert reports.render(records, reports.Format.MARKDOWN).count("## core: host timer") == 2


@each_host
def test_a_signal_gives_cause_and_symbol(tmp_path, platform):
    specimen = wrapped_hash(tmp_path, "null", "*out = *(volatile const unsigned char*)in;")
    message = r"segmentation fault at pc \w+ \(crypto_hash\+"
    with running(specimen, platform) as target, pytest.raises(TrapError, match=message):
        target.call(Call(HASH, 0, None, 0)).get()


@each_host
@pytest.mark.parametrize("depth", [16, 4096])
def test_stack_is_the_implementations_and_not_the_timers(tmp_path, platform, depth):
    source = f"""
    int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long n) {{
      volatile unsigned char room[{depth}];
      room[0] = (unsigned char)(*in + n); *out = room[0]; return 0;
    }}"""
    with running(bare_hash(tmp_path, "deep", {"hash.c": source}), platform) as target:
        assert (
            depth <= measure_stack(target, workload_of(Operation.HASH, target)).value <= depth + 32
        )


@pytest.mark.parametrize(
    ("line", "machine", "pointer_bytes", "features", "flags"),
    [
        ("flags : fpu sse2 bmi2", "x86_64", 8, {"amd64", "64bit", "bmi2"}, False),
        ("flags : fpu sse2 bmi2", "x86_64", 4, set(), False),
        ("Features : fp asimd", "aarch64", 8, {"misaligned", "aarch64", "64bit", "neon"}, False),
        ("Features : fp asimd", "aarch64", 4, {"armv7a", "neon"}, True),
        ("Features : half thumb neon", "armv7l", 4, {"armv7a", "neon"}, True),
        ("Features : half thumb vfp", "armv6l", 4, set(), False),
    ],
)
def test_features_are_detected(line, machine, pointer_bytes, features, flags):
    cpu = parse_cpu(f"processor\t: 0\n{line}\n", 0, machine, pointer_bytes)
    assert (cpu.features, "-mfpu=neon" in cpu.flags) == (features, flags)


def test_the_model_is_that_of_the_core_in_use():
    core = "processor\t: {}\nCPU implementer\t: 0x41\nCPU part\t: {}\n\n"
    cpuinfo = core.format(0, "0xd03") + core.format(1, "0xd08")
    assert parse_cpu(cpuinfo, 1, "aarch64", 8).model == ("aarch64 (implementer 0x41, part 0xd08)")
