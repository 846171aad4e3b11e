"""Keeps child processes from outliving the driver."""

import shutil
from collections.abc import Sequence
from pathlib import Path


def tied_to_caller(command: Sequence[str | Path]) -> list[str | Path]:
    """Where setpriv exists, the command gets SIGTERM when the calling thread ends or is killed."""
    setpriv = shutil.which("setpriv")
    return [setpriv, "--pdeathsig", "TERM", *command] if setpriv else list(command)
