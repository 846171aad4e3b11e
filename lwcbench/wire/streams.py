"""Byte streams to a running image."""

import os
import select
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from lwcbench.support.confinement import NO_SANDBOX, Sandbox
from lwcbench.support.processes import tied_to_caller


class Stream(Protocol):
    window: int
    """How many bytes of requests may await their replies. With 0, requests go one by one."""
    boot_seconds: float
    """How long the target may ignore requests after it starts."""

    def write(self, data: bytes) -> None: ...

    def read(self, timeout: float) -> bytes:
        """What has arrived, or nothing after `timeout` seconds. Raises EOFError at the end."""

    def stop(self) -> str:
        """Ends the run and returns what the runner had to say. Harmless to repeat."""


class ProcessStream:
    """The standard input and output of a simulator."""

    # The least that a pipe holds, so a write never blocks.
    window = 4096
    boot_seconds = 0.0
    exit_grace_seconds = 1.0

    def __init__(
        self,
        command: Sequence[str | Path],
        sandbox: Sandbox = NO_SANDBOX,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """`environment` is added to the variables that the sandbox lets through."""
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed by stop
        self._last_words = ""
        self._process = subprocess.Popen(
            tied_to_caller(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            bufsize=0,
            env={**sandbox.environment, **(environment or {})},
            preexec_fn=sandbox.enter,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def write(self, data: bytes) -> None:
        try:
            self._input.write(data)
        except BrokenPipeError:
            return  # The next read meets the end, after any replies that came before it.

    def read(self, timeout: float) -> bytes:
        if not select.select([self._output], [], [], timeout)[0]:
            return b""
        if data := os.read(self._output.fileno(), 1 << 16):
            return data
        raise EOFError

    def stop(self) -> str:
        if not self._log.closed:
            self._end_process()
            self._output.close()
            self._log.seek(0)
            self._last_words = self._log.read().decode(errors="replace").strip()
            self._log.close()
        return self._last_words

    def _end_process(self) -> None:
        # An idle target ends when its input does; only a busy one needs a signal.
        for ask_to_end in (self._input.close, self._process.terminate, self._process.kill):
            ask_to_end()
            try:
                self._process.wait(self.exit_grace_seconds)
            except subprocess.TimeoutExpired:
                continue
            return
