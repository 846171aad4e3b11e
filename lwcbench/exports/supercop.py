"""SUPERCOP: <operation>/<primitive>/lwcbench/<implementation>, in a tree or in a tarball."""

import gzip
import io
import os
import tarfile
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.destinations import Files, install, read_receipt
from lwcbench.exports.pack import AUTHOR, exported
from lwcbench.kat.official import all_officials
from lwcbench.support.files import read_folder, write_atomically
from lwcbench.support.paths import data_root

KIND = "supercop"
TARBALL_SUFFIXES = (".tar.gz", ".tgz")
IMPLEMENTORS = b"The lwcbench project\n"
PRIMITIVE_FILES = ("checksumsmall", "checksumbig", "description", "designers")
# Those that SUPERCOP lacks. A tarball leaves the files of the others alone.
NEW_PRIMITIVES = tuple(
    each.primitive
    for operation, each in all_officials()
    if operation.facts.in_supercop and not each.in_supercop
)
# The checksums that SUPERCOP has wrong, by their paths.
ERRATA = {
    f"{operation}/{each.primitive}/{name}": checksum.encode()
    for operation, each in all_officials()
    for name, checksum in each.supercop_errata.items()
}
TARBALL_TIME = 946684800  # 2000-01-01: tar warns of time stamps near 0


def export(destination: Path) -> str:
    directories, descriptions = _plan()
    if destination.name.endswith(TARBALL_SUFFIXES):
        new = {n: text for n, text in descriptions.items() if n.split("/")[1] in NEW_PRIMITIVES}
        _write_tarball(destination, directories | new)
        return f"Wrote {destination}. It unpacks at the top of a SUPERCOP tree."
    if not (destination / "do-part").is_file():
        raise BenchError(
            f"{destination} is not a SUPERCOP tree, for it has no do-part; nothing was changed. "
            "For a tarball, give a name that ends in .tar.gz"
        )
    changed = install(destination, KIND, directories | _lacking(destination, descriptions))
    warnings = "".join(
        f"\n{name} goes against the specification. It was left alone, so SUPERCOP will fail our "
        f"directories there until it holds {descriptions[name].decode().strip()}."
        for name in ERRATA
        if _is_erratum(destination, name)
    )
    return (
        f"{changed} files changed in {destination}. There, run for example:\n"
        f"  ./do-part init && ./do-part crypto_aead asconaead128{warnings}"
    )


def _is_erratum(tree: Path, name: str) -> bool:
    return (tree / name).is_file() and (tree / name).read_bytes().strip() == ERRATA.get(name)


def _plan() -> tuple[Files, Files]:
    """The files of the implementations, and those that describe their primitives."""
    directories: Files = {}
    descriptions: Files = {}
    for each in exported():
        if each.operation.facts.in_supercop:
            primitive = f"{each.operation}/{each.primitive}"
            folder = f"{primitive}/{AUTHOR}/{each.name}/"
            directories |= read_folder(each.folder, folder) | {
                f"{folder}implementors": IMPLEMENTORS
            }
            for name in (f"{primitive}/{name}" for name in PRIMITIVE_FILES):
                descriptions[name] = (data_root() / name).read_bytes()
    return directories, descriptions


def _lacking(tree: Path, descriptions: Files) -> Files:
    """Those that the tree does not have of its own."""
    receipt = read_receipt(tree, KIND)
    ours = receipt.sha256 if receipt else {}
    lacking = {}
    for name, text in descriptions.items():
        if name in ours or not os.path.lexists(tree / name):
            lacking[name] = text
        elif _is_erratum(tree, name):
            continue
        elif "/checksum" in name and (tree / name).read_bytes().strip() != text.strip():
            raise BenchError(f"{tree / name} is of another function than ours; nothing was changed")
    return lacking


def _write_tarball(path: Path, files: Files) -> None:
    """The same files give the same bytes."""
    if os.path.lexists(path) and not _is_our_tarball(path):
        raise BenchError(f"{path} exists, and is not a tarball of ours; nothing was changed")
    archive = io.BytesIO()
    with (
        gzip.GzipFile(fileobj=archive, mode="wb", mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w", format=tarfile.USTAR_FORMAT) as tar,
    ):
        for name, contents in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(contents), TARBALL_TIME
            tar.addfile(member, io.BytesIO(contents))
    write_atomically(path, archive.getvalue())


def _is_our_tarball(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    try:
        with tarfile.open(path) as tar:
            return {member.mtime for member in tar} == {TARBALL_TIME}
    except (tarfile.TarError, EOFError):
        return False
