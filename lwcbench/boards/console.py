"""Gives Tcl commands to OpenOCD: one that we start, or one that is already running elsewhere."""

import os
import re
import select
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from lwcbench.errors import BenchError, TargetError
from lwcbench.support.processes import tied_to_caller

CONNECT_SECONDS = 10.0
COMMAND_SECONDS = 30.0
CLOSE_PORTS = "gdb_port disabled; telnet_port disabled; tcl_port disabled"
TCL_END = b"\x1a"
UPLOAD_BYTES = 4096
# The verdict goes to the log, behind whatever the command had to say there.
ANSWER = r"""proc lwcbench_answer {script} {
    set verdict [expr {[catch {uplevel #0 $script} result] ? "failed" : "done"}]
    echo "lwcbench: $verdict: [string map {\n { }} $result]"
}"""
VERDICT = re.compile(rb"lwcbench: (done|failed): (refused: )?(.*)\n")
READ_COMMANDS = "while {[gets stdin line] >= 0} { eval $line }; shutdown"


def tcl_word(data: str | bytes) -> str:
    """Any text or bytes as one literal Tcl word."""
    raw = data if isinstance(data, bytes) else data.encode(errors="surrogateescape")
    escaped = re.sub(rb"[^\w./-]", lambda match: b"\\%03o" % match[0][0], raw)
    return f'"{escaped.decode()}"'


def source_command(script: Path) -> str:
    return f"source {tcl_word(str(script))}"


def command_line(program: Sequence[str], commands: Sequence[str]) -> list[str]:
    """OpenOCD with no network port open."""
    return [*program, *(word for each in (CLOSE_PORTS, *commands) for word in ("-c", each))]


class Console(ABC):
    def __init__(self) -> None:
        self.log = ""

    def run(self, command: str, seconds: float = COMMAND_SECONDS) -> str:
        """The result of one line. Raises TargetError, or BenchError if another try cannot help."""
        try:
            text = self._send(f"lwcbench_answer {{{command}}}", seconds)
        except TimeoutError:
            self.close()
            raise TargetError(f"OpenOCD did not answer in {seconds:g} s") from None
        except (OSError, ValueError) as error:
            raise TargetError(f"the connection to OpenOCD broke: {error}") from error
        self.log += VERDICT.sub(b"", text).decode(errors="replace")
        if not (verdict := VERDICT.search(text)):
            raise TargetError("OpenOCD ended")
        result = verdict[3].decode(errors="replace").strip()
        if verdict[1] == b"done":
            return result
        # Many commands fail with no more than a number, and leave the reason in the log.
        raise (BenchError if verdict[2] else TargetError)(result.strip("-0123456789 ") and result)

    def load(self, script: Path) -> None:
        self.run(f"eval {tcl_word(script.read_bytes())}")

    @abstractmethod
    def share(self, file: Path) -> AbstractContextManager[str]:
        """A Tcl word for a path at which OpenOCD can read the file."""

    @abstractmethod
    def close(self) -> None:
        """Interrupts `run`, from any thread. Harmless to repeat."""

    @abstractmethod
    def _send(self, line: str, seconds: float) -> bytes:
        """What OpenOCD logs in reply."""


class LocalConsole(Console):
    def __init__(self, program: Sequence[str], configuration: Sequence[str]) -> None:
        super().__init__()
        self._process = subprocess.Popen(
            tied_to_caller(command_line(program, [*configuration, ANSWER, READ_COMMANDS]), "KILL"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # so that it can still release the board after Ctrl-C
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def share(self, file: Path) -> AbstractContextManager[str]:
        return nullcontext(tcl_word(str(file)))

    def close(self) -> None:
        # Given the time, OpenOCD leaves the probe and the chip's debug logic in order.
        with suppress(OSError, subprocess.TimeoutExpired):
            self._input.close()
            self._process.wait(0.5)
        self._process.kill()
        self._process.wait()
        self._output.close()

    def _send(self, line: str, seconds: float) -> bytes:
        with suppress(BrokenPipeError):  # It has ended, and its output says why.
            self._input.write(f"{line}\n".encode())
            self._input.flush()
        text, deadline = b"", time.monotonic() + seconds
        while not VERDICT.search(text):
            if not select.select([self._output], [], [], max(0, deadline - time.monotonic()))[0]:
                self.log += text.decode(errors="replace")
                raise TimeoutError
            if not (part := os.read(self._output.fileno(), 1 << 16)):
                break
            text += part
        return text


class RemoteConsole(Console):
    """A running OpenOCD's Tcl port. Files travel over it, so no folder need be shared."""

    def __init__(self, host: str, port: int) -> None:
        super().__init__()
        try:
            self._socket = socket.create_connection((host, port), CONNECT_SECONDS)
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._exchange(ANSWER)
        except OSError as error:
            raise BenchError(f"cannot reach OpenOCD at {host}:{port}: {error}") from error

    @contextmanager
    def share(self, file: Path) -> Iterator[str]:
        contents = file.read_bytes()
        self.run("set lwcbench_path [file tempfile]; set lwcbench_file [open $lwcbench_path wb]")
        try:
            for start in range(0, len(contents), UPLOAD_BYTES):
                part = tcl_word(contents[start : start + UPLOAD_BYTES])
                self.run(f"puts -nonewline $lwcbench_file {part}")
            size = self.run("close $lwcbench_file; file size $lwcbench_path")
            if size != str(len(contents)):
                raise BenchError(f"OpenOCD could not store the image in a temporary file: {size}")
            yield "$lwcbench_path"
        finally:
            with suppress(TargetError):
                self.run("file delete $lwcbench_path")

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def _send(self, line: str, seconds: float) -> bytes:
        self._socket.settimeout(seconds)
        return self._exchange(f"capture {{{line}}}") + b"\n"

    def _exchange(self, command: str) -> bytes:
        self._socket.sendall(command.encode() + TCL_END)
        reply = b""
        while not reply.endswith(TCL_END):
            if not (part := self._socket.recv(1 << 16)):
                raise ConnectionResetError("closed by the other side")
            reply += part
        return reply.removesuffix(TCL_END)


def parse_address(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 0xFFFF:
        raise BenchError(f"--openocd takes HOST:PORT, such as localhost:6666, not '{address}'")
    return host.strip("[]"), int(port)
