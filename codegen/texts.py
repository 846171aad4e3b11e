"""The pieces that generated files are made of."""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from codegen.modes import Defines
from codegen.sources import read

LICENCE = "CC0-1.0"

Plan = dict[PurePosixPath, str]
"""The text of generated files, by their paths from the root."""


def lines(texts: Iterable[str]) -> str:
    return "".join(f"{text}\n" for text in texts)


def banner(origin: str) -> str:
    return f"/* Generated from {origin}. Do not edit. */\n"


def header(defines: Defines, origin: str) -> str:
    # No include guard: SUPERCOP pastes api.h into a header of its own, where one would hide it.
    return banner(origin) + lines(f"#define {name} {value}" for name, value in defines.items())


def copies(sources: Mapping[str, str]) -> dict[str, str]:
    """Given `name: path from src/`, the text for each name."""
    return {name: banner(f"src/{source}") + read(source) for name, source in sources.items()}


def within(folder: str | PurePosixPath, files: Mapping[str, str]) -> Plan:
    return {PurePosixPath(folder, name): text for name, text in files.items()}
