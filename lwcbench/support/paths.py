"""Where the driver finds its data and keeps its cache."""

import os
from pathlib import Path


def real_path(path: Path | str) -> Path:
    """Like Path.resolve, but a loop of links is left for whoever opens it to report."""
    return Path(os.path.realpath(path))


def data_root() -> Path:
    """The folder that holds hal/, firmware/, platforms/, sim/ and the pack."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"  # pyproject.toml puts them there in a wheel
    return installed if installed.is_dir() else package.parent


def cache_root() -> Path:
    if chosen := os.environ.get("LWCBENCH_CACHE"):
        return real_path(chosen)
    return real_path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "lwcbench"
