"""The part of the pack, or of other trees, that other tools can use."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench.building.foreign import require_in_tree
from lwcbench.building.programs import OWN, Unit
from lwcbench.errors import BenchError
from lwcbench.exports.destinations import Files
from lwcbench.implementations import Implementation, discover

AUTHOR = "lwcbench"


def exported(trees: Sequence[Path] = ()) -> list[Implementation]:
    """All but the directories for custom instructions, whose features start with x."""
    return [
        each
        for each in discover(trees)
        if not any(feature.startswith("x") for feature in each.manifest.requires)
    ]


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


def add_folder(files: Files, folder: str, contents: Files) -> None:
    placed = {f"{folder}/{name}": text for name, text in contents.items()}
    if any(files.get(name, text) != text for name, text in placed.items()):
        raise BenchError(f"two different directories would become {folder}; nothing was changed")
    files |= placed
