"""Has OpenOCD flash an image: one that we start, or one that is already running elsewhere."""

import re
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from lwcbench.errors import BenchError
from lwcbench.support.processes import tied_to_caller

FLASH_SCRIPT = Path(__file__).with_name("flash.tcl")
FLASH_SECONDS = 180.0
CONNECT_SECONDS = 10.0
CLOSE_PORTS = "gdb_port disabled; telnet_port disabled; tcl_port disabled"
TCL_END = b"\x1a"
UPLOAD_BYTES = 4096


class OpenOcd(Protocol):
    def flash(self, binary: Path, address: int, idcodes: Sequence[int]) -> str:
        """Runs flash.tcl and returns the log, which holds its verdict unless it was cut short."""

    def close(self) -> None:
        """Interrupts `flash`, from any thread."""


def tcl_word(data: str | bytes) -> str:
    """Any text or bytes as one literal Tcl word."""
    raw = data if isinstance(data, bytes) else data.encode(errors="surrogateescape")
    escaped = re.sub(rb"[^\w./-]", lambda match: b"\\%03o" % match[0][0], raw)
    return f'"{escaped.decode()}"'


def _flash_command(image: str, address: int, idcodes: Sequence[int]) -> str:
    accepted = " ".join(f"{idcode:#010x}" for idcode in idcodes)
    return f"lwcbench_try [list {image} {address:#x} {{{accepted}}}]"


def source_command(script: Path) -> str:
    return f"source {tcl_word(str(script))}"


class LocalOpenOcd:
    """A process per image, with no network port open."""

    def __init__(self, configuration: Sequence[str]) -> None:
        self._configuration = configuration
        self._process: subprocess.Popen[bytes] | None = None

    def flash(self, binary: Path, address: int, idcodes: Sequence[int]) -> str:
        flash = _flash_command(tcl_word(str(binary)), address, idcodes)
        commands = [CLOSE_PORTS, *self._configuration, source_command(FLASH_SCRIPT), "init"]
        commands += [f"echo [{flash}]", "shutdown"]
        words = [word for command in commands for word in ("-c", command)]
        with subprocess.Popen(
            tied_to_caller(["openocd", *words], "KILL"),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as self._process:
            try:
                return self._process.communicate(timeout=FLASH_SECONDS)[0].decode(errors="replace")
            except subprocess.TimeoutExpired as expired:
                log = (expired.output or b"").decode(errors="replace")
                return f"{log}\nError: OpenOCD did not finish in {FLASH_SECONDS:g} s\n"
            finally:
                self._process.kill()

    def close(self) -> None:
        if self._process:
            self._process.kill()


class RemoteOpenOcd:
    """A running OpenOCD's Tcl port. The image travels over it, so no file need be shared."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        if not host or not port.isdecimal() or int(port) > 0xFFFF:
            raise BenchError(f"--openocd takes HOST:PORT, such as localhost:6666, not '{address}'")
        self._address = (host.strip("[]"), int(port))
        self._socket: socket.socket | None = None

    def flash(self, binary: Path, address: int, idcodes: Sequence[int]) -> str:
        try:
            self._socket = socket.create_connection(self._address, CONNECT_SECONDS)
        except OSError as error:
            host, port = self._address
            raise BenchError(f"cannot reach OpenOCD at {host}:{port}: {error}") from error
        with self._socket:
            self._socket.settimeout(FLASH_SECONDS)
            try:
                self._ask(FLASH_SCRIPT.read_text())
                self._upload(binary.read_bytes())
                flash = _flash_command("$lwcbench_image", address, idcodes)
                log = self._ask(f"capture {{echo [{flash}]}}")
                self._ask("file delete $lwcbench_image")
            except OSError as error:
                return f"Error: the connection to OpenOCD broke: {error}\n"
        return log

    def close(self) -> None:
        if self._socket and self._socket.fileno() >= 0:
            self._socket.shutdown(socket.SHUT_RDWR)

    def _upload(self, image: bytes) -> None:
        self._ask("set lwcbench_image [file tempfile]; set lwcbench_file [open $lwcbench_image wb]")
        for start in range(0, len(image), UPLOAD_BYTES):
            part = tcl_word(image[start : start + UPLOAD_BYTES])
            self._ask(f"puts -nonewline $lwcbench_file {part}")
        size = self._ask("close $lwcbench_file; file size $lwcbench_image")
        if size != str(len(image)):
            raise BenchError(f"OpenOCD could not store the image in a temporary file: {size}")

    def _ask(self, command: str) -> str:
        assert self._socket
        self._socket.sendall(command.encode() + TCL_END)
        reply = b""
        while not reply.endswith(TCL_END):
            if not (part := self._socket.recv(1 << 16)):
                raise ConnectionResetError("closed by the other side")
            reply += part
        return reply.removesuffix(TCL_END).decode(errors="replace")
