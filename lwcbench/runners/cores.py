"""The RTL of a platform's core: the files of its package, our edits to them, and our units."""

from dataclasses import dataclass
from importlib import metadata
from pathlib import Path, PurePosixPath

from pydantic import model_validator

from lwcbench.errors import BenchError
from lwcbench.platforms import VerilatorConfig
from lwcbench.support.files import StrictModel, read_folder, read_toml
from lwcbench.support.paths import real_path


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
    version: str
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
        message = f"the Python package {config.package} is not installed; run `make setup`"
        raise BenchError(message) from None


def load_design(config: VerilatorConfig, platform_folder: Path) -> Design:
    package = core_package(config)
    root = Path(str(package.locate_file(config.package.replace("-", "_")))) / "system_verilog"
    core = {name: (root / name).read_bytes() for name in config.files}
    if config.edits:
        path = real_path(platform_folder / config.edits)
        core = _apply_edits(path, core, config.package, package.version)
    files = {
        **{
            f"units/{PurePosixPath(unit).name}": (platform_folder / unit).read_bytes()
            for unit in config.units
        },
        **{f"core/{name}": text for name, text in core.items()},
        "core.sv": (platform_folder / config.wrapper).read_bytes(),
    }
    sources = list(files)
    for folder in config.include:
        files = read_folder(root / folder, f"core/{folder}/") | files
    options = [f"-Icore/{folder}" for folder in config.include]
    options += [f"-D{name}={value}" for name, value in config.defines.items()]
    return Design(files, sources, options)


def _apply_edits(
    path: Path, core: dict[str, bytes], package: str, version: str
) -> dict[str, bytes]:
    wanted = read_toml(path, EditList)
    if wanted.version != version:
        raise BenchError(
            f"{path} is for {package} {wanted.version}, but {version} is installed; "
            "run `make setup`"
        )
    edited = dict(core)
    for edit in wanted.edits:
        anchor = edit.anchor.encode()
        if (count := edited.get(edit.file, b"").count(anchor)) != 1:
            raise BenchError(
                f"{path} does not fit {package} {version}: {edit.anchor.strip()!r} "
                f"occurs {count} times in {edit.file}, not once"
            )
        new = edit.after + edit.insert + edit.before
        edited[edit.file] = edited[edit.file].replace(anchor, new.encode())
    return edited
