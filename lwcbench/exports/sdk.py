"""The firmware library: sdk/, and one copy of each file of the pack's kernels."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lwcbench.exports.destinations import Files, install, require_own_folder
from lwcbench.exports.sdk_kernels import SDK_KERNELS
from lwcbench.implementations import Implementation, discover
from lwcbench.operations import Function, Operation
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root

KIND = "sdk"
FAMILY = "ascon"
KERNELS = {kernel.backend: kernel.folder for kernel in SDK_KERNELS}
PARAMETER_FILES = ("api.h", "params.h")
# As includes, lest a build system that globs should compile them.
MODE_SUFFIXES = {".c": "_mode.h", ".S": "_mode.inc"}
DEFINE = re.compile(r"(?m)^#define (\S+) (.*)$")
ORIGIN = re.compile(rb"/\* Generated from (\S+)\. Do not edit")
PERMUTATION_OWNER = "asconaead128"
ALL_ROUNDS = {"ASCON_USES_ROUNDS(n)": "((n) == 6 || (n) == 8 || (n) == 12)"}


@dataclass(frozen=True)
class Unit:
    """One primitive as it is compiled: a .c and a .S file that include its kernel."""

    operation: Operation
    primitive: str
    mode: str
    parameters: dict[str, str]
    expanded: bool = False
    files_by_kernel: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each back end, the macros that name the files to include."""

    @property
    def name(self) -> str:
        return self.primitive + "_expanded" * self.expanded

    @property
    def is_aead(self) -> bool:
        return self.operation.facts.producer is Function.ENCRYPT

    @property
    def key_bytes(self) -> str:
        return self.parameters["CRYPTO_KEYBYTES"]

    @property
    def extendable(self) -> bool:
        return self.parameters.get("ASCON_EXTENDABLE") == "1"

    @property
    def customized(self) -> bool:
        return self.operation.facts.producer is Function.CXOF


@dataclass(frozen=True)
class Library:
    units: list[Unit]
    files: Files


def export(destination: Path) -> str:
    require_own_folder(destination, KIND)
    changed = install(destination, KIND, library().files)
    return f"{changed} files changed in {destination}. Its README.md says how to build with it."


def library() -> Library:
    root = data_root()
    directories = [
        each for each in discover() if each.name in KERNELS and each.manifest.family == FAMILY
    ]
    files, macros = _share_kernel_files(directories)
    units = [_unit(each, macros[each.primitive]) for each in directories if each.name == "ref"]
    units.sort(key=lambda unit: (unit.parameters["ASCON_BIG_ENDIAN"], unit.primitive))
    units += [replace(unit, expanded=True) for unit in units if unit.mode == "isap"]

    templates = Environment(
        loader=FileSystemLoader(root / "sdk"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        line_statement_prefix="%%",
    )
    texts = {
        path: templates.get_template(f"{path}.j2").render(units=units, kernels=SDK_KERNELS)
        for path in ("include/lwc_ascon.h", "src/kernels/choice.h")
    }
    for unit in units:
        paths = {
            "h": f"src/units/{unit.name}.h",
            "c": f"src/lwc_{unit.name}.c",
            "S": f"src/lwc_{unit.name}_rv32.S",
        }
        for kind, path in paths.items():
            texts[path] = templates.get_template(f"unit/unit.{kind}.j2").render(unit=unit)
    files |= {path: text.encode() for path, text in texts.items()}
    for path, contents in read_folder(root / "sdk").items():
        if not path.endswith(".j2") and not path.startswith("adapters/"):
            files[path] = contents
    for operation in {unit.operation for unit in units}:
        prototypes = (root / "firmware/include" / f"{operation}.h").read_bytes()
        files[f"src/kernels/supercop/{operation}.h"] = prototypes
        for folder in {kernel.folder for kernel in SDK_KERNELS if not kernel.assembly}:
            files[f"src/kernels/{folder}/{operation}.h"] = b'#include "../entry_points.h"\n'
    files["LICENSE"] = (root / "LICENSE").read_bytes()
    return Library(units, files)


def _unit(reference: Implementation, macros: dict[str, dict[str, str]]) -> Unit:
    text = "".join((reference.folder / name).read_text("utf-8") for name in PARAMETER_FILES)
    parameters = dict(DEFINE.findall(text))
    if reference.primitive == PERMUTATION_OWNER:
        parameters |= ALL_ROUNDS
    (mode_file,) = reference.folder.glob("[!.]*.c")
    return Unit(reference.operation, reference.primitive, mode_file.stem, parameters, False, macros)


def _share_kernel_files(
    directories: list[Implementation],
) -> tuple[Files, dict[str, dict[str, dict[str, str]]]]:
    """Where one name stands for several files, it becomes an #include of a macro."""
    contents = {each: _code_of(each) for each in directories}
    versions: dict[tuple[str, str], set[bytes]] = defaultdict(set)
    for directory, code in contents.items():
        for name, text in code.items():
            versions[KERNELS[directory.name], name].add(text)

    files: Files = {}
    macros: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    for directory, code in contents.items():
        folder = f"kernels/{KERNELS[directory.name]}"
        chosen = macros[directory.primitive][directory.name]
        for name in PARAMETER_FILES:
            files[f"src/{folder}/{name}"] = b"/* The unit's header has defined these. */\n"
        for name, text in code.items():
            path, stored = PurePosixPath(name), name
            if path.suffix in MODE_SUFFIXES:
                stored = path.stem + MODE_SUFFIXES[path.suffix]
                chosen["MODE_FILE"] = f"{folder}/{stored}"
            elif len(versions[KERNELS[directory.name], name]) > 1:
                macro = f"{path.stem.upper()}_FILE"
                (origin,) = ORIGIN.findall(text)
                stored = chosen[macro] = f"{path.stem}_{PurePosixPath(origin.decode()).name}"
                files[f"src/{folder}/{name}"] = f"#include {macro}\n".encode()
            files[f"src/{folder}/{stored}"] = text
    return files, macros


def _code_of(directory: Implementation) -> Files:
    return {
        name: text
        for name, text in read_folder(directory.folder).items()
        if name.endswith((".c", ".h", ".S", ".inc")) and name not in PARAMETER_FILES
    }
