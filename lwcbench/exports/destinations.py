"""Writes an export into a folder: all of it or none, and never over a file that is not ours."""

import hashlib
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath

from pydantic import ValidationError, field_validator

from lwcbench.errors import BenchError
from lwcbench.support.files import StrictModel, write_atomically

Files = dict[str, bytes]
RECEIPT = ".lwcbench-export.json"


class Receipt(StrictModel):
    """What the last export wrote, so that the next can tell its own files from the user's."""

    kind: str
    sha256: dict[str, str]

    @field_validator("sha256")
    @classmethod
    def _stays_inside(cls, hashes: dict[str, str]) -> dict[str, str]:
        if any(name.startswith("/") or ".." in PurePosixPath(name).parts for name in hashes):
            raise ValueError("a path leaves the folder")
        return hashes


def read_receipt(root: Path, kind: str) -> Receipt | None:
    path = root / RECEIPT
    if not path.exists():
        return None
    try:
        receipt = Receipt.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise BenchError(f"{path} is damaged; nothing was changed") from error
    if receipt.kind != kind:
        raise BenchError(f"{root} holds the {receipt.kind} export; nothing was changed")
    return receipt


def require_own_folder(root: Path, kind: str) -> None:
    """It must be new, empty, or an earlier export of this kind."""
    if os.path.lexists(root) and not root.is_dir():
        raise BenchError(f"{root} is not a folder; nothing was changed")
    if root.exists() and not read_receipt(root, kind) and (held := sorted(root.iterdir())):
        raise BenchError(
            f"{root} holds something else, such as {held[0].name}; nothing was changed. "
            "Name a new or empty folder"
        )


def install(
    root: Path,
    kind: str,
    files: Mapping[str, bytes],
    replaces: Callable[[str], bool] = lambda name: True,
) -> int:
    """Returns how many files it wrote or removed. It removes only those that it `replaces`."""
    receipt = read_receipt(root, kind)
    ours = receipt.sha256 if receipt else {}
    wanted = {name: _sha256(contents) for name, contents in files.items()}
    present = {name: _hash_at(root, name) for name in wanted | ours}
    for name, found in present.items():
        if name in wanted and found not in (None, wanted[name], ours.get(name)):
            raise BenchError(
                f"{root / name} is not as this export left it; nothing was changed. Move it away"
            )
    changed = [name for name in wanted if present[name] != wanted[name]]
    kept = {name: ours[name] for name in ours if not replaces(name)} | wanted
    dropped = [name for name in ours if name not in kept and present[name] == ours[name]]

    if not receipt:  # First, so that an interrupted export can be repeated.
        _write_receipt(root, Receipt(kind=kind, sha256={}))
    for name in changed:
        write_atomically(root / name, files[name])
    for name in dropped:
        (root / name).unlink()
    if kept != ours:
        _write_receipt(root, Receipt(kind=kind, sha256=kept))
    return len(changed) + len(dropped)


def _hash_at(root: Path, name: str) -> str | None:
    path = root
    for part in PurePosixPath(name).parts:
        path /= part
        if path.is_symlink():
            raise BenchError(f"{path} is a link, and is not written through; nothing was changed")
        if not path.exists():
            return None
        if path.is_dir() == (path == root / name):
            raise BenchError(f"{path} is in the way; nothing was changed")
    return _sha256(path.read_bytes())


def _sha256(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()


def _write_receipt(root: Path, receipt: Receipt) -> None:
    write_atomically(root / RECEIPT, json.dumps(receipt.model_dump(), indent=1) + "\n")
