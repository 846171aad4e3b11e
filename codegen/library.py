"""The firmware library: all of `sdk/` but its README, its examples and a few build files."""

import re
import tomllib
from pathlib import PurePosixPath

import tomli_w
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from codegen.backends import Backend
from codegen.families.ascon import PRIMITIVES
from codegen.library_units import (
    Kernel,
    PrimitiveUnit,
    block_units,
    included_name,
    primitive_units,
)
from codegen.pack import implementation_files
from codegen.sources import COMMON, ROOT, SRC, SearchPath
from codegen.texts import LICENCE, Plan, banner, copies, within

SUMMARY = "Small and fast Ascon (NIST SP 800-232) and ISAP for microcontrollers."
FOR_THE_BENCH = PurePosixPath("lwcbench/exports/adapters/library.toml")
UNIT_FILES = {"unit.h.j2": "units/{}.h", "unit.c.j2": "lwc_{}.c", "unit.S.j2": "lwc_{}_asm.S"}
DECLARED_FUNCTION = re.compile(r"\b(?:int|void) (lwc_\w+)\(")
# The library's own files include these by a path, which a walk does not follow.
FROM_THE_PACK = (
    "library/seams/stack_wipe.h",
    "ascon/zero_frame.h",
    "common/secrets.h",
    "common/object_markings.inc",
)


def library_files(backends: tuple[Backend, ...]) -> Plan:
    ranked = sorted((each.library.rank, each.name, each) for each in backends if each.library)
    kernels = tuple(Kernel(each, each.library) for *_, each in ranked if each.library)
    if not kernels:
        return {}
    units = primitive_units(kernels)
    templates = _templates(kernels, units)

    def rendered(source: str, **context: object) -> str:
        return templates.get_template(source).render(context)

    def header(name: str, source: str) -> tuple[str, str]:
        licence = f"/* SPDX-License-Identifier: {LICENCE} */\n"
        return name.removesuffix(".j2"), banner(f"src/{source}") + licence + rendered(source)

    headers = dict(header(*each) for each in _folder("library/include").items())
    functions = {name: DECLARED_FUNCTION.findall(text) for name, text in headers.items()}
    packaging = {
        name.removesuffix(".j2"): rendered(source, functions=functions)
        for name, source in _folder("library/packaging").items()
    }
    core = SearchPath(("library/core", "library/seams", "ascon", *COMMON), {})
    files = {
        **within("sdk", packaging | {"LICENSE": (ROOT / "LICENSE").read_text("utf-8")}),
        **within("sdk/include", headers),
        **within("sdk/src", headers),  # Arduino sees only src/
        **within("sdk/src", copies(_folder("library"))),
        **within("sdk/src/calls", copies(_folder("library/calls"))),
        **within(
            "sdk/src/core", copies(core.walk([*_folder("library/core").values(), *FROM_THE_PACK]))
        ),
        FOR_THE_BENCH: _description(kernels, units),
    }
    for unit in (*units, *block_units(kernels)):
        for template, name in UNIT_FILES.items():
            source = f"library/units/{template}"
            text = banner(f"src/{source}") + rendered(source, unit=unit)
            files[PurePosixPath("sdk/src", name.format(unit.name))] = text
    for kernel in kernels:
        files |= within(f"sdk/src/kernels/{kernel.name}", kernel.files())
    for backend in (each for each in backends if each.shares):
        files |= within(f"sdk/src/kernels/{backend.name}", _masked_files(backend))
    return files


def _folder(folder: str) -> dict[str, str]:
    paths = sorted((SRC / folder).glob("[!.]*.*"))
    return {path.name: f"{folder}/{path.name}" for path in paths}


def _templates(kernels: tuple[Kernel, ...], units: list[PrimitiveUnit]) -> Environment:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    templates = Environment(
        loader=FileSystemLoader(SRC),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        line_statement_prefix="%%",
    )
    templates.globals |= {
        "units": units,
        "kernels": kernels,
        "version": project["version"].split("."),
        "summary": SUMMARY,
    }
    return templates


def _masked_files(backend: Backend) -> dict[str, str]:
    """The pack's code as it is, so that what was checked for leakage is what is linked."""
    (primitive,) = filter(backend.serves, PRIMITIVES)
    directory = implementation_files(primitive, backend)
    code = {
        included_name(name): text
        for name, text in directory.items()
        if name.endswith((".S", ".inc", ".h"))
    }
    return code | copies(_folder(f"{backend.folders[0]}/library"))


def _description(kernels: tuple[Kernel, ...], units: list[PrimitiveUnit]) -> str:
    """What `--sdk` needs to put the library behind SUPERCOP's interface."""
    owner = next(unit.name for unit in block_units(kernels) if unit.owns_rounds)
    description = {
        "kernels": {
            kernel.use.measured_as or kernel.name: {
                "backend": kernel.name,
                "switches": kernel.switches,
                "is_assembly": kernel.is_assembly,
            }
            for kernel in kernels
        },
        "units": {
            unit.name: {
                "operation": unit.mode.operation,
                "primitive": unit.primitive,
                "ways": _ways(unit),
                "needs": sorted({unit.blocks, owner}),
            }
            for unit in units
        },
    }
    return "# Generated from codegen/library.py. Do not edit.\n" + tomli_w.dumps(description)


def _ways(unit: PrimitiveUnit) -> list[str]:
    if unit.stem != "isap":
        return ["called", "streamed"]
    return ["expanded"] if unit.expanded_key else ["called"]
