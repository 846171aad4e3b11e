"""Runs ninja on a copy of a build's inputs, in a cache folder named after their hash.

A finished folder never changes, so no output can be stale or be replaced while it is in use. The
tools see only relative paths, so nothing depends on the characters in the user's. A
folder holds a hash of its outputs, and is built again if they no longer have it.
"""

import errno
import fcntl
import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

import ninja
from ninja.ninja_syntax import escape

from lwcbench.errors import BuildError
from lwcbench.support.confinement import BUILD_ADVICE, NO_SANDBOX, Sandbox, sandbox_for_build
from lwcbench.support.files import digest, disk_full, remove, write_folder
from lwcbench.support.paths import cache_root
from lwcbench.support.processes import tied_to_caller

NINJA = str(Path(ninja.BIN_DIR) / "ninja")
MAX_ERROR_LINES = 20
SEAL = ".sha256"


class Build:
    def __init__(
        self, files: Mapping[str, bytes], tool_versions: Sequence[str], *, confined: bool = False
    ) -> None:
        """A build that compiles an implementation must be `confined`."""
        self._confined = confined
        self._commands: list[Sequence[str]] = []
        self.files = dict(files)
        self._script = [f"# {version}\n" for version in tool_versions]
        self._script.append("rule run\n  command = $line\n")

    def step(self, output: str, command: Sequence[str], after: Sequence[str] = ()) -> str:
        """Adds a command that writes `output` once the outputs `after` exist.

        Outputs have plain names of our choosing. Only the command may hold a user's file name.
        """
        line = shlex.join(command)
        if "\n" in line or "\r" in line:
            raise BuildError(f"a file name holds a line break: {line!r}")
        self._commands.append(command)
        self._script.append(f"build {output}: run {' '.join(after)}\n  line = {escape(line)}\n")
        return output

    def digest(self) -> str:
        return digest(self._inputs())

    def run(self, category: str, keep: Sequence[str]) -> Path:
        """The folder that holds the outputs `keep`, built now unless the cache has them whole."""
        folder = cache_root() / category / self.digest()[:24]
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not _is_whole(folder, keep):
                self._build(folder, keep)
        return folder

    def _inputs(self) -> dict[str, bytes]:
        return self.files | {"build.ninja": os.fsencode("".join(self._script))}

    def _build(self, folder: Path, keep: Sequence[str]) -> None:
        scratch = folder.with_suffix(".partial")
        remove(scratch)
        try:
            write_folder(scratch, self._inputs())
            commands = [[NINJA], *self._commands]
            sandbox = sandbox_for_build(commands, scratch) if self._confined else NO_SANDBOX
            _run_ninja(scratch, sandbox)
            finished = scratch / ".finished"
            finished.mkdir()
            for name in keep:
                (scratch / name).rename(finished / name)
            write_folder(finished, {SEAL: _seal(finished, keep)})
            remove(folder)
            finished.rename(folder)
        finally:
            remove(scratch)


def _seal(folder: Path, names: Sequence[str]) -> bytes:
    """A hash of the files, and of which of them can be run."""
    marks = {name: b"x" if os.access(folder / name, os.X_OK) else b"-" for name in names}
    return digest({name: marks[name] + (folder / name).read_bytes() for name in names}).encode()


def _is_whole(folder: Path, names: Sequence[str]) -> bool:
    try:
        return (folder / SEAL).read_bytes() == _seal(folder, names)
    except OSError:
        return False


def _run_ninja(folder: Path, sandbox: Sandbox) -> None:
    with subprocess.Popen(
        tied_to_caller([NINJA, "--quiet"]),
        cwd=folder,
        # With TMPDIR here, only one disk can be full.
        env={**sandbox.environment, "TMPDIR": "."},
        preexec_fn=sandbox.enter,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        try:
            output = process.communicate()[0]
        finally:
            process.terminate()  # Unlike a kill, this lets ninja stop its compilers.
    if process.returncode != 0:
        if os.strerror(errno.ENOSPC) in output:  # No fault of the code, whatever else was said.
            raise disk_full(folder.parent)
        advice = BUILD_ADVICE if sandbox.enter and os.strerror(errno.EACCES) in output else ""
        raise BuildError(f"the build failed:\n{_diagnostics(output)}{advice}", output)


def _diagnostics(output: str) -> str:
    """What the first failing tool said, without the warnings of others or ninja's own lines."""
    lines = output.splitlines()
    failures = [number for number, line in enumerate(lines) if line.startswith("FAILED:")]
    if failures:
        # The line after FAILED repeats the command.
        lines = lines[failures[0] + 2 : failures[1] if len(failures) > 1 else None]
        lines = [line for line in lines if not line.startswith("ninja:")]
    if len(lines) > MAX_ERROR_LINES:
        first_error = next((n for n, line in enumerate(lines) if "error" in line.lower()), 0)
        start = max(0, min(first_error - 2, len(lines) - MAX_ERROR_LINES))
        left_out = len(lines) - MAX_ERROR_LINES
        lines = [*lines[start : start + MAX_ERROR_LINES], f"({left_out} more lines)"]
    return "\n".join(lines)
