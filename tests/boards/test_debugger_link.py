"""Boards whose only link is their debugger, on their twins under the real OpenOCD."""

import re
import socket
import subprocess
import tomllib
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from lwcbench import store
from lwcbench.bench import Bench, Plan
from lwcbench.boards.access import BoardAccess
from lwcbench.boards.console import LocalConsole, source_command
from lwcbench.boards.debugger_runner import DebuggerRunner
from lwcbench.boards.openocd import openocd_program
from lwcbench.boards.virtual import VirtualBoard
from lwcbench.building.toolchain import BuildOptions
from lwcbench.checks.first_contact import try_board
from lwcbench.errors import BenchError, MissingExtraError
from lwcbench.implementations import discover
from lwcbench.platforms import all_platforms, find_platform
from lwcbench.platforms.debugger import CodeIn, DebuggerConfig
from lwcbench.runners import make_runner
from lwcbench.selection import select
from lwcbench.support.paths import data_root
from tests.support.command import benchmarks
from tests.support.sampling import case
from tests.support.specimens import toy_hash
from tests.support.virtual_boards import wait_until

# Each twin, and the emulator that counts the same instructions.
TWINS = {
    "nucleo-l4r5zi": ("armv7m_compact", "qemu-cortex-m4"),
    "nucleo-g071rb": ("opt32_compact", "qemu-cortex-m0"),
    "pico2": ("armv7m_compact", "qemu-cortex-m4"),
    "esp32c6": ("rv32imac_compact", "qemu-rv32"),
}
BOARDS = [
    each
    for each in all_platforms()
    if isinstance(each.runner, DebuggerConfig) and not each.runner.virtual_chip
]
SHORT = ("--nospeed", "--nostack", "--lengths", "64")
REBOOT, ARCHSEL_STATUS = "pico2-riscv/reboot.cfg", 0x4012015C
PICO_HASH = "asconhash256/armv7m_compact"


@contextmanager
def twin(board, *faults, code_in=None):
    platform = find_platform(f"{board}-virtual", code_in)
    with closing(DebuggerRunner(platform, platform.runner, BoardAccess())) as runner:
        runner.prepare()
        for fault in faults:
            runner.board.inject(fault)
        yield Bench(platform, BuildOptions(strict=True), runner=runner), runner.board


def directory(name):
    (found,) = select(discover(), [name])
    return found


def on_pico(out, faults, *arguments):
    flags = ("-p", "pico2-virtual", "--out", out, "--timeout", "4", *SHORT)
    return benchmarks(*flags, *arguments, LWCBENCH_VIRTUAL_FAULTS=faults)


@pytest.mark.parametrize("platform", BOARDS, ids=lambda each: each.name)
def test_the_openocd_that_a_board_names_accepts_it(platform):
    try:
        assert "Open On-Chip Debugger" in make_runner(platform).openocd_version()
    except MissingExtraError as error:
        pytest.skip(str(error))


@pytest.mark.parametrize("board", [case(each, quick=each == "pico2") for each in TWINS])
def test_a_whole_row_is_right_and_takes_few_round_trips(board):
    name, emulator = TWINS[board]
    subject = directory(f"asconaead128/{name}")
    with twin(board) as (bench, model):
        record, status = bench.measure(subject, Plan()), model.status()
    expected = Bench(find_platform(emulator), BuildOptions()).measure(subject, Plan())
    long, right = (
        [f.value for f in each.figures if "long" in f.size] for each in (record, expected)
    )
    assert long == pytest.approx(right, rel=0.01)
    assert status["round_trips"] < 15_000
    assert status["protected_writes"] == 0
    in_flash = board.startswith("nucleo")
    assert record.setup.machine.endswith("code in flash" if in_flash else "code in RAM")
    assert (status["flash_writes"] > 0) == in_flash
    assert in_flash or status["ram_accesses_while_running"] == 0


def test_the_flash_driver_starts_an_image_on_a_cortex_m0plus():
    with twin("nucleo-g071rb") as (bench, model):
        with bench.connect(bench.builder.build(directory("asconhash256/opt32_compact"))) as target:
            assert target.info.clock_hz == 16_000_000
        assert model.status()["flash_writes"] > 0


@pytest.mark.full
def test_from_ram_the_flash_is_left_alone():
    with twin("nucleo-l4r5zi", code_in=CodeIn.RAM) as (bench, model):
        record = bench.measure(directory(PICO_HASH), Plan(speed=False))
        assert model.status()["flash_writes"] == 0
    assert record.setup.machine.endswith("code in RAM")


def test_the_reboot_selects_the_risc_v_cores_and_leaves_the_otp_alone():
    platforms = data_root() / "platforms"
    with twin("pico2") as (_, model):
        scripts = map(source_command, (platforms / "pico2/target.cfg", platforms / REBOOT))
        program = openocd_program("espressif")
        with closing(LocalConsole(program, [*model.adapter, *scripts])) as console:
            console.run("init; rp2350_rescue; rp2350_reboot_as_riscv")
            assert int(console.run(f"rp2350.bus read_memory {ARCHSEL_STATUS} 32 1"), 0) == 3
        assert model.status()["protected_writes"] == 0


@pytest.mark.parametrize("board", TWINS)
def test_another_chip_is_refused_before_anything_is_written(board):
    with twin(board, "idcode=0x12345679") as (bench, model):
        with pytest.raises(BenchError, match="another chip"):
            bench.runner.start(SimpleNamespace(build_id="none"))
        status = model.status()
    assert (status["debugger_stores"], status["flash_writes"]) == (0, 0)


@pytest.mark.parametrize(
    "board", [case(each, quick=each == "pico2") for each in ("pico2", "nucleo-g071rb", "esp32c6")]
)
def test_a_stopped_counter_gives_no_figure(board):
    with twin(board, "no-counter") as (bench, _), pytest.raises(BenchError, match="counter"):
        bench.measure(directory(f"asconhash256/{TWINS[board][0]}"), Plan())


@pytest.mark.full
def test_a_wrapped_systick_gives_no_figure():
    refused = pytest.raises(BenchError, match="wrapped")
    with twin("nucleo-g071rb", "fast-counter") as (bench, _), refused:
        bench.measure(directory("asconhash256/opt32_compact"), Plan())


@pytest.mark.full
@pytest.mark.parametrize("fault", ["silent", "reset", "garble", "garble-in"])
def test_a_passing_fault_costs_one_retry_and_changes_no_figure(tmp_path, fault):
    for name, faults in (("calm", ""), ("disturbed", f"{fault}@8000")):
        result = on_pico(tmp_path / name, faults, PICO_HASH)
        assert result.returncode == 0, result.stderr
    (calm,), (disturbed,) = (store.load([tmp_path / name]) for name in ("calm", "disturbed"))
    assert (disturbed.figures, disturbed.retries) == (calm.figures, 1)


@pytest.mark.full
def test_a_pulled_cable_keeps_the_finished_rows_for_the_next_run(tmp_path):
    names = (PICO_HASH, "asconhashv12/armv7m_compact")
    assert on_pico(tmp_path, "unplug@13000", *names).returncode == 1
    (first,) = store.load([tmp_path])
    assert on_pico(tmp_path, "", *names).returncode == 0
    records = store.load([tmp_path])
    assert len(records) == 2
    assert first in records


@pytest.mark.parametrize("board", [case(each, quick=each == "esp32c6") for each in TWINS])
def test_first_contact_passes_each_step(board):
    result = benchmarks("doctor", "-p", f"{board}-virtual")
    assert result.returncode == 0, result.stdout
    steps = re.findall(r"ok +(probe|identity|RAM|counter|known answer):", result.stdout)
    assert steps == ["probe", "identity", "RAM", "counter", "known answer"]


@pytest.mark.parametrize(
    ("fault", "step"),
    [
        case("idcode=0x1", "identity", quick=True),
        case("no-halt", "RAM", quick=False),
        case("no-counter", "counter", quick=True),
        case("fast-counter", "counter", quick=False),
    ],
)
def test_first_contact_names_the_step_that_fails(monkeypatch, fault, step):
    monkeypatch.setenv("LWCBENCH_VIRTUAL_FAULTS", fault)
    platform = find_platform("pico2-virtual")
    with pytest.raises(BenchError, match=f"^{step}: "):
        list(try_board(platform, platform.runner, BoardAccess()))


def documented_board(folder):
    manual = (data_root() / "docs/boards.md").read_text()
    text = re.search(r"(?s)## Add a board\n.*?```toml\n(.*?)```", manual)[1]
    folder.mkdir()
    (folder / "platform.toml").write_text(text)
    return text


def test_the_manuals_example_is_a_board(tmp_path):
    assert len(documented_board(tmp_path / "mine").splitlines()) <= 12
    (tmp_path / "twin").mkdir()
    stand_in = 'description = "twin"\nstands_in_for = "../mine"\nchip = "stm32l4r5"\n'
    (tmp_path / "twin/platform.toml").write_text(stand_in)
    toy_hash(tmp_path / "tree", "mine")
    flags = ("-p", tmp_path / "twin", "--tree", tmp_path / "tree", "--out", tmp_path / "out")
    result = benchmarks(*flags, *SHORT)
    assert result.returncode == 0, result.stderr
    (record,) = store.load([tmp_path / "out"])
    assert record.figure("hash", "64").value > 1


@pytest.mark.full
def test_a_running_openocd_can_be_the_link(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    target = tomllib.loads(documented_board(tmp_path / "mine"))["runner"]["target"]
    model, log = VirtualBoard("stm32l4r5"), tmp_path / "openocd.log"
    ports = f"gdb_port disabled; telnet_port disabled; tcl_port {port}"
    command = ["openocd", "-c", "; ".join(model.adapter), "-f", target, "-c", ports, "-l", log]
    server = subprocess.Popen(command)
    try:
        wait_until(lambda: log.exists() and "for tcl connections" in log.read_text())
        remote = ("--openocd", f"127.0.0.1:{port}", "--out", tmp_path / "out")
        result = benchmarks("-p", "nucleo-l4r5zi", *remote, *SHORT, PICO_HASH)
        assert result.returncode == 0, result.stderr
        assert model.status()["flash_writes"] > 0
    finally:
        server.kill()
        server.wait()
        model.stop()


def test_a_place_for_code_that_a_board_lacks_is_refused():
    assert "has no `flash`" in benchmarks("-p", "pico2", "--code-in", "flash").stderr
    assert "--code-in is for a board" in benchmarks("-p", "host", "--code-in", "ram").stderr
