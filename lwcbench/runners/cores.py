"""The RTL of a platform's core: the core's own files, our edits to them, and our units."""

import shlex
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path, PurePosixPath

from pydantic import model_validator

from lwcbench.errors import BenchError
from lwcbench.platforms import VerilatorConfig, all_platforms
from lwcbench.support.files import StrictModel, digest, read_folder, read_toml
from lwcbench.support.paths import real_path

VERSION_DIGITS = 12


class Edit(StrictModel):
    """Inserts text before, after or in place of an anchor that occurs once in the file."""

    file: str
    insert: str
    before: str = ""
    after: str = ""
    replace: str = ""

    @model_validator(mode="after")
    def _has_one_anchor(self) -> "Edit":
        if sum(map(bool, (self.before, self.after, self.replace))) != 1:
            raise ValueError("give exactly one of before, after and replace")
        return self

    @property
    def anchor(self) -> str:
        return self.before or self.after or self.replace


class EditList(StrictModel):
    version: str = ""
    """Of the package. Hazard handling rests on more of a core than the anchors show."""
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Design:
    """The module `core`, ready to be written into a build folder."""

    files: dict[str, bytes]
    sources: list[str]
    """The files to compile, in order."""
    options: list[str]
    """Include folders and macros, as Verilator and slang both spell them."""


def core_package(config: VerilatorConfig) -> metadata.Distribution:
    try:
        return metadata.distribution(config.package)
    except metadata.PackageNotFoundError:
        advice = _how_to_install(config.package)
        raise BenchError(f"the Python package {config.package} is missing; {advice}") from None


def _how_to_install(package: str, version: str = "") -> str:
    """Set-up knows only the cores of our own platforms, and their versions."""
    ours = (each.runner for each in all_platforms() if isinstance(each.runner, VerilatorConfig))
    if not version and any(package == each.package for each in ours):
        return "run `make setup`"
    wanted = f"{package}=={version}" if version else package
    return f"run `{shlex.join([sys.executable, '-m', 'pip', 'install', wanted])}`"


def describe_core(config: VerilatorConfig, platform_folder: Path) -> str:
    """A package has a version. A local core has a hash of its files, wrapper and edits."""
    if config.folder is None:
        return f"{config.package} {core_package(config).version}"
    files = load_design(config, platform_folder).files
    return f"local RTL {digest(files)[:VERSION_DIGITS]}"


def load_design(config: VerilatorConfig, platform_folder: Path) -> Design:
    root = _core_folder(config, platform_folder)
    core = _read_core(config, root)
    if config.edits:
        core = _apply_edits(config, platform_folder, core)
    files = {
        **{
            f"units/{PurePosixPath(unit).name}": _read(platform_folder / unit, "units")
            for unit in config.units
        },
        **{f"core/{name}": text for name, text in core.items()},
        "core.sv": _read(platform_folder / config.wrapper, "wrapper"),
    }
    options = [f"-Icore/{folder}" for folder in config.include]
    options += [f"-D{name}={value}" for name, value in config.defines.items()]
    return Design(_read_includes(config, root) | files, list(files), options)


def _core_folder(config: VerilatorConfig, platform_folder: Path) -> Path:
    if config.folder is not None:
        return _require_folder(platform_folder / config.folder, "folder")
    package = Path(str(core_package(config).locate_file(config.package.replace("-", "_"))))
    return _require_folder(package / config.package_folder, "package_folder")


def _read_core(config: VerilatorConfig, root: Path) -> dict[str, bytes]:
    return {name: _read(_below(root, name, "files"), "files") for name in config.files}


def _read_includes(config: VerilatorConfig, root: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in config.include:
        folder = _require_folder(_below(root, name, "include"), "include")
        files |= read_folder(folder, f"{PurePosixPath('core', name)}/")
    return files


def _below(root: Path, name: str, key: str) -> Path:
    """The build folder holds a copy of the core's, and nothing around it."""
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise BenchError(f"`{key}` under [runner] names {name}, but takes only paths inside {root}")
    return root / name


def _require_folder(path: Path, key: str) -> Path:
    if not path.is_dir():
        raise BenchError(f"`{key}` under [runner] leads to {path}, which is not a folder")
    return path


def _read(path: Path, key: str) -> bytes:
    if not path.is_file():
        raise BenchError(f"`{key}` under [runner] leads to {path}, which is not a file")
    return path.read_bytes()


def _apply_edits(
    config: VerilatorConfig, platform_folder: Path, core: dict[str, bytes]
) -> dict[str, bytes]:
    path = real_path(platform_folder / str(config.edits))
    wanted = read_toml(path, EditList)
    if config.folder is None and wanted.version != (version := core_package(config).version):
        raise BenchError(
            f"{path} is for {config.package} {wanted.version or 'of no stated version'}, "
            f"but {version} is installed; {_how_to_install(config.package, wanted.version)}"
        )
    edited = dict(core)
    for edit in wanted.edits:
        anchor = edit.anchor.encode()
        if (count := edited.get(edit.file, b"").count(anchor)) != 1:
            core_name = config.folder or describe_core(config, platform_folder)
            raise BenchError(
                f"{path} does not fit {core_name}: "
                f"{edit.anchor.strip()!r} occurs {count} times in {edit.file}, not once"
            )
        new = edit.after + edit.insert + edit.before
        edited[edit.file] = edited[edit.file].replace(anchor, new.encode())
    return edited
