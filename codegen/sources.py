"""Finds the files of `src/` that make a directory, by following their #includes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from codegen.backends import Backend
from codegen.modes import Mode

ROOT = Path(__file__).resolve().parent.parent
SRC = ROOT / "src"
INCLUDE = re.compile(r'(?m)^#include "(\S+)"')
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


def directory_sources(backend: Backend, mode: Mode) -> dict[str, str]:
    """The mode's own file comes first."""
    linked = (f"{backend.folders[0]}/{name}" for name in backend.linked.get(mode.source, ()))
    search = SearchPath((*backend.folders, *COMMON), backend.layout_for(mode).aliases)
    return search.walk([own_source(backend, mode.source), *linked])
