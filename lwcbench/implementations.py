"""Finds implementations: the folders with an api.h below an <operation>/<primitive>/."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Literal

from pydantic import PositiveInt

from lwcbench.errors import BenchError
from lwcbench.operations import Operation
from lwcbench.platforms import Platform
from lwcbench.support.files import StrictModel, read_toml, walk
from lwcbench.support.paths import data_root, real_path

API_FILE, MANIFEST_FILE = "api.h", "lwcbench.toml"
# The folders that hold primitives, and what a directory in each implements.
OPERATIONS_BY_FOLDER: dict[str, tuple[Operation, ...]] = {
    **{operation.value: (operation,) for operation in Operation},
    "crypto_aead_hash": (Operation.AEAD, Operation.HASH),
}


class Opt(StrEnum):
    SPEED = "speed"
    SIZE = "size"
    DEBUG = "debug"


class Permutation(StrictModel):
    """One that crypto_permute offers."""

    name: str
    rounds: PositiveInt
    rate: PositiveInt
    state_bytes: PositiveInt
    answer: str
    """How the state starts, in hexadecimal, after permuting the bytes 0, 1, 2, ... twice."""


class Manifest(StrictModel):
    """A directory's optional lwcbench.toml. The defaults describe portable C."""

    family: str = ""
    """The primitives that share its permutation or block cipher, and so its sources."""
    title: str = ""
    """The primitive's name as a paper would print it."""
    groups: tuple[str, ...] = ()
    """Words that choose its primitive among others, such as `finalists`."""
    for_speed: bool = False
    """A group prefers it to its siblings that are tuned for size or masked."""
    rate: PositiveInt | None = None
    """The most bytes that it takes in as one block. The checks choose their lengths by it."""
    constant_time: bool | None = None
    """Whether it claims that no branch or address depends on a secret; None if it does not say."""
    multiplies_secrets: bool = False
    """If so, it takes constant time only on a CPU whose multiplication does."""
    requires: frozenset[str] = frozenset()
    opt: Opt | None = None
    """Overrides --opt."""
    main_source: str | None = None
    """Of several source files, the one that holds the mode."""
    extra_entry_points: tuple[Literal["crypto_xof", "crypto_permute"], ...] = ()
    """Functions beyond the operation's own, which the code size leaves out."""
    permutations: tuple[Permutation, ...] = ()
    headline: bool = True
    """Whether it is in the short table that a run without names prints."""
    suits: frozenset[str] = frozenset()
    """Features without which it runs, but is left out of that table."""


@dataclass(frozen=True)
class Implementation:
    tree: Path
    operation: Operation
    primitive: str
    name: str
    unusual_folder: Path | None = None
    """The folder that holds its primitive, if that is not <tree>/<operation>."""
    alias: str | None = None
    """Stands for the tree in records, where its path would mean nothing."""
    given_tree: Path | None = field(default=None, compare=False)
    """The tree that the user named, where `tree` is only a part of it."""

    @property
    def operation_folder(self) -> Path:
        return self.unusual_folder or self.tree / self.operation

    @property
    def primitive_folder(self) -> Path:
        return self.operation_folder / self.primitive

    @property
    def folder(self) -> Path:
        return self.primitive_folder / self.name

    @property
    def origin(self) -> str | None:
        """The tree's path, or None for the pack, which is the same wherever it is checked out."""
        return self.alias or (None if self.tree == data_root() else str(self.tree))

    @property
    def is_foreign(self) -> bool:
        """Neither of the pack nor made from it by the driver."""
        return bool(self.origin) and not self.alias

    @property
    def manifest(self) -> Manifest:
        names = [path.name for path in self.folder.glob("*")]
        for name in names:
            if name.lower() in (API_FILE, MANIFEST_FILE) and name.lower() not in names:
                raise BenchError(f"{self.folder / name}: rename it to {name.lower()}")
        path = self.folder / MANIFEST_FILE
        return read_toml(path, Manifest) if MANIFEST_FILE in names else Manifest()

    @property
    def defect(self) -> str:
        """Why its manifest cannot be had; empty if it can. It spoils no other directory."""
        try:
            _ = self.manifest
        except BenchError as error:
            return str(error)
        return ""

    def lacks_on(self, platform: Platform) -> list[str]:
        """The features that it requires and the platform does not have."""
        return sorted(self.manifest.requires - platform.features)

    def is_headline_on(self, platform: Platform) -> bool:
        manifest = self.manifest
        return manifest.headline and manifest.requires | manifest.suits <= platform.features

    def promise_on(self, platform: Platform) -> tuple[bool, bool, int, bool]:
        """Orders a primitive's directories by the speed to expect; the greatest is the fastest."""
        manifest = self.manifest
        uses = manifest.requires | manifest.suits
        return uses <= platform.features, manifest.for_speed, len(uses), manifest.headline

    def __str__(self) -> str:
        name = f"{self.primitive}/{self.name}"
        if self.operation_folder.name != self.operation:
            name = f"{self.operation}/{name}"
        return f"{name} in {self.origin}" if self.origin else name


def is_reference(name: str) -> bool:
    return name.rpartition("/")[2].startswith("ref")


def discover(trees: Sequence[Path] = ()) -> list[Implementation]:
    """The implementations of these trees, or with none, of the pack."""
    resolved = dict.fromkeys(real_path(tree) for tree in trees or [data_root()])
    found = [implementation for tree in resolved for implementation in _discover_in(tree)]
    return sorted(found, key=lambda each: (each.operation, each.primitive))


def _discover_in(tree: Path) -> list[Implementation]:
    if not tree.is_dir():
        problem = "is a link that leads back to itself" if tree.is_symlink() else "is not a folder"
        raise BenchError(f"{tree} {problem}")
    roots = [tree / operation for operation in Operation] if tree == data_root() else [tree]
    found = [each for root in roots for folder in _with_api(root) for each in _at(folder, tree)]
    if not found:
        raise BenchError(
            f"{tree} holds no implementation; expected, at any depth, "
            f"<{'|'.join(OPERATIONS_BY_FOLDER)}>/<primitive>/<implementation>/api.h"
        )
    # Equal names in different parts of a tree are told apart by their operation folders.
    uses = Counter((each.operation, each.primitive, each.name) for each in found)
    return [
        replace(
            each, tree=each.operation_folder, unusual_folder=each.operation_folder, given_tree=tree
        )
        if uses[each.operation, each.primitive, each.name] > 1
        else each
        for each in found
    ]


def _with_api(root: Path) -> Iterator[Path]:
    for here, folders, files in walk(root):
        if API_FILE in map(str.lower, files):
            yield here
        if not OPERATIONS_BY_FOLDER.keys() & here.relative_to(root.parent).parts:
            folders[:] = [
                n for n in folders if n in OPERATIONS_BY_FOLDER or not n.startswith("crypto_")
            ]


def _at(folder: Path, tree: Path) -> Iterator[Implementation]:
    """The operation folder may also be the tree itself, or lie above it."""
    parent = next((each for each in folder.parents[1:] if each.name in OPERATIONS_BY_FOLDER), None)
    if parent:
        primitive, *name = folder.relative_to(parent).parts
        for operation in OPERATIONS_BY_FOLDER[parent.name]:
            unusual = None if parent == tree / operation else parent
            yield Implementation(tree, operation, primitive, "/".join(name), unusual)
