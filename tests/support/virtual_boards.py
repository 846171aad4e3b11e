"""Virtual boards with a deliberately broken HAL, or under OpenOCD commands of a test's own."""

import shutil
import subprocess
import time
from contextlib import closing, contextmanager

from lwcbench.bench import Bench
from lwcbench.boards.access import BoardAccess
from lwcbench.building.toolchain import BuildOptions
from lwcbench.platforms import find_platform
from lwcbench.runners import make_runner
from lwcbench.support.paths import data_root

RVSTAR, REV_B = "rvstar", "hifive1-revb"
CHIPS = {RVSTAR: "gd32vf103", REV_B: "fe310-g002"}


@contextmanager
def virtual_bench(folder, board, edits=(), boot_seconds=30):
    """A bench on a copy of the board's files. Each edit is a file name, old text and new text."""
    for name in (board, f"{board}-virtual"):
        shutil.copytree(data_root() / "platforms" / name, folder / name)
    for name, old, new in edits:
        path = folder / board / name
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
    platform = find_platform(str(folder / f"{board}-virtual"))
    config = platform.runner.model_copy(update={"boot_seconds": boot_seconds})
    platform = platform.model_copy(update={"runner": config})
    with closing(make_runner(platform, BoardAccess(log_folder=folder))) as runner:
        runner.prepare()
        yield Bench(platform, BuildOptions(), runner=runner)


def openocd(virtual_board, board, script):
    """The log of a script that must succeed."""
    commands = [*virtual_board.adapter, "source target.cfg", "init", script]
    result = subprocess.run(
        ["openocd", "-c", "; ".join([*commands, "shutdown"])],
        cwd=data_root() / "platforms" / board,
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    assert result.returncode == 0, result.stderr
    return result.stderr


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
