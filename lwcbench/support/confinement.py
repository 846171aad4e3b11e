"""Keeps measured code, and the compilers that read it, from the user's files and the network.

Landlock and seccomp need no privilege and no namespace, so they also work in a container.
"""

import os
import re
import resource
import shutil
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from landlockpy import AccessFS, Ruleset, Scope

from lwcbench.errors import BenchError
from lwcbench.support.paths import real_path
from lwcbench.support.system_calls import restrict_system_calls, system_call_filter

FLAG, VARIABLE = "--unconfined", "LWCBENCH_UNCONFINED"
BUILD_ADVICE = f"\nA build can read only its sources and the toolchain. {FLAG} lifts that."
READ = AccessFS.READ_FILE | AccessFS.EXECUTE
READ_AND_WRITE = READ | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
CHANGE_FOLDER = (
    AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
) | AccessFS.REFER
SYSTEM = (
    "/etc/ld.so.cache",
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
)
# Of a prefix such as /usr or ~/.local, whose other folders may be the user's.
INSTALLED = ("bin", "lib", "lib32", "lib64", "libexec", "include", "sysroot", "share/qemu")
KEPT_VARIABLES = re.compile(r"PATH|LD_LIBRARY_PATH|QEMU_\w+|VALGRIND_LIB")
ABSOLUTE_PATH = re.compile(r"(?:-[\w-]+=?)?(/.+)")
MAX_RUN_FILE_BYTES, MAX_BUILD_FILE_BYTES = 16 << 20, 1 << 30


class Sandbox(NamedTuple):
    """The `env` and the `preexec_fn` of a subprocess. The defaults confine nothing."""

    environment: Mapping[str, str] = os.environ
    enter: Callable[[], None] | None = None


NO_SANDBOX = Sandbox()


def sandbox_for_run(command: Sequence[str | Path], scratch: Path | None = None) -> Sandbox:
    """The process can read installed programs and the files that its command names.

    It can write only in `scratch`, and gets none of the secrets that an environment may hold.
    """
    if _is_off():
        return NO_SANDBOX
    environment = {name: os.environ[name] for name in filter(KEPT_VARIABLES.fullmatch, os.environ)}
    if scratch:
        environment["TMPDIR"] = str(scratch)
    named = [Path(word) for word in command if os.path.isfile(word)]  # noqa: PTH113 - any word
    readable = [*_installations([str(command[0])]), *named, Path("/proc/self")]
    return Sandbox(environment, partial(_enter, readable, scratch, builds=False))


def sandbox_for_build(commands: Sequence[Sequence[str]], folder: Path) -> Sandbox:
    """The tools can read installed programs and the absolute paths that the commands name.

    They can write only in `folder`.
    """
    if _is_off():
        return NO_SANDBOX
    words = {word for command in commands for word in command}
    named = [Path(match[1]) for match in map(ABSOLUTE_PATH.fullmatch, words) if match]
    readable = [*_installations({command[0] for command in commands}), *named]
    environment = os.environ | {"CCACHE_DISABLE": "1"}  # Its cache is out of reach.
    return Sandbox(environment, partial(_enter, readable, folder, builds=True))


def turn_off() -> None:
    os.environ[VARIABLE] = "1"


def is_turned_off() -> bool:
    return os.environ.get(VARIABLE) == "1"


def require_confinement(code: str) -> None:
    """Comes before anything is done with code that is not the project's own."""
    if not is_turned_off() and (reason := why_unavailable()):
        raise BenchError(
            f"{code} was not built, for it could reach your files and the network: {reason}. "
            f"If you trust it, {FLAG} runs it anyway"
        )


@cache
def why_unavailable() -> str:
    """Empty if this system can confine a process."""
    try:
        Ruleset().close()
    except OSError:
        return "this system has no Landlock, which came with Linux 5.13"
    try:
        for builds in (False, True):
            system_call_filter(builds=builds)
    except (RuntimeError, OSError):
        return "libseccomp 2.5 or later is not installed (Debian's libseccomp2)"
    try:
        enter = partial(_enter, _installations(["true"]), None, builds=False)
        subprocess.run(["true"], preexec_fn=enter, check=True)
    except subprocess.SubprocessError:
        return "this system does not let a process confine itself with Landlock and seccomp"
    return ""


def _is_off() -> bool:
    return is_turned_off() or bool(why_unavailable())


def _installations(programs: Iterable[str]) -> list[Path]:
    """The system's programs and these, with their libraries and headers."""
    found = [Path(path) for path in map(shutil.which, [*programs, "setpriv"]) if path]
    found += map(real_path, found.copy())
    prefixes = {Path("/"), Path("/usr"), Path("/usr/local")}
    prefixes |= {path.parents[1] for path in found if path.parent.name == "bin"}
    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    parts = [part for prefix in prefixes for part in _installed_below(prefix)]
    return [
        *found,
        *parts,
        *map(Path, SYSTEM),
        *(Path(each) for each in libraries if each[:1] == "/"),
    ]


@cache
def _installed_below(prefix: Path) -> list[Path]:
    """A cross toolchain also has a folder named after its target, with a linker in it."""
    targets = [linker.parents[1] for linker in prefix.glob("*-*/bin/ld")]
    return [*(prefix / name for name in INSTALLED), *targets]


def _enter(readable: Sequence[Path], writable: Path | None, *, builds: bool) -> None:
    """Runs between fork and exec, so it must take no lock that another thread could hold."""
    with Ruleset(scoped=Scope.SIGNAL) as rules:
        for path in readable:
            with suppress(OSError):  # What is not there stays out of reach.
                rules.allow_path(path, READ | AccessFS.READ_DIR if path.is_dir() else READ)
        rules.allow_path(os.devnull, READ_AND_WRITE)
        if writable:
            rules.allow_path(writable, READ_AND_WRITE | AccessFS.READ_DIR | CHANGE_FOLDER)
        rules.restrict()
    most = MAX_BUILD_FILE_BYTES if builds else MAX_RUN_FILE_BYTES
    for limit, value in ((resource.RLIMIT_FSIZE, most), (resource.RLIMIT_CORE, 0)):
        if not 0 <= resource.getrlimit(limit)[0] < value:
            resource.setrlimit(limit, (value, value))
    restrict_system_calls(builds=builds)
