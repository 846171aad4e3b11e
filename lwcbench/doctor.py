"""Finds out whether a platform can be used, and if not, what is missing."""

import tempfile
from collections.abc import Callable
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.paths import cache_root
from lwcbench.platforms import Platform
from lwcbench.runners import make_runner
from lwcbench.toolchain import Toolchain


class Finding(NamedTuple):
    ok: bool
    text: str


def examine_platform(platform: Platform) -> list[Finding]:
    return [
        _attempt(lambda: Toolchain(platform.toolchain).version),
        _attempt(make_runner(platform).describe),
    ]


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
        return Finding(False, str(error))
