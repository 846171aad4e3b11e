"""The part of the pack, or of other trees, that other tools can use."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench.building.foreign import require_in_tree
from lwcbench.building.programs import OWN, Unit
from lwcbench.errors import BenchError
from lwcbench.exports.contents import Files, Source
from lwcbench.implementations import Implementation, discover
from lwcbench.selection import select

AUTHOR = "lwcbench"


def needs_custom_instructions(directory: Implementation) -> bool:
    return any(feature.startswith("x") for feature in directory.manifest.requires)


def exported(trees: Sequence[Path] = (), names: Sequence[str] = ()) -> list[Implementation]:
    chosen = [
        each for each in select(discover(trees), names) if not needs_custom_instructions(each)
    ]
    if not chosen:
        raise BenchError("no export takes directories for custom instructions; nothing was changed")
    return chosen


def source_of(directory: Implementation) -> Source:
    return directory.primitive_folder if directory.origin else None


def files_of(directory: Implementation) -> Files:
    """Other harnesses take a directory alone, so it may need no file from above it."""
    unit = Unit.read(directory.folder, OWN)
    if outside := [name for name in unit.borrowed if ".." in name.split("/")]:
        raise BenchError(
            f"{directory} includes {outside[0]}, which lies outside it; nothing was changed. "
            "Copy or link that file into the directory"
        )
    require_in_tree(directory, (directory.folder / name for name in unit.sources.files))
    return dict(unit.sources.files)
