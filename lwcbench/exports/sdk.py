"""The firmware library: sdk/, and the files of the pack's kernels."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lwcbench.exports.destinations import Files, install, require_own_folder
from lwcbench.exports.sdk_kernels import SDK_KERNELS, Kernel
from lwcbench.implementations import Implementation, discover
from lwcbench.operations import Function, Operation
from lwcbench.support.files import read_folder
from lwcbench.support.paths import data_root

KIND = "sdk"
FAMILY = "ascon"
VERSION = (1, 0, 0)
SUMMARY = "Small and fast Ascon (NIST SP 800-232) and ISAP for microcontrollers."
PARAMETER_FILES = ("api.h", "params.h")
UNIT_FILES = {
    "unit/unit.h.j2": "src/units/{}.h",
    "unit/unit.c.j2": "src/lwc_{}.c",
    "unit/unit.S.j2": "src/lwc_{}_asm.S",
}
NOT_COPIED = re.compile(r"\.j2$|^adapters/")
DEFINE = re.compile(r"(?m)^#define (\S+) (.*)$")
INCLUDE = re.compile(rb'(?m)^#include "(\S+)"')
PERMUTATION_OWNER = "asconaead128"
MASKED_KERNELS = ("rv32imac_masked", "rv32imac_levelled")
ALL_ROUNDS = {"ASCON_USES_ROUNDS(n)": "((n) == 1 || (n) == 6 || (n) == 8 || (n) == 12)"}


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
    def owns_rounds(self) -> bool:
        return self.primitive == PERMUTATION_OWNER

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
    pack = [each for each in discover() if each.manifest.family == FAMILY]
    units = [_unit(each) for each in pack if each.name == "ref"]
    units.sort(key=lambda unit: (unit.parameters["ASCON_BIG_ENDIAN"], unit.primitive))
    units += [replace(unit, expanded=True) for unit in units if unit.mode == "isap"]

    own = read_folder(root / "sdk")
    files = {path: text for path, text in own.items() if not NOT_COPIED.search(path)}
    for kernel in SDK_KERNELS:
        files |= _kernel_files(kernel, [each for each in pack if each.name == kernel.backend], own)
    for each in pack:
        files |= _masked_files(each) if each.name in MASKED_KERNELS else {}
    for operation in {unit.operation for unit in units}:
        prototypes = (root / "firmware/include" / f"{operation}.h").read_bytes()
        files[f"src/kernels/supercop/{operation}.h"] = prototypes
    files["LICENSE"] = (root / "LICENSE").read_bytes()
    files |= _rendered(units, [path for path in own if path.endswith(".j2")])
    # Arduino sees only src/.
    headers = [path for path in files if path.startswith("include/")]
    return Library(
        units, files | {path.replace("include", "src", 1): files[path] for path in headers}
    )


def _masked_files(directory: Implementation) -> Files:
    """Its code as it is, so that what was checked is what is linked."""
    code = read_folder(directory.folder)
    code["aead_mode.inc"] = code.pop("aead.S")
    return {
        f"src/kernels/{directory.name}/{name}": text
        for name, text in code.items()
        if name.endswith((".inc", ".h"))
    }


def _rendered(units: list[Unit], paths: list[str]) -> Files:
    templates = Environment(
        loader=FileSystemLoader(data_root() / "sdk"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        line_statement_prefix="%%",
    )
    templates.globals |= {
        "units": units,
        "kernels": SDK_KERNELS,
        "version": VERSION,
        "summary": SUMMARY,
    }
    texts = {
        path.removesuffix(".j2"): templates.get_template(path).render()
        for path in paths
        if path not in UNIT_FILES
    }
    for unit in units:
        for template, path in UNIT_FILES.items():
            texts[path.format(unit.name)] = templates.get_template(template).render(unit=unit)
    return {path: text.encode() for path, text in texts.items()}


def _unit(reference: Implementation) -> Unit:
    text = "".join((reference.folder / name).read_text("utf-8") for name in PARAMETER_FILES)
    parameters = dict(DEFINE.findall(text))
    if reference.primitive == PERMUTATION_OWNER:
        parameters |= ALL_ROUNDS
    (mode_file,) = reference.folder.glob("[!.]*.c")
    macros = {kernel.backend: _file_macros(kernel, mode_file.stem) for kernel in SDK_KERNELS}
    return Unit(reference.operation, reference.primitive, mode_file.stem, parameters, False, macros)


def _file_macros(kernel: Kernel, mode: str) -> dict[str, str]:
    suffix = ".inc" if kernel.assembly else ".h"
    return {
        **({"PRELUDE_FILE": f"glue/{kernel.glue}/prelude.inc"} if kernel.assembly else {}),
        "MODE_FILE": f"kernels/{kernel.backend}/{mode}_mode{suffix}",
        "BLOCKS_FILE": f"glue/{kernel.glue}/blocks{suffix}",
    }


def _kernel_files(kernel: Kernel, directories: list[Implementation], own: Files) -> Files:
    """The modes, as includes, lest a build system that globs should compile them; and what they
    include. All take the lanes of the rounds' owner, whose files are read last."""
    code: Files = {}
    for each in sorted(directories, key=lambda each: each.primitive == PERMUTATION_OWNER):
        code |= read_folder(each.folder)
    code |= dict.fromkeys(PARAMETER_FILES, b"/* The unit's header has defined these. */\n")
    code |= {f"{each.operation}.h": b'#include "../entry_points.h"\n' for each in directories}

    def redirect(include: re.Match[bytes]) -> bytes:
        glue = f"glue/{kernel.glue}/{include[1].decode()}"
        return f'#include "../../{glue}"'.encode() if f"src/{glue}" in own else include[0]

    files: Files = {}
    for name, text in code.items():
        path = PurePosixPath(name)
        if path.suffix in {".c", ".S"}:
            # The library has its own way into an Ascon AEAD.
            mode = INCLUDE.sub(redirect, text) if path.stem == "aead" else text
            files["src/" + _file_macros(kernel, path.stem)["MODE_FILE"]] = mode
    waiting = list(files.values())
    while waiting:
        for name in map(bytes.decode, INCLUDE.findall(waiting.pop())):
            if name in code and (stored := f"src/kernels/{kernel.backend}/{name}") not in files:
                files[stored] = code[name]
                waiting.append(code[name])
    return files
