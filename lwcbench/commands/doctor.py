"""Finds out whether a platform can be used, and if not, what is missing."""

import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lwcbench.boards.access import BoardAccess
from lwcbench.boards.runner import BoardRunner
from lwcbench.building.toolchain import Toolchain
from lwcbench.checks.first_contact import try_board
from lwcbench.checks.platform_check import try_core
from lwcbench.errors import BenchError, MissingExtraError
from lwcbench.platforms import Kind, Platform
from lwcbench.platforms.debugger import DebuggerConfig
from lwcbench.runners import make_runner
from lwcbench.support.paths import cache_root
from lwcbench.support.tools import ask_tool, find_tool, tool_version

# For the big-endian CPU, the second compiler, the host platform as built for ARM, and `test`.
TEST_TOOLS = ("s390x-linux-gnu-gcc", "qemu-s390x", "clang", "qemu-arm", "qemu-aarch64", "valgrind")


class Finding(NamedTuple):
    ok: bool
    text: str
    is_extra: bool = False
    """What is missing is needed by one platform alone, and set-up cannot install it."""


def examine_platform(platform: Platform, access: BoardAccess | None = None) -> list[Finding]:
    """With `access` it tries out a core, whose model can take a minute to build, or a board."""
    findings = [
        _attempt(lambda: Toolchain(platform.toolchain).version),
        _attempt(partial(_runner, platform)),
    ]
    if access and all(each.ok for each in findings):
        try:
            for text in _try_out(platform, access):
                findings.append(Finding(True, text))
        except BenchError as error:
            findings.append(Finding(False, str(error)))
    return findings


def _try_out(platform: Platform, access: BoardAccess) -> Iterable[str]:
    """A board with a serial port is left alone, since any image would replace its program."""
    if isinstance(platform.runner, DebuggerConfig):
        return try_board(platform, platform.runner, access)
    return try_core(platform) if platform.kind is Kind.RTL_CYCLES else ()


def _runner(platform: Platform) -> str:
    runner = make_runner(platform)
    runner.model_sources()  # Raises if a file of the core is missing.
    if isinstance(runner, BoardRunner):
        return f"{runner.describe()}; {runner.openocd_version()}"
    return runner.describe()


def examine_test_tools() -> list[Finding]:
    return [_attempt(partial(tool_version, name)) for name in TEST_TOOLS] + [_attempt(_sanitizers)]


def _sanitizers() -> str:
    folder = Path(ask_tool(find_tool("clang"), "-print-resource-dir"))
    if not any(folder.glob("lib/*/libclang_rt.asan*")):
        raise BenchError(
            "clang has no sanitizer libraries; run `make setup`, "
            "or install the Debian package libclang-rt-dev"
        )
    return "clang's sanitizer libraries"


def examine_cache() -> Finding:
    try:
        cache_root().mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache_root()).close()
    except OSError as error:
        advice = "set LWCBENCH_CACHE to another folder"
        return Finding(False, f"cannot write to {cache_root()} ({error.strerror}); {advice}")
    return Finding(True, str(cache_root()))


def _attempt(describe: Callable[[], str]) -> Finding:
    try:
        return Finding(True, describe())
    except BenchError as error:
        return Finding(False, str(error), isinstance(error, MissingExtraError))
