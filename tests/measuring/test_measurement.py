"""Code whose cost is known by counting must measure as exactly that."""

import shutil

import pytest

from lwcbench.bench import Bench, Plan
from lwcbench.building import images
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.kat.checksums import BIG, compute_checksum
from lwcbench.measuring.timing import measure_speed, measure_stack
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.platforms import load_platform
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Call
from tests.support.specimens import AEAD_REF, HASH_REF, assembly_hash, bare_hash, wrapped_hash
from tests.support.targets import bench_for, running

CORES = ["ibex", "cv32e40p"]
PLATFORMS = [*CORES, "qemu-rv32"]


def speed(target, lengths):
    workload = workload_of(Operation.HASH, target)
    figures = measure_speed(target, workload, workload.shapes[0], "cycles", lengths)
    return {figure.size: figure for figure in figures}


def ten_times(instruction):
    return f".rept 10; {instruction}; .endr"


@pytest.mark.parametrize(
    ("platform", "instruction", "cost"),
    [
        ("ibex", "xor t0, t0, t1", 1),
        ("ibex", "lw t0, 0(a1)", 2),
        ("ibex", "sw t0, 0(a0)", 2),
        ("ibex", "beq zero, zero, . + 4", 3),
        ("ibex", "rori t0, t0, 5", 2),
        ("ibex", "andn t0, t0, t1", 1),
        ("cv32e40p", "xor t0, t0, t1", 1),
        ("cv32e40p", "lw t0, 0(a1)", 1),
        ("cv32e40p", "beq zero, zero, . + 4", 3),
        ("qemu-rv32", "lw t0, 0(a1)", 1),
    ],
)
def test_instructions_cost_what_the_core_documents(tmp_path, platform, instruction, cost):
    specimen = assembly_hash(tmp_path, "timed", ten_times(instruction))
    (specimen.folder / "lwcbench.toml").write_text('requires = ["zbb"]')
    with running(specimen, platform) as target:
        assert speed(target, [64])["64"].total == 10 * cost


def test_long_is_the_slope_and_other_sizes_are_averages(tmp_path):
    two_per_byte = "1: addi a2, a2, -1; bnez a2, 1b;" + ten_times("nop")
    with running(assembly_hash(tmp_path, "loop", two_per_byte), "qemu-rv32") as target:
        figures = speed(target, [16, 128, 2048])
    assert figures["long"].value == 2
    assert figures["16"].value == (2 * 16 + 10) / 16


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("depth", [0, 48, 2000])
def test_stack_is_the_deepest_word_written(tmp_path, platform, depth):
    body = f"addi sp, sp, -{depth}; sw ra, 0(sp); addi sp, sp, {depth}" if depth else "nop"
    with running(assembly_hash(tmp_path, "deep", body), platform) as target:
        assert measure_stack(target, workload_of(Operation.HASH, target)).value == depth


@pytest.mark.parametrize("platform", CORES)
def test_counter_is_read_whole_when_its_low_half_rolls_over(tmp_path, platform):
    # Advances the high half by one, and leaves the low half `inlen` cycles short of rolling over.
    body = "csrr t0, mcycleh; addi t0, t0, 1; csrw mcycleh, t0; neg a2, a2; csrw mcycle, a2"
    with running(assembly_hash(tmp_path, "rollover", body), platform) as target:
        for cycles_left in range(1, 40):
            ticks = target.call(Call(HASH, 0, 0, cycles_left)).get().ticks
            assert 0 < 2**33 - ticks < 2**24, cycles_left


def code_size(specimen):
    return bench_for("qemu-rv32").builder.build(specimen).code_size()


def test_code_size_counts_what_is_reachable_and_nothing_else(tmp_path):
    table = '.pushsection .rodata.{0}, "a"; {0}: .zero 100; .popsection;'
    body = table.format("used") + table.format("unused") + "lui t0, %hi(used)"
    assert code_size(assembly_hash(tmp_path, "tables", body)) == 3 * 4 + 100


@pytest.mark.parametrize(
    "statement", ["memcpy(out, in, n);", "*out = (unsigned char)(n / *in);"], ids=["libc", "libgcc"]
)
def test_code_size_includes_library_routines(tmp_path, statement):
    source = """#include <string.h>
        int crypto_hash(unsigned char* out, const unsigned char* in, unsigned long long n) {
          *out = (unsigned char)(*in + n); %s return 0;
        }
    """
    without = code_size(bare_hash(tmp_path, "without", {"hash.c": source % ""}))
    assert code_size(bare_hash(tmp_path, "with", {"hash.c": source % statement})) > without + 50


def test_figures_do_not_move_with_the_firmware(tmp_path, monkeypatch):
    def figures(bench):
        image = bench.builder.build(HASH_REF)
        with bench.connect(image) as target:
            return speed(target, [16, 64]), image.code_size(), image.binary.read_bytes()

    *before, original_binary = figures(bench_for("ibex"))
    for folder in ("firmware", "hal"):
        shutil.copytree(data_root() / folder, tmp_path / folder)
    monkeypatch.setattr(images, "data_root", lambda: tmp_path)
    main = tmp_path / "firmware" / "main.c"
    original, start = main.read_text(), "void firmware_main(uint32_t clock_hz) {"
    assert start in original
    for nops in (1, 2, 35, 201):
        padding = f'__asm__ volatile(".rept {nops}; c.nop; .endr");'
        main.write_text(original.replace(start, start + padding))
        *after, binary = figures(Bench(bench_for("ibex").platform, BuildOptions()))
        assert binary != original_binary
        assert after == before


def test_an_implementation_may_reuse_the_names_of_the_firmware(tmp_path):
    specimen = wrapped_hash(
        tmp_path, "clash", "hal_time++; frame_send();", "int hal_time; void frame_send(void) {}"
    )
    record = bench_for("qemu-rv32").measure(specimen, Plan())
    assert record.figure("hash", "long").value > 0


def test_everything_is_measured_in_16_kib_of_ram(tmp_path):
    roomy = bench_for("qemu-rv32")
    folder = shutil.copytree(roomy.platform.folder, tmp_path / "small")
    script = folder / "memory.ld"
    script.write_text(script.read_text().replace("= 16K", "= 4K").replace("= 256K", "= 16K"))
    small = Bench(load_platform(folder), BuildOptions())
    assert small.measure(AEAD_REF, Plan()).figures == roomy.measure(AEAD_REF, Plan()).figures
    with small.connect(small.builder.build(AEAD_REF)) as target:
        assert target.info.arena_bytes < 12 * 1024
        with pytest.raises(BenchError, match="too little RAM"):
            compute_checksum(target, BIG)


def test_the_warm_up_is_not_counted(tmp_path):
    slow_once = 'static int warm; if (!warm++) __asm__ volatile(".rept 500; nop; .endr");'
    specimen = wrapped_hash(tmp_path, "cold", slow_once)
    for warm_ups, outliers in ((0, 1), (1, 0)):
        with running(specimen, "qemu-rv32") as target:
            workload = workload_of(Operation.HASH, target)
            shape = workload.shapes[0]
            (figure,) = measure_speed(target, workload, shape, "cycles", [16], 3, warm_ups)
        assert (len(figure.samples), len(figure.outliers)) == (3, outliers)
