"""All the code of an implementation: its directory, and what that takes from the tree."""

import posixpath
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from lwcbench.building.includes import borrowed_headers
from lwcbench.building.ninja import Build
from lwcbench.building.sources import Sources
from lwcbench.building.subroutines import Subroutine, subroutines_in
from lwcbench.building.wrappers import entrance_by_wrapper
from lwcbench.errors import BenchError, BuildError, UnsuitedError
from lwcbench.implementations import Implementation
from lwcbench.support.files import digest

OWN, CALLED = "implementation", "called"


@dataclass(frozen=True)
class Unit:
    """One directory, and the macros that it is compiled with."""

    folder: Path
    sources: Sources
    home: str
    """The build's folder for it."""
    borrowed: Mapping[str, bytes] = field(default_factory=dict)
    to_compile: tuple[str, ...] = ()
    macros: tuple[str, ...] = ()

    @classmethod
    def read(cls, folder: Path, home: str) -> "Unit":
        sources = Sources.read(folder)
        return cls(folder, sources, home, borrowed_headers(folder, sources.files))

    @property
    def files(self) -> dict[str, bytes]:
        return {**self.sources.files, **self.borrowed}

    @property
    def place(self) -> str:
        """Where its copy lies: so deep that no `../` leads out of its home."""
        depth = max((name.split("/").count("..") for name in self.borrowed), default=0)
        return self.home + "/_" * depth

    def staged(self) -> dict[str, bytes]:
        place = self.place
        return {posixpath.normpath(f"{place}/{name}"): text for name, text in self.files.items()}

    def calls(self) -> list[Subroutine]:
        return subroutines_in(self.files.values(), map(posixpath.basename, self.files))

    def supercop_flags(self, operation: str, prefix: str) -> list[str]:
        return Sources(self.files).supercop_flags(operation, prefix, self.place)


@dataclass(frozen=True)
class Program:
    main: Unit
    called: Mapping[Subroutine, Unit] = field(default_factory=dict)

    @property
    def units(self) -> list[Unit]:
        return [self.main, *self.called.values()]

    def called_directories(self) -> tuple[str, ...]:
        """As paths from the folder that holds the operations."""
        return tuple(
            f"{each}/{unit.folder.as_posix().rpartition(f'/{each}/')[2]}"
            for each, unit in sorted(self.called.items())
        )

    def staged(self) -> dict[str, bytes]:
        """The files of a build. The firmware finds api.h in one place, wherever the copy lies."""
        files = {f"{OWN}/api.h": f'#include "../{self.main.place}/api.h"\n'.encode()}
        for unit in self.units:
            files |= unit.staged()
        for subroutine, unit in self.called.items():
            headers = subroutine.headers(unit.sources.files["api.h"])
            files |= {f"{CALLED}/{name}": text for name, text in headers.items()}
        return files

    def compile(self, build: Build, command: Sequence[str], stem: str = "source") -> list[str]:
        """Adds a step for each source, and returns the objects."""
        compiler, *flags = command
        objects: list[str] = []
        for unit in self.units:
            own = [*unit.macros, f"-I{unit.place}", *([f"-I{CALLED}"] if self.called else [])]
            for name in unit.to_compile:
                source, output = f"{unit.place}/{name}", f"{stem}{len(objects)}.o"
                line = [compiler, *own, *flags, "-c", source, "-o", output]
                objects.append(build.step(output, line))
        return objects


Builds = Callable[[Program, str], bool]
"""Whether a subroutine's code builds, and defines this function."""


def program_of(implementation: Implementation, builds: Builds = lambda *_: True) -> Program:
    operation = implementation.operation
    unit = Unit.read(implementation.folder, OWN)
    entrance = entrance_by_wrapper(unit.sources, operation)
    unit = replace(unit, to_compile=tuple(unit.sources.to_compile(entrance.sources)))
    if not implementation.origin or implementation.alias:
        return Program(unit)  # The project's own code needs nothing of a harness.
    # With the operation as the prefix, the entry points keep their plain names.
    macros = [*unit.supercop_flags(operation, operation), *entrance.flags]
    if any(macro.startswith("-DCRYPTO_NAMESPACE(") for macro in macros):
        extras = implementation.manifest.extra_entry_points
        macros += [f"-D{operation}{name.removeprefix('crypto')}={name}" for name in extras]
    unit = replace(unit, macros=tuple(macros))
    itself = Subroutine(operation, implementation.primitive)
    return Program(unit, _Resolver(_root(implementation), builds).called_by(unit, {itself}))


def sources_digest(
    implementation: Implementation, hash_of: Callable[[Mapping[str, bytes]], str] = digest
) -> str:
    """Of its files, and of all others that could go into its image on any platform."""
    root, main = _root(implementation), Unit.read(implementation.folder, OWN)
    files, wanted = main.files, main.calls()
    seen = {Subroutine(implementation.operation, implementation.primitive)}
    while wanted:
        if (subroutine := wanted.pop()) not in seen:
            seen.add(subroutine)
            for folder in subroutine.directories(root):
                with suppress(BenchError, OSError):
                    unit = Unit.read(folder, CALLED)
                    files[f"/{folder.relative_to(root)}"] = hash_of(unit.files).encode()
                    wanted += unit.calls()
    return hash_of(files)


def _root(implementation: Implementation) -> Path:
    return implementation.operation_folder.parent


def _unit_of(subroutine: Subroutine, folder: Path) -> Unit:
    unit = Unit.read(folder, f"{CALLED}/{subroutine.prefix}")
    macros = unit.supercop_flags(subroutine.operation, subroutine.prefix)
    macros += [f"-D{plain}={prefixed}" for plain, prefixed in subroutine.renames.items()]
    return replace(unit, to_compile=tuple(unit.sources.to_compile()), macros=tuple(macros))


class _Resolver:
    """Chooses one directory for each primitive that is called."""

    def __init__(self, root: Path, builds: Builds) -> None:
        self._root, self._builds = root, builds
        self._chosen: dict[Subroutine, dict[Subroutine, Unit]] = {}

    def called_by(self, unit: Unit, callers: set[Subroutine]) -> dict[Subroutine, Unit]:
        """One that cannot be had is left out, since it may be named only in dead code."""
        called: dict[Subroutine, Unit] = {}
        for subroutine in unit.calls():
            if subroutine not in callers:
                if subroutine not in self._chosen:
                    self._chosen[subroutine] = self._choose(subroutine, callers | {subroutine})
                called |= self._chosen[subroutine]
        return called

    def _choose(self, subroutine: Subroutine, callers: set[Subroutine]) -> dict[Subroutine, Unit]:
        """The first directory that builds, with all that it calls."""
        for folder in subroutine.directories(self._root):
            try:
                unit = _unit_of(subroutine, folder)
            except (BuildError, UnsuitedError):
                continue
            called = {subroutine: unit} | self.called_by(unit, callers)
            alone = Program(Unit(folder, Sources({}), OWN), called)
            if self._builds(alone, next(iter(subroutine.renames.values()))):
                return called
        return {}
