"""SUPERCOP: <operation>/<primitive>/lwcbench/<implementation>, in a tree or in a tarball."""

import gzip
import io
import os
import tarfile
from collections.abc import Sequence
from pathlib import Path
from posixpath import dirname

from lwcbench.errors import BenchError
from lwcbench.exports.destinations import Files, install, read_receipt
from lwcbench.exports.pack import AUTHOR, add_folder, exported, files_of
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import BIG, SMALL, own_checksum, pack_checksum
from lwcbench.kat.official import all_officials, our_name
from lwcbench.support.files import write_atomically

KIND = "supercop"
TARBALL_SUFFIXES = (".tar.gz", ".tgz")
IMPLEMENTORS = b"The lwcbench project\n"
PROSE_FILES = ("description", "designers")
# A tarball leaves the checksums and descriptions of these alone.
ALREADY_THERE = {f"{op}/{each.primitive}" for op, each in all_officials() if each.in_supercop}
# The checksums that SUPERCOP has wrong, by their paths.
ERRATA = {
    f"{operation}/{each.primitive}/{name}": checksum.encode()
    for operation, each in all_officials()
    for name, checksum in each.supercop_errata.items()
}
TARBALL_TIME = 946684800  # 2000-01-01: tar warns of time stamps near 0


def export(destination: Path, trees: Sequence[Path] = ()) -> str:
    chosen = [each for each in exported(trees) if each.operation.facts.in_supercop]
    if not chosen:
        raise BenchError("SUPERCOP can run none of these directories; nothing was changed")
    directories, descriptions = _plan(chosen)
    if destination.name.endswith(TARBALL_SUFFIXES):
        new = {n: text for n, text in descriptions.items() if dirname(n) not in ALREADY_THERE}
        _write_tarball(destination, directories | new)
        return f"Wrote {destination}. It unpacks at the top of a SUPERCOP tree."
    if not (destination / "do-part").is_file():
        raise BenchError(
            f"{destination} is not a SUPERCOP tree, for it has no do-part; nothing was changed. "
            "For a tarball, give a name that ends in .tar.gz"
        )
    folders = tuple(f"{_folder(each)}/" for each in chosen)
    has_pack = not all(each.origin for each in chosen)
    changed = install(
        destination,
        KIND,
        directories | _lacking(destination, descriptions),
        # The pack and each tree leave what the others exported.
        lambda name: name.startswith(folders) or (has_pack and f"/{AUTHOR}/" in name),
    )
    warnings = "".join(
        f"\n{name} goes against the specification. It was left alone, so SUPERCOP will fail our "
        f"directories there until it holds {descriptions[name].decode().strip()}."
        for name in ERRATA
        if name in descriptions and _is_erratum(destination, name)
    )
    example = _primitive(chosen[0]).replace("/", " ") if trees else "crypto_aead asconaead128"
    return (
        f"{changed} files changed in {destination}. There, run for example:\n"
        f"  ./do-part init && ./do-part {example}{warnings}"
    )


def _is_erratum(tree: Path, name: str) -> bool:
    return (tree / name).is_file() and (tree / name).read_bytes().strip() == ERRATA.get(name)


def _primitive(directory: Implementation) -> str:
    return f"{directory.operation}/{our_name(directory.operation, directory.primitive)}"


def _folder(directory: Implementation) -> str:
    author = "" if directory.origin else f"{AUTHOR}/"
    return f"{_primitive(directory)}/{author}{directory.name}"


def _plan(chosen: Sequence[Implementation]) -> tuple[Files, Files]:
    """The files of the implementations, and those that describe their primitives."""
    directories: Files = {}
    descriptions: Files = {}
    for each in chosen:
        credit = {} if each.origin else {"implementors": IMPLEMENTORS}
        add_folder(directories, _folder(each), files_of(each) | credit)
        descriptions |= {f"{_primitive(each)}/{n}": text for n, text in _describe(each).items()}
    return directories, descriptions


def _describe(directory: Implementation) -> Files:
    home = directory.operation_folder / directory.primitive
    files = {name: (home / name).read_bytes() for name in PROSE_FILES if (home / name).is_file()}
    for checksum in (SMALL, BIG):
        path, ours = home / checksum.file_name, pack_checksum(directory, checksum)
        value = own_checksum(directory, checksum) or ours
        if not value:
            raise BenchError(f"SUPERCOP needs {path}; the command `vectors` writes it")
        if ours not in (None, value):
            raise BenchError(f"{path} is of another function than ours; nothing was changed")
        files[checksum.file_name] = f"{value}\n".encode()
    return files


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
