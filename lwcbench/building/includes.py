"""Follows #include lines to the headers that a plain copy of a directory would lack."""

import os
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from lwcbench.building.sources import MAX_DIRECTORY_BYTES
from lwcbench.errors import BuildError

INCLUDE = re.compile(rb'(?:#[ \t]*|\.)include[ \t]*["<]([^">\0\r\n]{1,200})[">]')


def included_by(contents: bytes) -> list[str]:
    """Those in dead code too."""
    return [os.fsdecode(name) for name in INCLUDE.findall(contents)]


def borrowed_headers(folder: Path, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path from the folder: those outside it, and those named in the wrong case."""
    by_lower_case = {name.lower(): name for name in files}
    borrowed: dict[str, bytes] = {}
    unread = list(files.items())
    while unread:
        includer, contents = unread.pop()
        for written in included_by(contents):
            for start in (posixpath.dirname(includer), ""):
                name = posixpath.normpath(posixpath.join(start, written))
                if name in files or name in borrowed:
                    break
                if name.startswith("../") and (folder / name).is_file():
                    borrowed[name] = _read(folder / name)
                    unread.append((name, borrowed[name]))
                    break
                if twin := by_lower_case.get(name.lower()):
                    # Not a copy, which `#pragma once` would take for another file.
                    forward = f'#include "{posixpath.basename(twin)}"\n'
                    is_beside = posixpath.dirname(twin) == posixpath.dirname(name)
                    borrowed[name] = os.fsencode(forward) if is_beside else files[twin]
                    break
    return borrowed


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_DIRECTORY_BYTES:
        raise BuildError(f"{path} is over the limit of {MAX_DIRECTORY_BYTES >> 20} MiB")
    return path.read_bytes()
