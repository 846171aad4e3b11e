"""SUPERCOP: <operation>/<primitive>/lwcbench/<implementation>, in a tree or in a tarball."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from posixpath import dirname

from lwcbench.building.foreign import require_in_tree
from lwcbench.errors import BenchError
from lwcbench.exports.contents import Contents, Files
from lwcbench.exports.destinations import Destination, open_destination
from lwcbench.exports.forgeries import check_those_that_run
from lwcbench.exports.pack import AUTHOR, files_of, source_of
from lwcbench.exports.submission import IN_SUPERCOP, submit
from lwcbench.exports.tarballs import TARBALL_SUFFIXES, write_tarball
from lwcbench.exports.vectors import host_bench
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.checksums import BIG, SMALL, as_in_supercop, own_checksum, pack_checksum
from lwcbench.kat.official import all_officials, our_name
from lwcbench.selection import select
from lwcbench.support.paths import data_root

KIND = "supercop"
IMPLEMENTORS = b"The lwcbench project\n"
EXAMPLE = "crypto_aead asconaead128"
PROSE_FILES = ("description", "designers")
# The checksums that SUPERCOP has wrong, by their paths.
ERRATA = {
    f"{operation}/{each.primitive}/{name}": checksum.encode()
    for operation, each in all_officials()
    for name, checksum in each.supercop_errata.items()
}


def export(destination: Path, trees: Sequence[Path] = (), names: Sequence[str] = ()) -> str:
    is_tarball = destination.name.endswith(TARBALL_SUFFIXES)
    if not is_tarball and not (destination / "do-part").is_file():
        raise BenchError(
            f"{destination} is not a SUPERCOP tree, for it has no do-part; nothing was changed. "
            "For a tarball, give a name that ends in .tar.gz"
        )
    chosen, left_out = submit(select(discover(trees), names), named=bool(names))
    contents = Contents(trees, is_selection=bool(names))
    for each in chosen:
        contents.add_directory(_folder(each), files_of(each) | _credits(each), source_of(each))
    descriptions = {each: _describe(each) for each in chosen}
    notes = left_out + check_those_that_run(cache(host_bench), chosen)
    add = _add_to_tarball if is_tarball else _add_to_tree
    return add(destination, contents, descriptions) + notes


def _add_to_tarball(
    path: Path, contents: Contents, descriptions: dict[Implementation, Files]
) -> str:
    for each, files in descriptions.items():
        new = {name: text for name, text in files.items() if dirname(name) not in IN_SUPERCOP}
        contents.add_files(new, source_of(each))
    changes = write_tarball(path, KIND, contents)
    return f"Wrote {path}. It unpacks at the top of a SUPERCOP tree.{changes.backup_note}"


def _add_to_tree(tree: Path, contents: Contents, descriptions: dict[Implementation, Files]) -> str:
    with open_destination(tree, KIND, contents) as destination:
        for each, files in descriptions.items():
            contents.add_files(_lacking(destination, files), source_of(each))
        changes = destination.update(was_the_packs=lambda name: f"/{AUTHOR}/" in name)
    described = {name: text for files in descriptions.values() for name, text in files.items()}
    warnings = "".join(
        f"\n{name} goes against the specification. It was left alone, so SUPERCOP will fail our "
        f"directories there until it holds {described[name].decode().strip()}."
        for name in ERRATA
        if name in described and _is_erratum(tree, name)
    )
    primitives = [_primitive(each).replace("/", " ") for each in descriptions]
    example = EXAMPLE if EXAMPLE in primitives else primitives[0]
    return f"{changes}\nThere, run for example:\n  ./do-part init && ./do-part {example}{warnings}"


def _is_erratum(tree: Path, name: str) -> bool:
    return (tree / name).is_file() and (tree / name).read_bytes().strip() == ERRATA.get(name)


def _primitive(directory: Implementation) -> str:
    return f"{directory.operation}/{our_name(directory.operation, directory.primitive)}"


def _folder(directory: Implementation) -> str:
    author = "" if directory.origin else f"{AUTHOR}/"
    return f"{_primitive(directory)}/{author}{directory.name}"


def _credits(directory: Implementation) -> Files:
    if directory.origin:
        return {}
    return {"implementors": IMPLEMENTORS, "LICENSE": (data_root() / "LICENSE").read_bytes()}


def _describe(directory: Implementation) -> Files:
    """The files of its primitive's folder in SUPERCOP, by their paths there."""
    home = directory.primitive_folder
    prose = [home / name for name in PROSE_FILES if (home / name).is_file()]
    require_in_tree(directory, prose)
    files = {path.name: path.read_bytes() for path in prose}
    for checksum in (as_in_supercop(each, directory.operation) for each in (SMALL, BIG)):
        path, ours = home / checksum.file_name, pack_checksum(directory, checksum)
        value = own_checksum(directory, checksum) or ours
        if not value:
            raise BenchError(f"SUPERCOP needs {path}; the command `vectors` writes it")
        if ours not in (None, value):
            raise BenchError(f"{path} is of another function than ours; nothing was changed")
        files[checksum.file_name] = f"{value}\n".encode()
    return {f"{_primitive(directory)}/{name}": text for name, text in files.items()}


def _lacking(destination: Destination, descriptions: Files) -> Files:
    """Those that the tree has neither of its own nor from another source."""
    tree = destination.root
    lacking = {}
    for name, text in descriptions.items():
        if destination.is_own(name) or not os.path.lexists(tree / name):
            lacking[name] = text
        elif _is_erratum(tree, name):
            continue
        elif "/checksum" in name and (tree / name).read_bytes().strip() != text.strip():
            raise BenchError(f"{tree / name} is of another function than ours; nothing was changed")
    return lacking
