"""Compares a tree with the plan, and brings it up to date."""

from pathlib import Path, PurePosixPath
from typing import Literal

from codegen.texts import Plan

WHOLLY_GENERATED = ("crypto_*", "sdk/include", "sdk/src")
Difference = Literal["changed", "missing", "extra"]


def differences(root: Path, files: Plan) -> dict[PurePosixPath, Difference]:
    """Say how `root` departs from the plan. Only wholly generated folders can hold extra files."""
    present = {
        PurePosixPath(path.relative_to(root))
        for folder in WHOLLY_GENERATED
        for path in root.glob(f"{folder}/**/*")
        if not path.is_dir()
    }
    found: dict[PurePosixPath, Difference] = dict.fromkeys(present - files.keys(), "extra")
    for path, text in files.items():
        if not (root / path).is_file():
            found[path] = "missing"
        elif (root / path).read_bytes() != text.encode():
            found[path] = "changed"
    return dict(sorted(found.items()))


def write(root: Path, files: Plan) -> int:
    """Make the tree equal to the plan, touching only what differs. Return how many files did."""
    stale = differences(root, files)
    for path, difference in stale.items():
        target = root / path
        target.unlink(missing_ok=True)
        if difference != "extra":
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(files[path].encode())
    folders = (each for folder in WHOLLY_GENERATED for each in root.glob(f"{folder}/**/"))
    for folder in sorted(folders, reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()
    return len(stale)
