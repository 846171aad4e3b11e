"""The commands of docs/boards.md for a board on another machine, on loopback and without SSH."""

import shlex
import socket
import subprocess
from contextlib import ExitStack

from lwcbench import store
from lwcbench.boards.virtual import VirtualBoard
from lwcbench.support.paths import data_root
from tests.support.command import benchmarks
from tests.support.virtual_boards import wait_until


def documented(start, replacements):
    lines = (data_root() / "docs/boards.md").read_text().splitlines()
    (line,) = (line for line in lines if line.startswith(start))
    for old, new in replacements.items():
        line = line.replace(old, str(new))
    return shlex.split(line.removesuffix("&"))


def serve(stack, command, log, ready):
    with log.open("w") as file:
        process = subprocess.Popen(command, cwd=data_root(), stderr=file)
    stack.callback(process.wait)
    stack.callback(process.kill)
    wait_until(lambda: process.poll() is not None or ready in log.read_text())
    assert process.poll() is None, log.read_text()


def test_the_documented_commands_reach_a_board(tmp_path):
    with ExitStack() as stack:
        board = VirtualBoard("gd32vf103")
        stack.callback(board.stop)
        with (
            socket.create_server(("127.0.0.1", 0)) as a,
            socket.create_server(("127.0.0.1", 0)) as b,
        ):
            tcl_port, serial_port = a.getsockname()[1], b.getsockname()[1]
        adapter = shlex.quote("; ".join(board.adapter))
        here = {
            " 6666": f" {tcl_port}",
            ":6666": f":{tcl_port}",
            ":7777": f":{serial_port}",
            "/dev/ttyUSB1": board.uart,
            "-f platforms/rvstar/adapter.cfg": f"-c {adapter}",
            "socat ": "socat -d -d ",
        }
        serve(stack, documented("openocd ", here), tmp_path / "openocd.log", "for tcl connections")
        serve(stack, documented("socat ", here), tmp_path / "socat.log", "listening on")
        _, *arguments = documented("./benchmarks.py -p rvstar --openocd", here)
        result = benchmarks(*arguments, "--out", tmp_path, "--nospeed", "asconhashv12/ref")
        assert result.returncode == 0, result.stderr
        assert board.status()["flash_writes"] > 0
    (record,) = store.load([tmp_path])
    assert record.board == f"localhost:{tcl_port}"
