"""The Cortex-M platforms count exactly, and say what went wrong where."""

import pytest

from lwcbench.errors import TrapError
from lwcbench.measuring.timing import measure_speed, measure_stack
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.wire.target import Call
from tests.support.specimens import bare_hash, wrapped_hash
from tests.support.targets import running

M0, M4 = "qemu-cortex-m0", "qemu-cortex-m4"
each_platform = pytest.mark.parametrize("platform", [M0, M4])

SOURCE = """
    .syntax unified
    .thumb
    .text
    .globl crypto_hash
    .type crypto_hash, %%function
crypto_hash:
    %s
    movs r0, #0
    bx lr
"""


def assembly(tree, instructions):
    return bare_hash(tree, "thumb", {"hash.S": SOURCE % instructions})


@each_platform
def test_code_of_known_length_and_depth_measures_as_exactly_that(tmp_path, platform):
    body = "sub sp, #400; 1: str r2, [sp]; subs r2, #1; bne 1b; add sp, #400"
    lengths = [*range(1, 40), 128, 2048]
    with running(assembly(tmp_path, body), platform) as target:
        workload = workload_of(Operation.HASH, target)
        *timed, slope = measure_speed(target, workload, workload.shapes[0], "", lengths, 2)
        assert measure_stack(target, workload).value == 400
    assert [figure.samples for figure in timed] == [(3 * n + 2,) * 2 for n in lengths]
    assert slope.value == 3


@each_platform
def test_a_call_too_long_for_systick_is_counted_whole(tmp_path, platform):
    with running(assembly(tmp_path, "lsls r2, #24; 1: subs r2, #1; bne 1b"), platform) as target:
        call = Call(HASH, 0, 0, 1)
        ticks = target.call(call).get().ticks - target.call(call, empty=True).get().ticks
    assert ticks == 1 + 2 * 2**24


@pytest.mark.parametrize(
    ("platform", "instruction", "pointer", "cause"),
    [
        (M4, "ldr r3, [r1]", 1, "^[^(]*misaligned access"),
        (M4, "ldr r3, [r1]", None, "data access fault"),
        (M4, "udf #0", 0, "^[^(]*illegal instruction"),
        (M0, "ldr r3, [r1]", 1, "hard fault .*"),
        (M0, ".inst.w 0xea800001  /* eor.w r0, r0, r1 */", 0, "hard fault .*"),
    ],
)
def test_a_trap_gives_cause_and_symbol(tmp_path, platform, instruction, pointer, cause):
    specimen = assembly(tmp_path, f"nop; {instruction}")
    message = rf"{cause} at pc \w+ \(crypto_hash\+0x2\).*lr \w+ \((timed_hash|operation_call)"
    with running(specimen, platform) as target, pytest.raises(TrapError, match=message):
        target.call(Call(HASH, 0, pointer, 0)).get()


@each_platform
def test_a_stack_overflow_traps(tmp_path, platform):
    specimen = wrapped_hash(tmp_path, "deep", "volatile char big[20000]; big[0] = 0; *out = *big;")
    with running(specimen, platform) as target, pytest.raises(TrapError, match="stack overflow"):
        target.call(Call(HASH, 0, 0, 0)).get()
