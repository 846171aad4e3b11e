"""Where the driver finds its data and keeps its cache."""

import os
from pathlib import Path


def data_root() -> Path:
    """The folder that holds hal/, firmware/, platforms/, sim/ and the pack."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"  # pyproject.toml puts them there in a wheel
    return installed if installed.is_dir() else package.parent


def cache_root() -> Path:
    if chosen := os.environ.get("LWCBENCH_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "lwcbench"
