"""The firmware library behind SUPERCOP's interface: directories that the bench can measure."""

import fcntl
from pathlib import Path

import tomli_w

from lwcbench.exports.destinations import Files
from lwcbench.exports.sdk import Unit, library
from lwcbench.exports.sdk_kernels import SDK_KERNELS
from lwcbench.implementations import Implementation
from lwcbench.support.files import digest, read_folder, remove, write_folder
from lwcbench.support.paths import cache_root, data_root

ORIGIN = "sdk"
DIRECTORIES = "crypto_*/*/*"
# The name in a directory's name, the pack's directory with the same needs, and the switches.
KERNELS = tuple(
    (each.measured_as, each.backend, each.switches) for each in SDK_KERNELS if each.measured_as
)


def sdk_implementations() -> list[Implementation]:
    """`streamed_<kernel>` for Ascon, and `expanded_<kernel>` for ISAP."""
    sdk = library()
    files = {f"library/{path}": text for path, text in sdk.files.items()}
    directories = []
    for unit in sdk.units:
        if unit.expanded or unit.mode != "isap":
            adapter = "expanded" if unit.expanded else "streamed"
            for kernel, model, switches in KERNELS:
                directories.append((unit.operation, unit.primitive, f"{adapter}_{kernel}"))
                contents = _directory(unit, adapter, model, switches)
                files |= {"/".join([*directories[-1], n]): text for n, text in contents.items()}
    tree = cache_root() / ORIGIN / digest(files)[:24]
    tree.parent.mkdir(parents=True, exist_ok=True)
    with tree.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not _is_whole(tree, files):
            _create(tree, files)
    return [Implementation(tree, *names, alias=ORIGIN) for names in directories]


def _directory(unit: Unit, adapter: str, model: str, switches: tuple[str, ...]) -> Files:
    def including(*paths: str) -> bytes:
        lines = [f"#define {name}" for name in switches] + [f'#include "{p}"' for p in paths]
        return "".join(f"{line}\n" for line in lines).encode()

    pack = Implementation(data_root(), unit.operation, unit.primitive, model)
    settings = {
        "rate": pack.manifest.rate,
        "requires": sorted(pack.manifest.requires),
        "opt": pack.manifest.opt,
        "extra_entry_points": ["crypto_xof"] * unit.extendable,
    }
    manifest = tomli_w.dumps({key: value for key, value in settings.items() if value})
    stream = [] if unit.expanded else [f"library/src/lwc_ascon_{unit.mode}.c"]
    return {
        "api.h": (pack.folder / "api.h").read_bytes(),
        "lwcbench.toml": manifest.encode(),
        "adapter.c": (data_root() / "sdk/adapters" / f"{adapter}.c").read_bytes(),
        "adapter.h": including(
            "library/include/lwc_ascon.h", f"library/src/units/{unit.name}.h", f"{unit.operation}.h"
        ),
        "unit.c": including(f"library/src/lwc_{unit.name}.c"),
        "kernel.S": including(f"library/src/lwc_{unit.name}_rv32.S"),
        "sponge.c": including("library/src/lwc_ascon_sponge.c"),
        **({"stream.c": including(*stream)} if stream else {}),
    }


def _is_whole(tree: Path, files: Files) -> bool:
    linked = all((each / "library").is_symlink() for each in tree.glob(DIRECTORIES))
    return linked and read_folder(tree) == files


def _create(tree: Path, files: Files) -> None:
    remove(tree)
    write_folder(tree, files)
    for directory in tree.glob(DIRECTORIES):
        (directory / "library").symlink_to("../../../library")
