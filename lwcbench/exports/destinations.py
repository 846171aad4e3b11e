"""Writes an export into a folder. It changes only files that it wrote, from the same source."""

import fcntl
import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple, NoReturn

from lwcbench.errors import BenchError
from lwcbench.exports.contents import Contents, Source
from lwcbench.exports.contents import Files as Files
from lwcbench.exports.manifests import MANIFEST, PACK, ExportManifest, read_manifest
from lwcbench.implementations import API_FILE
from lwcbench.support.files import digest, write_atomically
from lwcbench.support.paths import real_path

BACKUPS = ".lwcbench-replaced"


class Changes(NamedTuple):
    files: int
    """How many were written or removed."""
    root: Path
    backup: Path | None = None

    @property
    def backup_note(self) -> str:
        if not self.backup:
            return ""
        return (
            f"\nCopies of the replaced files, whose source was not recorded, are in {self.backup}"
        )

    def __str__(self) -> str:
        return f"{self.files} files changed in {self.root}.{self.backup_note}"


def require_own_folder(root: Path, kind: str) -> None:
    """It must be new, empty, or an earlier export of this kind."""
    if os.path.lexists(root) and not root.is_dir():
        raise BenchError(f"{root} is not a folder; nothing was changed")
    is_export = read_manifest(root / MANIFEST, kind)
    if root.exists() and not is_export and (held := sorted(root.iterdir())):
        raise BenchError(
            f"{root} holds something else, such as {held[0].name}; nothing was changed. "
            "Name a new or empty folder"
        )


def install(root: Path, kind: str, files: Mapping[str, bytes]) -> int:
    """For files that all come from the pack. Returns how many it wrote or removed."""
    contents = Contents()
    contents.add_files(files)
    with open_destination(root, kind, contents) as destination:
        return destination.update().files


@contextmanager
def open_destination(
    root: Path, kind: str, contents: Contents, manifest_name: str = MANIFEST
) -> Iterator["Destination"]:
    """Another export to the same folder waits."""
    root.mkdir(parents=True, exist_ok=True)
    lock = os.open(root, os.O_RDONLY)
    try:
        with suppress(OSError):  # NFS cannot lock a folder.
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield Destination(root / manifest_name, kind, contents)
    finally:
        os.close(lock)


class Destination:
    def __init__(self, manifest_path: Path, kind: str, contents: Contents) -> None:
        self.root, self._manifest_path, self._contents = (
            manifest_path.parent,
            manifest_path,
            contents,
        )
        self.manifest = read_manifest(manifest_path, kind) or ExportManifest(kind=kind)
        self._real_root = real_path(self.root)
        self._is_same_source = cache(lambda text: contents.comes_from(self._parse(text)))

    def is_own(self, name: str) -> bool:
        """Whether the manifest lists the file, and under no other source."""
        source = self.manifest.source_of(name)
        return name in self.manifest.sha256 and (source is None or self._is_same_source(source))

    def update(self, was_the_packs: Callable[[str], bool] = lambda name: False) -> Changes:
        """Checks every path before it changes any.

        `was_the_packs` tells by its name whether a file of unrecorded source is the pack's.
        """
        old, files = self.manifest, self._contents.files
        wanted = {name: sha256(text) for name, text in files.items()}
        stale = [n for n in old.sha256 if n not in files and self._is_stale(n, was_the_packs)]
        present = {name: found for name in [*files, *stale] if (found := self._hash_of(name))}
        changed = [name for name in files if present.get(name) != wanted[name]]
        self._require_own_directories(changed)
        for name in filter(present.get, changed):
            if not (self.is_own(name) and old.has_written(name, present[name])):
                self._refuse(name)
        removed = [
            name for name in stale if name in present and old.has_written(name, present[name])
        ]
        lost = {name: present[name] for name in (*changed, *removed) if name in present}
        backup = self._back_up([name for name in lost if old.source_of(name) is None])

        # A file that is equal, but that no export wrote, stays its owner's.
        intact = [n for n in files if self.is_own(n) and old.has_written(n, wanted[n])]
        written = [*changed, *intact]
        hashes = old.sha256 | {name: wanted[name] for name in written}
        sources = old.sources | {n: self._format(self._contents.sources[n]) for n in written}
        pending = {name: old.replacing[name] for name in old.replacing.keys() - {*written, *stale}}
        if changed:  # First, so that an interrupted export can be repeated.
            self._record(hashes, sources, pending | lost)
        for name in changed:
            write_atomically(self.root / name, files[name])
        for name in removed:
            self._remove(name)
        for name in stale:
            del hashes[name]
            sources.pop(name, None)
        self._record(hashes, sources, pending)
        return Changes(len(changed) + len(removed), self.root, backup)

    def _is_stale(self, name: str, was_the_packs: Callable[[str], bool]) -> bool:
        """Of a file that the export no longer holds: whether its source no longer has it."""
        if self._contents.is_in_a_directory(name):
            return self.is_own(name)
        source = self.manifest.source_of(name)
        if source is None:
            return was_the_packs(name) and self._contents.holds_all_of(None)
        return self._is_same_source(source) and self._contents.holds_all_of(self._parse(source))

    def _require_own_directories(self, changed: list[str]) -> None:
        """Files are added to no implementation of another source, nor to any folder within one."""
        for folder in sorted({each for name in changed for each in PurePosixPath(name).parents}):
            api = str(folder / API_FILE)
            if str(folder) in self._contents.directories:
                is_taken = (self.root / folder).is_dir() and any((self.root / folder).iterdir())
            else:
                is_taken = bool(self._contents.directories) and (self.root / api).exists()
            if is_taken and not self.is_own(api):
                self._refuse(api, shown=str(folder))

    def _refuse(self, name: str, shown: str = "") -> NoReturn:
        if name not in self.manifest.sha256:
            reason = "is there already, and no export wrote it"
        elif self.is_own(name):
            reason = "is not as this export left it"
        else:
            reason = f"was exported from {self._parse(self.manifest.sources[name]) or 'the pack'}"
        raise BenchError(
            f"{self.root / (shown or name)} {reason}; nothing was changed. Move it away"
        )

    def _hash_of(self, name: str) -> str | None:
        path = self.root
        for part in PurePosixPath(name).parts:
            path /= part
            if path.is_symlink():
                raise BenchError(
                    f"{path} is a link, and is not written through; nothing was changed"
                )
            if not path.exists():
                return None
            if not (path.is_file() if path == self.root / name else path.is_dir()):
                raise BenchError(f"{path} is in the way; nothing was changed")
        return sha256(path.read_bytes())

    def _back_up(self, names: list[str]) -> Path | None:
        files = {name: (self.root / name).read_bytes() for name in names}
        folder = self.root / BACKUPS / digest(files)[:8]
        for name, text in files.items():
            write_atomically(folder / name, text)
        return folder if files else None

    def _remove(self, name: str) -> None:
        (self.root / name).unlink()
        with suppress(OSError):  # At the first folder that is not empty.
            for folder in PurePosixPath(name).parents[:-1]:
                (self.root / folder).rmdir()

    def _record(
        self, hashes: dict[str, str], sources: dict[str, str], replacing: dict[str, str]
    ) -> None:
        kind = self.manifest.kind
        manifest = ExportManifest(kind=kind, sha256=hashes, sources=sources, replacing=replacing)
        if manifest != self.manifest:
            manifest.write(self._manifest_path)
            self.manifest = manifest

    def _format(self, source: Source) -> str:
        return os.path.relpath(source, self._real_root) if source else PACK

    def _parse(self, text: str) -> Source:
        return None if text == PACK else Path(os.path.normpath(self._real_root / text))


def sha256(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()
