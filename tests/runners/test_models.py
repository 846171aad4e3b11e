"""The modelled platforms, on code whose cycles can be counted by hand from the manuals."""

import subprocess

import pytest

from lwcbench import store
from lwcbench.isa.catalogue import ARCHITECTURES
from lwcbench.isa.emulator import Emulator
from lwcbench.models.cortex_m import CycleMeter
from lwcbench.platforms import Kind
from tests.support.command import on_tree
from tests.support.specimens import toy_hash

THUMB = ".syntax unified; .thumb; .globl f; .balign 4; .thumb_func; f: mov r3, lr; %s; bx r3\n"
FRAME_CYCLES = 2  # the meter leaves out the refill after the last jump
COUNTDOWN = "movs r0, #10; 1: subs r0, #1; bne 1b"


@pytest.mark.parametrize(
    ("code", "on_m0plus", "on_m4"),
    [
        ("adds r0, r1; muls r0, r1; rors r0, r1", 3, 3),
        ("ldr r0, [sp]", 2, 2),
        ("str r0, [sp]", 2, 1),
        ("mov r0, sp; movs r1, #0; str r1, [r0, r1]", 2 + 2, 2 + 2),
        ("ldr r0, [sp]; ldr r1, [sp, #4]; ldr r2, [sp, #8]", 6, 2 + 1 + 1),
        ("mov r0, sp; str r0, [sp]; ldr r0, [sp]; ldr r1, [r0]", 1 + 6, 1 + 1 + 2 + 2),
        ("push {r4-r7}; pop {r4-r7}", 5 + 5, 5 + 5),
        (COUNTDOWN, 1 + 10 * 2 + 9, 1 + 10 * 2 + 9),
        ("bl 1f; b 2f; 1: bx lr; 2:", 3 + 2 + 2, 2 + 3 + 2),
        ("bl 1f; b 2f; 1: push {lr}; pop {pc}; 2:", 3 + 2 + 4 + 2, 2 + 2 + 4 + 2),
        ("ldrd r0, r1, [sp]", None, 3),
        ("cmp r0, r0; ite eq; moveq r0, #1; movne r0, #2", None, 3),
        ("b 1f; 1: eor.w r0, r0, r1", None, 2 + 1),
        ("nop; b 1f; 1: eor.w r0, r0, r1", None, 1 + 3 + 1),
    ],
)
def test_thumb_costs_what_the_manuals_say(tmp_path, code, on_m0plus, on_m4):
    (tmp_path / "f.S").write_text(THUMB % code)
    link = ["arm-none-eabi-gcc", "-mcpu=cortex-m4", "-nostdlib", "-Wl,-ef", "f.S", "-o", "f"]
    subprocess.run(link, cwd=tmp_path, check=True)
    for core, cycles in (("cortex-m0plus", on_m0plus), ("cortex-m4", on_m4)):
        if cycles:
            emulator = Emulator(tmp_path / "f", ARCHITECTURES["armv7m"])
            meter = CycleMeter(emulator, core)
            emulator.call("f")
            assert meter.cycles - FRAME_CYCLES == cycles, core


@pytest.mark.parametrize(
    ("platform", "loop", "cycles"),
    [
        ("cortex-m0plus-model", ".syntax unified; movs r3, #100; 1: subs r3, #1; bne 1b", 300),
        ("cortex-m4-model", "movs r3, #100; 1: subs r3, #1; bne 1b", 300),
        ("atmega1284p", r"ldi r18, 100\n 1: dec r18\n brne 1b", 300),
    ],
)
def test_a_platform_reports_a_known_loop(tmp_path, platform, loop, cycles):
    """The loops differ only in their count."""
    register = "r18" if "r18" in loop else "r3"
    for name, count in (("once", "100"), ("twice", "200")):
        code = f'__asm__ volatile("{loop.replace("100", count)}" ::: "{register}", "cc");'
        toy_hash(tmp_path, name, code)
    assert on_tree(tmp_path, platform=platform).returncode == 0
    once, twice = sorted(store.load([tmp_path / "out"]), key=lambda r: r.subject.implementation)
    assert once.setup.kind is Kind.MODELLED_CYCLES
    for length in ("16", "1536"):
        assert twice.figure("hash", length).total - once.figure("hash", length).total == cycles
