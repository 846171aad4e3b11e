"""Where the driver finds its data and keeps its cache."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePath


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


def short_names(paths: Iterable[str]) -> dict[str, str]:
    """For each path, as few of its last parts as tell it from the others."""
    parts = {path: PurePath(path.lstrip("/")).parts for path in paths}
    uses = Counter(each[start:] for each in parts.values() for start in range(len(each)))
    names = {}
    for path, each in parts.items():
        endings = (each[start:] for start in reversed(range(len(each))))
        names[path] = "/".join(next((e for e in endings if uses[e] == 1), each)) or path
    return names
