"""Finds the files of `src/` that make a directory, by following their #includes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from codegen.backends import Backend
from codegen.modes import Mode

ROOT = Path(__file__).resolve().parent.parent
SRC = ROOT / "src"
INCLUDE = re.compile(r'(?m)^#include "([^/\s]+)"')  # a path leads out of the folder
KERNEL = "kernel"
COMMON = ("common", "common/rv32")
# The generator writes these, or the harness does.
NOT_IN_SRC = re.compile(r"(api|params|encodings|crypto_\w+)\.h")


def read(source: str) -> str:
    return (SRC / source).read_text(encoding="utf-8")


@dataclass(frozen=True)
class SearchPath:
    """Turns the name in an #include into a path from `src/`."""

    folders: tuple[str, ...]
    aliases: Mapping[str, str]

    def find(self, name: str) -> str | None:
        paths = (f"{folder}/{name}" for folder in self.folders)
        return self.aliases.get(name) or next((p for p in paths if (SRC / p).is_file()), None)

    def walk(self, roots: Iterable[str]) -> dict[str, str]:
        """The roots and all that they include, as `name in the directory: source`."""
        found = {PurePosixPath(root).name: root for root in roots}
        unread = list(found.values())
        while unread:
            includer = unread.pop()
            for name in INCLUDE.findall(read(includer)):
                if name in found:
                    continue
                if source := self.find(name):
                    found[name] = source
                    unread.append(source)
                elif not NOT_IN_SRC.fullmatch(name):
                    raise ValueError(
                        f"{includer} includes {name}, which is in none of {self.folders}"
                    )
        return found


def own_source(backend: Backend, stem: str) -> str | None:
    """Its file of that stem, in C or in assembly."""
    paths = (f"{backend.folders[0]}/{stem}{suffix}" for suffix in (".c", ".S"))
    return next((path for path in paths if (SRC / path).is_file()), None)


def kernel_source(backend: Backend) -> str:
    if source := own_source(backend, KERNEL):
        return source
    raise ValueError(f"{backend.name} lacks a mode, and {backend.folders[0]} has no kernel for it")


def mode_source(backend: Backend, mode: Mode) -> str:
    return own_source(backend, mode.source) or f"{backend.shared_modes}/{mode.source}.c"


def uses_shared_mode(backend: Backend, mode: Mode) -> bool:
    return own_source(backend, mode.source) is None


def search_path(backend: Backend, mode: Mode, first: Iterable[str] = ()) -> SearchPath:
    shared = [backend.shared_modes] if backend.shared_modes else []
    folders = (*first, *backend.folders, *shared, *COMMON)
    return SearchPath(folders, backend.layout_for(mode).aliases)


def directory_sources(backend: Backend, mode: Mode) -> dict[str, str]:
    """The mode's file comes first."""
    linked = [f"{backend.folders[0]}/{name}" for name in backend.linked.get(mode.source, ())]
    if uses_shared_mode(backend, mode):
        linked.append(kernel_source(backend))
    return search_path(backend, mode).walk([mode_source(backend, mode), *linked])
