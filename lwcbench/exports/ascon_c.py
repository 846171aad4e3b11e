"""ascon-c: flat directories named lwcbench_<implementation>, for the primitives that it has."""

from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.destinations import Files, install
from lwcbench.exports.pack import AUTHOR, exported
from lwcbench.support.files import read_folder

KIND = "ascon-c"
LANDMARKS = ("CMakeLists.txt", "tests/genkat_aead.c")
# The harness of its SP 800-232 tree names KAT files by this constant.
VARIANTS = {"asconaead128": 1, "asconhash256": 2, "asconxof128": 3, "asconcxof128": 4}


def export(destination: Path) -> str:
    chosen = [
        each
        for each in exported()
        if each.primitive.startswith("ascon")
        and (destination / each.operation / each.primitive).is_dir()
    ]
    lacking = [name for name in LANDMARKS if not (destination / name).is_file()]
    if lacking or not chosen:
        what = lacking[0] if lacking else "Ascon primitive that we know"
        raise BenchError(
            f"{destination} is not an ascon-c tree, for it has no {what}; nothing was changed"
        )
    files: Files = {}
    for each in chosen:
        folder = f"{each.operation}/{each.primitive}/{AUTHOR}_{each.name}/"
        files |= read_folder(each.folder, folder)
        if variant := VARIANTS.get(each.primitive):
            files[f"{folder}api.h"] += f"#define ASCON_VARIANT {variant}\n".encode()
    portable = dict.fromkeys(f"{AUTHOR}_{e.name}" for e in chosen if not e.manifest.requires)
    return (
        f"{install(destination, KIND, files)} files changed in {destination}. There, run:\n"
        f"  cmake -B build -DIMPL_LIST='{';'.join(portable)}'\n"
        "  cmake --build build && ctest --test-dir build"
    )
