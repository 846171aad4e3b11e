"""What an export is to hold, and where each file comes from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from lwcbench.errors import BenchError
from lwcbench.support.paths import data_root, real_path

Files = dict[str, bytes]
Source = Path | None
"""The folder of a primitive, or None for the pack."""


@dataclass
class Contents:
    trees: Sequence[Path] = ()
    """Those that the user named. With none, it is an export of the pack."""
    is_selection: bool = False
    """Whether the user named what to export, so that the rest of the trees stays as it is."""
    files: Files = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    directories: set[str] = field(default_factory=set)
    """Implementations. Their files are compiled together, so all must have one source."""

    def add_files(self, files: Mapping[str, bytes], source: Source = None) -> None:
        self.files |= files
        self.sources |= dict.fromkeys(files, source)

    def add_directory(self, path: str, files: Mapping[str, bytes], source: Source = None) -> None:
        placed = {f"{path}/{name}": text for name, text in files.items()}
        if path in self.directories and any(self.files.get(n) != placed[n] for n in placed):
            raise BenchError(f"two different directories would become {path}; nothing was changed")
        self.directories.add(path)
        self.add_files(placed, source)

    def is_in_a_directory(self, name: str) -> bool:
        return not self.directories.isdisjoint(map(str, PurePosixPath(name).parents))

    def holds_all_of(self, source: Source) -> bool:
        """If so, a file of that source that is not here has gone from the source."""
        return not self.is_selection and self._is_in_the_trees(source)

    def comes_from(self, source: Source) -> bool:
        return source in self.sources.values() or self._is_in_the_trees(source)

    def _is_in_the_trees(self, source: Source) -> bool:
        trees = [real_path(tree) for tree in self.trees] or [data_root()]
        return any(map(source.is_relative_to, trees)) if source else data_root() in trees
