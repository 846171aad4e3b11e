"""The firmware library behind SUPERCOP's interface: directories that the bench can measure."""

import fcntl
from itertools import product
from pathlib import Path

import tomli_w

from lwcbench.exports.destinations import Files
from lwcbench.exports.sdk import PERMUTATION_OWNER, Unit, library
from lwcbench.exports.sdk_kernels import SDK_KERNELS, Kernel
from lwcbench.implementations import Implementation
from lwcbench.support.files import digest, read_folder, remove, write_folder
from lwcbench.support.paths import cache_root, data_root

ORIGIN = "sdk"
DIRECTORIES = "crypto_*/*/*"


def sdk_implementations() -> list[Implementation]:
    """`called_<kernel>` for the one-call functions, `streamed_<kernel>` for Ascon's streams, and
    `expanded_<kernel>` for ISAP with an expanded key."""
    sdk = library()
    code = [path for path in sdk.files if path.startswith(("include/", "src/"))]
    files = {f"library/{path}": sdk.files[path] for path in code}
    directories = []
    for unit, kernel in product(sdk.units, SDK_KERNELS):
        ways = {"expanded" if unit.expanded else "called": "called"}
        if unit.mode != "isap":
            ways["streamed"] = "streamed"
        for way, adapter in ways.items():
            contents = _directory(unit, adapter, kernel)
            for name in kernel.measured_as or (kernel.backend,):
                directories.append((unit.operation, unit.primitive, f"{way}_{name}"))
                files |= {"/".join([*directories[-1], n]): text for n, text in contents.items()}
    tree = cache_root() / ORIGIN / digest(files)[:24]
    tree.parent.mkdir(parents=True, exist_ok=True)
    with tree.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not _is_whole(tree, files):
            _create(tree, files)
    return [Implementation(tree, *names, alias=ORIGIN) for names in directories]


def _directory(unit: Unit, adapter: str, kernel: Kernel) -> Files:
    def including(*paths: str) -> bytes:
        lines = [f"#define {name}" for name in kernel.switches] + [f'#include "{p}"' for p in paths]
        return "".join(f"{line}\n" for line in lines).encode()

    pack = Implementation(data_root(), unit.operation, unit.primitive, kernel.backend)
    settings = {
        "rate": pack.manifest.rate,
        "requires": sorted(pack.manifest.requires | pack.manifest.suits),
        "opt": pack.manifest.opt,
        "extra_entry_points": ["crypto_xof"] * unit.extendable,
    }
    manifest = tomli_w.dumps({key: value for key, value in settings.items() if value})
    units = {unit.name, PERMUTATION_OWNER}
    shared = ["sponge", "tags", "aead", *["hash"] * (unit.mode == "hash")]
    sources = [
        *(f"lwc_{name}.c" for name in units),
        *(f"lwc_{name}_asm.S" for name in units if kernel.assembly),
        *(f"lwc_ascon_{name}.c" for name in shared),
    ]
    return {
        "api.h": (pack.folder / "api.h").read_bytes(),
        "lwcbench.toml": manifest.encode(),
        "adapter.c": (data_root() / "sdk/adapters" / f"{adapter}.c").read_bytes(),
        "adapter.h": including(
            "library/include/lwc_ascon.h", f"library/src/units/{unit.name}.h", f"{unit.operation}.h"
        ),
        **{name: including(f"library/src/{name}") for name in sources},
    }


def _is_whole(tree: Path, files: Files) -> bool:
    linked = all((each / "library").is_symlink() for each in tree.glob(DIRECTORIES))
    return linked and read_folder(tree) == files


def _create(tree: Path, files: Files) -> None:
    remove(tree)
    write_folder(tree, files)
    for directory in tree.glob(DIRECTORIES):
        (directory / "library").symlink_to("../../../library")
