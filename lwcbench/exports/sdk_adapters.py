"""The firmware library behind SUPERCOP's interface: directories that the bench can measure."""

import fcntl
import tomllib
from itertools import product
from pathlib import Path

import tomli_w

from lwcbench.exports.destinations import Files
from lwcbench.exports.sdk import library_files
from lwcbench.implementations import Implementation
from lwcbench.operations import Operation
from lwcbench.support.files import StrictModel, digest, read_folder, remove, write_folder
from lwcbench.support.paths import cache_root, data_root

ORIGIN = "sdk"
DIRECTORIES = "crypto_*/*/*"
ADAPTERS = Path(__file__).with_name("adapters")
ADAPTER_OF_WAY = {"called": "called.c", "expanded": "called.c", "streamed": "streamed.c"}
SHARED_SOURCES = ("stream", "verify", "aead", "hash", "mac")


class Kernel(StrictModel):
    backend: str
    switches: list[str]
    is_assembly: bool


class Unit(StrictModel):
    operation: Operation
    primitive: str
    ways: list[str]
    needs: list[str]


class Library(StrictModel):
    kernels: dict[str, Kernel]
    units: dict[str, Unit]


def sdk_implementations() -> list[Implementation]:
    """`called_<kernel>` for the one-call functions, `streamed_<kernel>` for Ascon's streams, and
    `expanded_<kernel>` for ISAP with an expanded key."""
    library = Library.model_validate(tomllib.loads((ADAPTERS / "library.toml").read_text("utf-8")))
    files = {f"library/{p}": text for p, text in library_files().items() if p.startswith("src/")}
    directories = []
    for (name, unit), (label, kernel) in product(library.units.items(), library.kernels.items()):
        contents = _directory(name, unit, kernel)
        for way in unit.ways:
            directories.append((unit.operation, unit.primitive, f"{way}_{label}"))
            adapted = contents | {"adapter.c": (ADAPTERS / ADAPTER_OF_WAY[way]).read_bytes()}
            files |= {"/".join([*directories[-1], n]): text for n, text in adapted.items()}
    tree = cache_root() / ORIGIN / digest(files)[:24]
    tree.parent.mkdir(parents=True, exist_ok=True)
    with tree.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not _is_whole(tree, files):
            _create(tree, files)
    return [Implementation(tree, *names, alias=ORIGIN) for names in directories]


def _directory(name: str, unit: Unit, kernel: Kernel) -> Files:
    def including(*paths: str) -> bytes:
        lines = [f"#define {each}" for each in kernel.switches] + [f'#include "{p}"' for p in paths]
        return "".join(f"{line}\n" for line in lines).encode()

    pack = Implementation(data_root(), unit.operation, unit.primitive, kernel.backend)
    settings = {
        "rate": pack.manifest.rate,
        "requires": sorted(pack.manifest.requires | pack.manifest.suits),
        "opt": pack.manifest.opt,
        "extra_entry_points": [e for e in pack.manifest.extra_entry_points if e == "crypto_xof"],
    }
    manifest = tomli_w.dumps({key: value for key, value in settings.items() if value})
    endings = (".c", "_asm.S") if kernel.is_assembly else (".c",)
    sources = [
        *(f"lwc_{each}{ending}" for each in (name, *unit.needs) for ending in endings),
        *(f"lwc_ascon_{each}.c" for each in SHARED_SOURCES),
    ]
    return {
        "api.h": (pack.folder / "api.h").read_bytes(),
        "lwcbench.toml": manifest.encode(),
        "adapter.h": including(
            "library/src/lwc_ascon.h", f"library/src/units/{name}.h", f"{unit.operation}.h"
        ),
        **{source: including(f"library/src/{source}") for source in sources},
    }


def _is_whole(tree: Path, files: Files) -> bool:
    linked = all((each / "library").is_symlink() for each in tree.glob(DIRECTORIES))
    return linked and read_folder(tree) == files


def _create(tree: Path, files: Files) -> None:
    remove(tree)
    write_folder(tree, files)
    for directory in tree.glob(DIRECTORIES):
        (directory / "library").symlink_to("../../../library")
