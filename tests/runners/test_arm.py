"""The ARM platforms count exactly, and say what went wrong where."""

import pytest
from elftools.elf.elffile import ELFFile

from lwcbench.errors import TrapError
from lwcbench.measuring.timing import measure_speed, measure_stack
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.wire.target import Call
from tests.support.specimens import bare_hash, wrapped_hash
from tests.support.targets import NEON_MACHINES, PACK, THUMB, Machine, bench_for, running

each_machine = pytest.mark.parametrize("machine", NEON_MACHINES, ids=str)

SOURCE = """
#ifdef __aarch64__
#define LENGTH x2
#define VECTOR eor v0.16b, v0.16b, v1.16b
#define SCRATCH w9
#define INPUT x1
#define RETURN mov w0, #0; ret
#else
    .syntax unified
#ifdef __thumb__
    .thumb
#endif
#define LENGTH r2
#define VECTOR veor q0, q0, q1
#define SCRATCH r12
#define INPUT r1
#define RETURN mov r0, #0; bx lr
#endif
    .text
    .globl crypto_hash
    .type crypto_hash, %%function
crypto_hash:
    %s
    RETURN
"""


def assembly(tree, instructions):
    return bare_hash(tree, "arm", {"hash.S": SOURCE % instructions})


@each_machine
def test_code_of_known_length_measures_as_exactly_that(tmp_path, machine):
    three_per_byte = "1: VECTOR; subs LENGTH, LENGTH, #1; bne 1b;"
    specimen = assembly(tmp_path, three_per_byte + ".rept 7; ldr SCRATCH, [INPUT]; .endr")
    with running(specimen, *machine) as target:
        workload = workload_of(Operation.HASH, target)
        figures = measure_speed(target, workload, workload.shapes[0], "", [1, 128, 2048], 3)
        *timed, slope = figures
    assert [figure.samples for figure in timed] == [(3 * n + 7,) * 3 for n in (1, 128, 2048)]
    assert slope.value == 3


def test_the_32_bit_counter_is_carried_when_it_rolls_over(tmp_path):
    # Leaves the counter `inlen` counts short of rolling over.
    specimen = assembly(tmp_path, "rsb r2, r2, #0; mcr p15, 0, r2, c9, c13, 0")
    with running(specimen, "qemu-arm") as target:
        for _ in range(3):
            ticks = target.call(Call(HASH, 0, 0, 200)).get().ticks
            assert 0 < 2**32 - ticks < 2**24
            assert 0 < target.call(Call(HASH, 0, 0, 0), empty=True).get().ticks < 100


@each_machine
@pytest.mark.parametrize("depth", [0, 1024])
def test_stack_is_the_deepest_word_written(tmp_path, machine, depth):
    body = f"sub sp, sp, #{depth}; str SCRATCH, [sp]; add sp, sp, #{depth}" if depth else "nop"
    with running(assembly(tmp_path, body), *machine) as target:
        assert measure_stack(target, workload_of(Operation.HASH, target)).value == depth


@each_machine
@pytest.mark.parametrize(
    ("instruction", "pointer", "cause"),
    [
        ("ldr SCRATCH, [INPUT]", 1, "misaligned access"),
        ("ldr SCRATCH, [INPUT]", None, "data access fault"),
        ("udf #0", 0, "illegal instruction"),
    ],
)
def test_a_trap_gives_cause_and_symbol(tmp_path, machine, instruction, pointer, cause):
    specimen = assembly(tmp_path, f"VECTOR; {instruction}")
    message = rf"{cause} at pc \w+ \(crypto_hash\+0x4\).*lr \w+ \((timed_hash|operation_call)"
    with running(specimen, *machine) as target, pytest.raises(TrapError, match=message):
        target.call(Call(HASH, 0, pointer, 0)).get()


@pytest.mark.parametrize("platform", ["qemu-arm", "qemu-aarch64"])
def test_a_stack_overflow_traps(tmp_path, platform):
    specimen = wrapped_hash(tmp_path, "deep", "volatile char big[20000]; big[0] = 0; *out = *big;")
    with running(specimen, platform) as target, pytest.raises(TrapError, match="data access"):
        target.call(Call(HASH, 0, 0, 0)).get()


@pytest.mark.parametrize(("machine", "thumb"), [(Machine(THUMB.platform), 0), (THUMB, 1)], ids=str)
def test_neon_code_is_built_in_the_mode_asked_for(machine, thumb):
    implementation = next(each for each in PACK if "neon" in each.manifest.requires)
    with bench_for(*machine).builder.build(implementation).elf.open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".symtab")
        (entry,) = symbols.get_symbol_by_name(implementation.operation.entry_points[0])
    assert entry["st_value"] & 1 == thumb
