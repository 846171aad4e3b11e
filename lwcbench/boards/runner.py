"""Runs images on a board, real or virtual: flash, restart, then talk over the serial port."""

import fcntl
import os
import re
from contextlib import ExitStack, suppress
from pathlib import Path

import serial
from elftools.elf.elffile import ELFFile

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.discovery import Connection, find_connection, is_usb_path, permission_advice
from lwcbench.boards.openocd import LocalOpenOcd, OpenOcd, RemoteOpenOcd, source_command, tcl_word
from lwcbench.boards.serial_port import PORT_ERRORS, SerialStream, open_port
from lwcbench.boards.virtual import VirtualBoard, board_sources, describe_virtual_board
from lwcbench.building.images import Image
from lwcbench.errors import BenchError, TargetError
from lwcbench.platforms import OpenOcdConfig, Platform
from lwcbench.support.paths import cache_root
from lwcbench.support.tools import find_tool
from lwcbench.wire.runner import Runner
from lwcbench.wire.streams import Stream

MAX_LOG_LINES = 6


class BoardRunner(Runner):
    parallel = False

    def __init__(self, platform: Platform, config: OpenOcdConfig, access: BoardAccess) -> None:
        self._platform = platform
        self._config = config
        self._access = access
        self._held = ExitStack()
        self._port: serial.Serial | None = None
        self.board: VirtualBoard | None = None

    def describe(self) -> str:
        if not self._access.openocd:
            find_tool("openocd")
        return describe_virtual_board() if self._config.virtual_chip else self._platform.description

    def model_sources(self) -> dict[str, bytes]:
        return board_sources() if self._config.virtual_chip else {}

    def prepare(self) -> None:
        try:
            self._connect()
        except BaseException:
            self.close()
            raise

    def start(self, image: Image) -> Stream:
        self._check_placement(image)
        # The port is open before the reset, so nothing that the new image says can be missed.
        port = self._working_port()
        log = self._openocd.flash(image.binary, self._config.flash_start, self._config.idcodes)
        notes = self._keep_log(log, image)
        if "lwcbench: flashed" not in log:
            raise self._flash_failure(log, notes)
        return SerialStream(port, self._config.boot_seconds, f"OpenOCD flashed it{notes}")

    def close(self) -> None:
        self._held.close()

    def _connect(self) -> None:
        if self._config.virtual_chip:
            self._connection, adapter = self._start_virtual_board(self._config.virtual_chip)
        else:
            self._connection = find_connection(self._platform.name, self._config.usb, self._access)
            adapter = self._real_adapter(self._connection.probe)
            place = self._access.openocd or self._connection.probe
            self._lock(place or self._platform.name)
            self.identity = self._connection.serial_number or self._connection.probe or place or ""
        target = source_command(self._platform.folder / self._config.target)
        remote = self._access.openocd
        self._openocd: OpenOcd = (
            RemoteOpenOcd(remote) if remote else LocalOpenOcd([*adapter, target])
        )
        self._held.callback(self._openocd.close)
        self._working_port()

    def _start_virtual_board(self, chip: str) -> tuple[Connection, list[str]]:
        if self._access.uart or self._access.probe or self._access.openocd:
            raise BenchError(f"{self._platform.name} brings its own serial port and probe")
        faults = os.environ.get("LWCBENCH_VIRTUAL_FAULTS", "").split(",")
        self.board = VirtualBoard(chip, [fault for fault in faults if fault])
        self._held.callback(self.board.stop)
        return Connection(self.board.uart, None), bitbang_adapter(self.board.jtag_port)

    def _real_adapter(self, probe: str | None) -> list[str]:
        commands = [source_command(self._platform.folder / self._config.adapter)]
        if probe:
            choose = "usb location" if is_usb_path(probe) else "serial"
            commands.append(f"adapter {choose} {tcl_word(probe)}")
        return commands

    def _lock(self, probe: str) -> None:
        folder = cache_root() / "probes"
        folder.mkdir(parents=True, exist_ok=True)
        lock = self._held.enter_context((folder / f"{_file_name(probe)}.lock").open("w"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BenchError(f"the probe {probe} is in use by another run") from None

    def _working_port(self) -> serial.Serial:
        """The serial port with nothing left to read, opened anew if it has been unplugged."""
        if self._port and self._port.is_open:
            with suppress(*PORT_ERRORS):
                self._port.reset_input_buffer()
                return self._port
            self._port.close()
        self._port = open_port(self._connection.uart, self._config)
        self._held.callback(self._port.close)
        return self._port

    def _check_placement(self, image: Image) -> None:
        with image.elf.open("rb") as file:
            start = ELFFile(file)["e_entry"]
        if start != self._config.flash_start:
            raise BenchError(
                f"the image is linked at {start:#x}, but {self._platform.name} is flashed from "
                f"{self._config.flash_start:#x}. Nothing was written"
            )

    def _keep_log(self, log: str, image: Image) -> str:
        """Appends to the board's log file. Returns the lines that matter, and where the rest is."""
        lines = re.findall(r"(?m)^(?:Error|Warn|Info : JTAG tap:|.*: Error:).*", log)
        notes = "".join(f"\n  {line}" for line in list(dict.fromkeys(lines))[:MAX_LOG_LINES])
        board = _file_name(f"{self._platform.name}-{Path(self._connection.uart).name}")
        path = (self._access.log_folder or cache_root() / "logs") / f"openocd-{board}.log"
        with suppress(OSError):  # A full disk must not hide what the board did.
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(f"==== image {image.build_id}\n{log}\n")
            notes += f"\n  OpenOCD's log is {path}"
        return notes

    def _flash_failure(self, log: str, notes: str) -> BenchError:
        if "LIBUSB_ERROR_ACCESS" in log:
            return BenchError(
                f"OpenOCD may not use the probe. {permission_advice(self._config.usb)}{notes}"
            )
        verdict = re.search(r"lwcbench: failed: (refused: )?(.*)", log)
        if verdict and verdict[1]:
            return BenchError(verdict[2] + notes)
        reason = f": {verdict[2]}" if verdict and verdict[2].strip("-0123456789 ") else ""
        return TargetError(f"OpenOCD could not flash the image{reason}{notes}")


def bitbang_adapter(port: int) -> list[str]:
    """What takes the place of adapter.cfg for a virtual board."""
    return [
        "adapter driver remote_bitbang",
        "remote_bitbang host 127.0.0.1",
        f"remote_bitbang port {port}",
        "transport select jtag",
    ]


def _file_name(text: str) -> str:
    return re.sub(r"[^\w.-]", "_", text, flags=re.ASCII)[:100]
