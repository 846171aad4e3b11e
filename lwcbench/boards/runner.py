"""What the runners of all boards share: the probe, OpenOCD and its log, and the virtual board."""

import fcntl
import os
import re
from abc import abstractmethod
from contextlib import ExitStack, suppress

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.console import Console, LocalConsole, RemoteConsole, parse_address, tcl_word
from lwcbench.boards.discovery import is_usb_path, permission_advice
from lwcbench.boards.openocd import check_configuration, openocd_program, read_command
from lwcbench.boards.virtual import VirtualBoard, board_sources, describe_virtual_board
from lwcbench.errors import BenchError, TargetError
from lwcbench.platforms import DebuggerConfig, OpenOcdConfig, Platform
from lwcbench.support.paths import cache_root
from lwcbench.wire.runner import Runner

FLASH_SECONDS = 180.0
MAX_LOG_LINES = 6
# What libusb says, by name or in words.
NO_PERMISSION = re.compile("LIBUSB_ERROR_ACCESS|Access denied")


class BoardRunner(Runner):
    parallel = False

    def __init__(
        self, platform: Platform, config: OpenOcdConfig | DebuggerConfig, access: BoardAccess
    ) -> None:
        self._platform = platform
        self._board_config = config
        self._access = access
        self._held = ExitStack()
        self._console: Console | None = None
        self._adapter = [read_command(platform.folder, config.adapter)]
        self._target = read_command(platform.folder, config.target)
        self.board: VirtualBoard | None = None

    def describe(self) -> str:
        if not self._access.openocd:
            self.openocd_version()
        virtual = self._board_config.virtual_chip
        return describe_virtual_board() if virtual else self._platform.description

    def openocd_version(self) -> str:
        return check_configuration(self._board_config.openocd, [*self._adapter, self._target])

    def model_sources(self) -> dict[str, bytes]:
        return board_sources() if self._board_config.virtual_chip else {}

    def prepare(self) -> None:
        try:
            if self._access.openocd:
                parse_address(self._access.openocd)
            if chip := self._board_config.virtual_chip:
                self._start_virtual_board(chip)
            self._connect()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._console:
            self._console.close()
        self._held.close()

    def open_console(self) -> Console:
        """Each image gets its own, so that nothing of a failed attempt lasts."""
        if self._access.openocd:
            self._console = RemoteConsole(*parse_address(self._access.openocd))
        else:
            adapter = self.board.adapter if self.board else self._adapter
            program = openocd_program(self._board_config.openocd)
            self._console = LocalConsole(program, [*adapter, self._target])
        return self._console

    def keep_log(self, console: Console, heading: str) -> str:
        """Appends to the board's log file. Returns the lines that matter, and where the rest is."""
        lines = re.findall(r"(?m)^(?:Error|Warn|Info : JTAG tap:|.*: Error:).*", console.log)
        notes = "".join(f"\n  {line}" for line in list(dict.fromkeys(lines))[:MAX_LOG_LINES])
        board = _file_name(f"{self._platform.name}-{self.identity}".rstrip("-"))
        path = (self._access.log_folder or cache_root() / "logs") / f"openocd-{board}.log"
        with suppress(OSError):  # A full disk must not hide what the board did.
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(f"==== {heading}\n{console.log}\n")
            notes += f"\n  OpenOCD's log is {path}"
        return notes

    def explain(self, error: BenchError, console: Console, task: str, notes: str) -> BenchError:
        """Why OpenOCD could not do the task. It is a TargetError if another try may succeed."""
        if NO_PERMISSION.search(console.log):
            advice = permission_advice(self._board_config.usb)
            return BenchError(f"OpenOCD may not use the probe. {advice}{notes}")
        if "UNEXPECTED: 0x" in console.log and isinstance(error, TargetError) and not str(error):
            return BenchError(f"this is another chip, by its IDCODE. Nothing was written{notes}")
        if not isinstance(error, TargetError):
            return BenchError(f"{error}{notes}")
        reason = f": {error}" if str(error) else ""
        return TargetError(f"OpenOCD could not {task}{reason}{notes}")

    @abstractmethod
    def _connect(self) -> None:
        """Finds a physical board, and calls `_take_probe` for it."""

    def _take_probe(self, probe: str | None, serial_number: str | None) -> None:
        if probe:
            choose = "usb location" if is_usb_path(probe) else "serial"
            self._adapter.append(f"adapter {choose} {tcl_word(probe)}")
        place = self._access.openocd or probe
        self.identity = serial_number or probe or place or ""
        name = place or self._platform.name
        folder = cache_root() / "probes"
        folder.mkdir(parents=True, exist_ok=True)
        lock = self._held.enter_context((folder / f"{_file_name(name)}.lock").open("w"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BenchError(f"the probe {name} is in use by another run") from None

    def _start_virtual_board(self, chip: str) -> None:
        if self._access.uart or self._access.probe or self._access.openocd:
            raise BenchError(f"{self._platform.name} brings its own serial port and probe")
        faults = os.environ.get("LWCBENCH_VIRTUAL_FAULTS", "").split(",")
        self.board = VirtualBoard(chip, [fault for fault in faults if fault])
        self._held.callback(self.board.stop)


def _file_name(text: str) -> str:
    return re.sub(r"[^\w.-]", "_", text, flags=re.ASCII)[:100]
