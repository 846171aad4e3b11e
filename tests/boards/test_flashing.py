"""The real OpenOCD on virtual boards: what it may write, and how it is reached."""

import shutil
import subprocess
from contextlib import closing, contextmanager, nullcontext

import pytest

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.console import LocalConsole, tcl_word
from lwcbench.building.images import ImageBuilder
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError, StartError, TargetError
from lwcbench.platforms import find_platform
from lwcbench.runners import make_runner
from lwcbench.support.paths import data_root
from tests.support.command import benchmarks
from tests.support.targets import PACK
from tests.support.virtual_boards import virtual_bench

HASH = next(each for each in PACK if str(each) == "asconhashv12/ref")
BOARDS = ["rvstar", "hifive1-revb"]


def image_for(platform):
    return ImageBuilder(platform, BuildOptions(strict=True)).build(HASH)


@contextmanager
def prepared(platform, log_folder):
    with closing(make_runner(platform, BoardAccess(log_folder=log_folder))) as runner:
        runner.prepare()
        yield runner


def changed_copy(tmp_path, board, **replacements):
    """A virtual board outside the checkout, with text replaced in its real board's files."""
    for name in (board, f"{board}-virtual"):
        shutil.copytree(data_root() / "platforms" / name, tmp_path / name)
    for stem, (old, new) in replacements.items():
        (path,) = (tmp_path / board).glob(f"{stem}.*")
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    return find_platform(str(tmp_path / f"{board}-virtual"))


@pytest.mark.parametrize("board", BOARDS)
def test_a_virtual_board_gets_the_real_boards_image_and_configuration(board):
    real, virtual = find_platform(board), find_platform(f"{board}-virtual")
    assert image_for(real).binary.read_bytes() == image_for(virtual).binary.read_bytes()
    assert real.folder / real.runner.target == virtual.folder / virtual.runner.target
    assert "stand-in" in virtual.kind.label


@pytest.mark.parametrize("board", ["rvstar", "hifive1", "hifive1-revb"])
def test_stock_openocd_accepts_the_configuration_with_its_ports_closed(board):
    folder = find_platform(board).folder
    ports = 'echo "ports [gdb_port] [telnet_port] [tcl_port]"; shutdown'
    command = ["openocd", "-f", "adapter.cfg", "-f", "target.cfg", "-c", ports]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    assert result.stderr.partition("ports ")[2].split()[:3] == ["disabled"] * 3


@pytest.mark.parametrize("board", BOARDS)
def test_flashing_spares_bootloader_and_option_bytes(board, tmp_path):
    platform = find_platform(f"{board}-virtual")
    with prepared(platform, tmp_path) as runner:
        runner.start(image_for(platform))
        status = runner.board.status()
    assert status["flash_writes"] > 0
    assert status["protected_writes"] == 0
    (log,) = tmp_path.glob("*.log")
    assert "JTAG tap" in log.read_text()
    assert "Listening on port" not in log.read_text()


@pytest.mark.parametrize("board", BOARDS)
def test_the_wrong_chip_is_refused_before_any_write(board, tmp_path, monkeypatch):
    monkeypatch.setenv("LWCBENCH_VIRTUAL_FAULTS", "idcode=0x10e31913")
    platform = find_platform(f"{board}-virtual")
    with prepared(platform, tmp_path) as runner:
        with pytest.raises(BenchError, match="IDCODE is 0x10e31913") as raised:
            runner.start(image_for(platform))
        assert runner.board.status()["flash_writes"] == 0
    assert not isinstance(raised.value, TargetError)


def test_a_core_that_will_not_halt_gets_advice(tmp_path, monkeypatch):
    monkeypatch.setenv("LWCBENCH_VIRTUAL_FAULTS", "no-halt")
    platform = find_platform("hifive1-revb-virtual")
    with prepared(platform, tmp_path) as runner, pytest.raises(TargetError, match="reset twice"):
        runner.start(image_for(platform))


@pytest.mark.parametrize(
    ("also", "message"),
    [({}, "linked at 0x20000000"), ({"platform": ("0x20010000", "0x20000000")}, "protected")],
    ids=["by-the-driver", "by-openocd"],
)
def test_an_image_over_the_bootloader_is_stopped(tmp_path, also, message):
    platform = changed_copy(tmp_path, "hifive1-revb", memory=("0x20010000", "0x20000000"), **also)
    with prepared(platform, tmp_path) as runner:
        with pytest.raises(BenchError, match=message):
            runner.start(image_for(platform))
        assert runner.board.status()["protected_writes"] == 0


def test_a_missing_bootloader_is_reported(tmp_path):
    platform = find_platform("hifive1-revb-virtual")
    with prepared(platform, tmp_path) as runner:
        commands = [*runner.board.adapter, "source target.cfg"]
        script = "; ".join([*commands, "init; halt; flash erase_sector 0 0 0; shutdown"])
        subprocess.run(["openocd", "-c", script], cwd=platform.folder, check=True)
        with pytest.raises(BenchError, match="bootloader at 0x20000000 is missing"):
            runner.start(image_for(platform))


@pytest.mark.full
def test_openocd_succeeding_is_not_enough(tmp_path):
    """With the default restart, a GD32 is flashed and verified but never runs the image."""
    platform = changed_copy(tmp_path, "rvstar", target=("proc board_restart", "proc unused"))
    result = benchmarks(
        "-p", tmp_path / platform.name, "--out", tmp_path / "out", "--nospeed", str(HASH)
    )
    assert result.returncode == 1
    assert "OpenOCD flashed it" in result.stderr
    assert not list((tmp_path / "out").rglob("*.json"))


@pytest.mark.parametrize("resume", ["resume 0x08000000", "resume"])
def test_the_restart_survives_registers_from_before_the_reset(tmp_path, resume):
    """Imitates OpenOCD after 0.12, which writes them into firmware that is already running."""
    edits = [
        ("target.cfg", "resume 0x08000000", resume),
        ("target.cfg", "catch {halt}", "sleep 250; catch {halt}; reg sp 0; reg ra 0x60000000"),
    ]
    fails = pytest.raises(StartError, match="trapped") if resume == "resume" else nullcontext()
    with (
        virtual_bench(tmp_path, "rvstar", edits, boot_seconds=3) as bench,
        fails,
        bench.connect(bench.builder.build(HASH)) as target,
    ):
        assert target.info.clock_hz == 108_000_000


def test_a_users_board_folder_works_under_any_path(tmp_path):
    parent = tmp_path / "my $boards [é] {x"
    platform = changed_copy(parent, "rvstar", hal=("BAUD = 115200", "BAUD = 115201"))
    result = benchmarks(
        "-p", parent / platform.name, "--out", tmp_path / "out", "--nospeed", str(HASH)
    )
    assert result.returncode == 0, result.stderr


def test_any_text_reaches_openocd_as_one_word():
    text = 'a b"; [exit] $x {\\ é\n'
    with closing(LocalConsole(["openocd"], [])) as console:
        assert console.run(f"string bytelength {tcl_word(text)}") == str(len(text.encode()))
