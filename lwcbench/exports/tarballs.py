"""Reproducible tarballs, in which equal files are links to one copy, as in SUPERCOP's own."""

import gzip
import io
import os
import posixpath
import tarfile
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.contents import Contents, Files
from lwcbench.exports.destinations import Changes, open_destination, sha256
from lwcbench.exports.manifests import MANIFEST, ExportManifest

TARBALL_SUFFIXES = (".tar.gz", ".tgz")
TARBALL_TIME = 946684800  # 2000-01-01: tar warns of time stamps near 0


def write_tarball(path: Path, kind: str, contents: Contents) -> Changes:
    """Its manifest is a hidden file beside it, so that its bytes depend on the files alone."""
    if os.path.lexists(path) and not _is_our_tarball(path):
        raise BenchError(f"{path} exists, and is not a tarball of ours; nothing was changed")
    folders = [source for source in contents.sources.values() if source]
    source = Path(os.path.commonpath(folders)) if folders else None
    single = Contents(contents.trees)
    single.add_files({path.name: _archive(contents.files)}, source)
    with open_destination(path.parent, kind, single, f".{path.name}{MANIFEST}") as destination:
        if path.exists() and not destination.manifest.sha256:
            listed = {path.name: sha256(path.read_bytes())}
            destination.manifest = ExportManifest(kind=kind, sha256=listed)
        return destination.update()


def _archive(files: Files) -> bytes:
    archive = io.BytesIO()
    first_with: dict[bytes, str] = {}
    with (
        gzip.GzipFile(fileobj=archive, mode="wb", mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w", format=tarfile.GNU_FORMAT) as tar,
    ):
        for name, text in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.mtime = TARBALL_TIME
            if (first := first_with.setdefault(text, name)) == name:
                member.size = len(text)
                tar.addfile(member, io.BytesIO(text))
            else:
                member.type, member.mode = tarfile.SYMTYPE, 0o777
                member.linkname = posixpath.relpath(f"/{first}", posixpath.dirname(f"/{name}"))
                tar.addfile(member)
    return archive.getvalue()


def _is_our_tarball(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    try:
        with tarfile.open(path) as tar:
            return {member.mtime for member in tar} == {TARBALL_TIME}
    except (tarfile.TarError, EOFError):
        return False
