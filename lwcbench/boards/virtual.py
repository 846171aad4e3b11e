"""Builds and runs a virtual board. Its models are in sim/board/."""

import re
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lwcbench.building.native import build_with_unicorn, unicorn_package
from lwcbench.errors import BenchError
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root
from lwcbench.support.tools import find_tool

BITBANG = (
    "adapter driver remote_bitbang",
    "remote_bitbang host 127.0.0.1",
    "remote_bitbang port {port}",
    "transport select jtag",
)
CMSIS_DAP = (
    "adapter driver cmsis-dap",
    "cmsis-dap backend tcp",
    "cmsis-dap tcp host 127.0.0.1",
    "cmsis-dap tcp port {port}",
)
# The probe of each chip. OpenOCD 0.12 can reach a model only through JTAG.
CHIPS = {
    "gd32vf103": BITBANG,
    "fe310-g002": BITBANG,
    "esp32c6": BITBANG,
    "stm32l4r5": BITBANG,
    "stm32g071": BITBANG,
    "rp2350": CMSIS_DAP,
}
FAULT = re.compile(
    r"(?:(?P<lasting>no-crystal|no-pll|no-halt|no-esp32|slow-flash|no-counter|fast-counter)"
    r"|idcode=0x(?P<idcode>[0-9a-fA-F]{1,8})"
    r"|(?P<counted>silent|reset|garble|garble-in|unplug)@(?P<bytes>[0-9]{1,18}))"
    r"(?P<always>:always)?"
)


def describe_virtual_board() -> str:
    """The stand-in CPU. Its cycle counter counts instructions."""
    find_tool("g++")
    return f"Unicorn {unicorn_package().version}"


class VirtualBoard:
    """A process that lives until `stop`, or until this one ends."""

    probe_port: int
    """On 127.0.0.1."""
    adapter: list[str]
    """The commands that take the place of the real board's adapter file."""
    uart: str
    """The path of a pseudo-terminal."""

    def __init__(self, chip: str, faults: Sequence[str] = ()) -> None:
        if chip not in CHIPS:
            raise BenchError(f"there is no virtual chip '{chip}'; there are {', '.join(CHIPS)}")
        arguments = [chip, *map(_encode_fault, faults)]
        self._lock = threading.Lock()
        # In its own session, so that Ctrl-C reaches the driver alone.
        self._process = subprocess.Popen(
            [build_board(), *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        port, self.uart = self._expect(r"\d+ /.*").split()
        self.probe_port = int(port)
        self.adapter = [command.format(port=port) for command in CHIPS[chip]]

    def inject(self, fault: str) -> None:
        self._ask(_encode_fault(fault))

    def status(self) -> dict[str, int]:
        """The counters that CONTRIBUTING.md lists."""
        pairs = (field.split("=") for field in self._ask("").split())
        return {name: int(value) for name, value in pairs}

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._output.close()
        with suppress(BrokenPipeError):
            self._input.close()

    def _ask(self, request: str) -> str:
        with self._lock:
            if self._output.closed:
                raise BenchError("the virtual board has been stopped")
            with suppress(BrokenPipeError):
                print(request, file=self._input, flush=True)
            return self._expect(r"(\w+=\d+ ?)+")

    def _expect(self, pattern: str) -> str:
        line: str = self._output.readline().strip()
        if not re.fullmatch(pattern, line):
            self.stop()
            cause = line or f"exit status {self._process.returncode}"
            raise BenchError(f"the virtual board ended: {cause}")
        return line


def board_sources() -> dict[str, bytes]:
    return read_folder(data_root() / "sim" / "board")


def build_board() -> Path:
    return build_with_unicorn(board_sources(), "board")


def _encode_fault(fault: str) -> str:
    """The form that sim/board/faults.h reads."""
    match = FAULT.fullmatch(fault)
    if not match:
        raise BenchError(
            f"there is no fault '{fault}'. The faults are idcode=0x..., no-crystal, no-pll, "
            "no-halt, no-esp32, slow-flash, no-counter, fast-counter, silent@N, reset@N, "
            "garble@N, garble-in@N and unplug@N; :always may follow."
        )
    number = int(match["idcode"], 16) if match["idcode"] else int(match["bytes"] or 0)
    return f"{match['lasting'] or match['counted'] or 'idcode'} {number} {bool(match['always']):d}"
