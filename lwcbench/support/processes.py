"""Keeps child processes from outliving the driver."""

import shutil
from collections.abc import Sequence
from pathlib import Path


def tied_to_caller(command: Sequence[str | Path], signal: str = "TERM") -> list[str | Path]:
    """Where setpriv exists, the command gets `signal` when the calling thread ends or dies."""
    setpriv = shutil.which("setpriv")
    return [setpriv, "--pdeathsig", signal, *command] if setpriv else list(command)
