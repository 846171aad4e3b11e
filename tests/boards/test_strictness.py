"""Firmware that would fail on the real board fails on the virtual one."""

import shutil

import pytest

from lwcbench.bench import Plan
from lwcbench.building import images
from lwcbench.errors import BenchError, TargetError
from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from lwcbench.operations.hash import HASH
from lwcbench.records import COLD
from lwcbench.support.paths import data_root
from lwcbench.wire.protocol import Command, Frame, FrameDecoder
from lwcbench.wire.target import Call
from tests.support.sampling import sampled
from tests.support.specimens import HASH_REF, assembly_hash
from tests.support.targets import bench_for
from tests.support.virtual_boards import REV_B, RVSTAR, openocd, virtual_bench, wait_until

ASCON = Implementation(data_root(), Operation.AEAD, "ascon128v12", "rv32imac_asm")
EMPTY_HASH = Call(HASH, out=0, input=64, input_length=0)
FULL_SPEED = {RVSTAR: 108_000_000, REV_B: 256_000_000}
# Several times what a sound HAL needs to answer.
BOOT_SECONDS = 1.5

each_board = pytest.mark.parametrize("board", [RVSTAR, REV_B])

# What is wrong: the board, then the text of its hal.c and what takes its place.
BROKEN_UARTS = {
    "gd32-uart-clock": (RVSTAR, "RCU_APB1EN |= APB1EN_UART4;", ""),
    "gd32-port-clock": (RVSTAR, "APB2EN_GPIOC | APB2EN_GPIOD", "APB2EN_GPIOD"),
    "gd32-tx-pin": (RVSTAR, "PUSH_PULL = 0xb", "PUSH_PULL = 0x3"),
    "gd32-rx-pin": (RVSTAR, "PIN_INPUT = 0x4", "PIN_INPUT = 0x0"),
    "gd32-divisor": (RVSTAR, "start_uart(PLL_HZ / 2)", "start_uart(PLL_HZ)"),
    "gd32-no-wait-to-send": (RVSTAR, "STAT_TX_EMPTY, STAT_TX_EMPTY", "0, 0"),
    "fe310-tx-pin": (REV_B, "UART_PINS = 3 << 16", "UART_PINS = 1 << 16"),
    "fe310-rx-pin": (REV_B, "UART_PINS = 3 << 16", "UART_PINS = 2 << 16"),
    "fe310-divisor": (REV_B, "BAUD = 115200", "BAUD = 121000"),
    "fe310-no-wait-to-send": (REV_B, "!(UART_TXDATA & TX_FULL)", "true"),
}
# The same, and then the clock that results. 0 is a core that has stopped.
BROKEN_CLOCKS = {
    "gd32-multiplier": (RVSTAR, "10 << 18", "7 << 18", 96_000_000),
    "gd32-predivider-cleared": (
        RVSTAR,
        "RCU_CFG1 = CFG1_PREDV0_HALF;",
        "RCU_CFG1 = CFG1_PREDV0_HALF; RCU_CFG0 &= ~(1u << 17);",
        0,
    ),
    "fe310-trusts-the-bootloader": (REV_B, "= start_clock()", "= CRYSTAL_HZ", 64_000_000),
    "fe310-ring-left-off": (REV_B, "RING_CONFIG |= OSCILLATOR_ON;", "", 0),
    "fe310-trusts-the-lock-bit": (REV_B, "wait_ticks(LOCK_SETTLING_TICKS);", "", 0),
    "fe310-flash-too-fast": (REV_B, "A_SIXTH = 2", "A_SIXTH = 1", 0),
    "fe310-wrong-read-mode": (REV_B, "4 << 4 |", "8 << 4 |", 0),
}


def one_of_each_board(breakages):
    return sampled(breakages, lambda name: {breakages[name][0]})


def running(bench, implementation=HASH_REF):
    return bench.connect(bench.builder.build(implementation))


def status_after_failing_to_start(tmp_path, board, edits=()):
    with virtual_bench(tmp_path, board, edits, BOOT_SECONDS) as bench:
        with pytest.raises(TargetError, match="did not start"), running(bench):
            pass
        return bench.runner.board.status()


@each_board
def test_the_sound_hal_counts_the_instructions_that_qemu_does(board, tmp_path):
    with virtual_bench(tmp_path, board) as bench:
        record = bench.measure(ASCON, Plan(iterations=1))
        status = bench.runner.board.status()
    expected = bench_for("qemu-rv32").measure(ASCON, Plan(iterations=1))
    warm = [f.value for f in record.figures if not f.metric.endswith(COLD)]
    assert warm == [f.value for f in expected.figures]
    assert record.clock_hz == status["core_hertz"] == FULL_SPEED[board]


@pytest.mark.parametrize("name", one_of_each_board(BROKEN_UARTS))
@pytest.mark.full
def test_a_wrongly_driven_uart_does_not_work(name, tmp_path):
    board, old, new = BROKEN_UARTS[name]
    status = status_after_failing_to_start(tmp_path, board, [("hal.c", old, new)])
    assert status["core_hertz"] == FULL_SPEED[board]


@pytest.mark.parametrize("name", one_of_each_board(BROKEN_CLOCKS))
@pytest.mark.full
def test_a_wrongly_set_clock_does_not_work(name, tmp_path):
    board, old, new, hertz = BROKEN_CLOCKS[name]
    status = status_after_failing_to_start(tmp_path, board, [("hal.c", old, new)])
    assert status["core_hertz"] == hertz


@pytest.mark.parametrize(
    ("board", "instruction", "cause"),
    [
        (RVSTAR, "lw t0, 2(a1)", "misaligned load"),
        (RVSTAR, "sh t0, 1(a0)", "misaligned store"),
        (REV_B, ".option rvc; addi a1, a1, 1; c.lw a2, 4(a1)", "misaligned load"),
        (REV_B, ".option rvc; addi sp, sp, -2; c.swsp a2, 0(sp)", "misaligned store"),
        (REV_B, "csrw 0x320, zero", "illegal instruction"),
        (RVSTAR, ".word 0x60155513", "illegal instruction"),  # rori a0, a0, 1
        (REV_B, "li t0, 0x60000000; jr t0", "instruction access fault at pc 0x60000000"),
    ],
)
def test_what_the_chip_cannot_do_traps(board, instruction, cause, tmp_path):
    specimen = assembly_hash(tmp_path / "tree", "specimen", instruction)
    with (
        virtual_bench(tmp_path, board) as bench,
        running(bench, specimen) as target,
        pytest.raises(TargetError, match=cause),
    ):
        target.call(EMPTY_HASH).get()


@pytest.mark.parametrize(("board", "end"), [(RVSTAR, 0x20008000), (REV_B, 0x80004000)])
def test_ram_ends_where_the_chips_does(board, end, tmp_path):
    stores = f"li t0, {end}; sw zero, -4(t0); sw zero, 0(t0)"
    with (
        virtual_bench(tmp_path, board) as bench,
        running(bench, assembly_hash(tmp_path / "tree", "specimen", stores)) as target,
        pytest.raises(TargetError, match=f"store access fault.*mtval {end:#x}"),
    ):
        target.call(EMPTY_HASH).get()


def test_the_gd32_boots_from_its_alias(tmp_path, monkeypatch):
    root = tmp_path / "root"
    for name in ("hal", "firmware"):
        shutil.copytree(data_root() / name, root / name)
    start = root / "hal" / "rv32" / "start.S"
    jump = "jalr  zero, %lo(1f)(t0)"
    assert jump in start.read_text()
    start.write_text(start.read_text().replace(jump, ""))
    monkeypatch.setattr(images, "data_root", lambda: root)
    as_at_power_up = [("target.cfg", "resume 0x08000000", "resume 0")]
    status = status_after_failing_to_start(tmp_path, RVSTAR, as_at_power_up)
    assert status["core_hertz"] == 8_000_000


def test_the_gd32_starts_with_its_counters_stopped(tmp_path):
    with (
        virtual_bench(tmp_path, RVSTAR, [("hal.c", "csrci 0x320, 5", "nop")]) as bench,
        pytest.raises(BenchError, match="counter"),
    ):
        bench.measure(ASCON, Plan())


def test_the_gd32_ignores_ndmreset(tmp_path):
    edit = ("target.cfg", "proc board_restart", "proc unused")
    assert status_after_failing_to_start(tmp_path, RVSTAR, [edit])["resets"] == 0


def test_the_rev_b_bootloader_chatters_before_the_firmware_answers(tmp_path):
    with virtual_bench(tmp_path, REV_B) as bench:
        stream = bench.runner.start(bench.builder.build(HASH_REF))
        heard = bytearray()

        def answered():
            stream.write(Frame(1, Command.HELLO, b"").encode())
            heard.extend(stream.read(0.2))
            return FrameDecoder().feed(bytes(heard))

        wait_until(answered)
    assert b"AT+" in heard.partition(b"\xa5\x5a")[0]


def test_a_rev_b_without_its_bootloader_is_dead_after_reset(tmp_path):
    edit = ("target.cfg", "flash protect 0 0 0 on", "flash erase_sector 0 0 0; return")
    status = status_after_failing_to_start(tmp_path, REV_B, [edit])
    assert (status["protected_writes"], status["resets"]) == (1, 1)


@pytest.mark.parametrize(("board", "room"), [(RVSTAR, 1), (REV_B, 8)])
def test_bytes_sent_to_a_busy_board_overrun_its_buffer(board, room, tmp_path):
    delay = "li t0, 1000000; 1: addi t0, t0, -1; bnez t0, 1b"
    with virtual_bench(tmp_path, board) as bench:
        image = bench.builder.build(assembly_hash(tmp_path / "tree", "slow", delay))
        stream = bench.runner.start(image)
        with bench.connect(image, stream) as target:
            before = bench.runner.board.status()["overruns"]
            write = stream.write
            stream.write = lambda request: write(request + bytes(40))
            target.call(EMPTY_HASH).get()
            assert bench.runner.board.status()["overruns"] - before == 40 - room


def test_flash_protect_shows_as_a_change_to_the_option_bytes(tmp_path):
    with virtual_bench(tmp_path, RVSTAR) as bench:
        openocd(bench.runner.board, RVSTAR, "halt; flash protect 0 0 last off")
        assert bench.runner.board.status()["protected_writes"] > 0
