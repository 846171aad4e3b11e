"""ascon-c: flat directories named lwcbench_<implementation>, for the primitives that it has."""

from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.destinations import Files, install
from lwcbench.exports.pack import AUTHOR, exported
from lwcbench.kat.official import all_officials
from lwcbench.support.files import read_folder

KIND = "ascon-c"
LANDMARKS = ("CMakeLists.txt", "tests/genkat_aead.c")
# Its harness tests the Ascon submission, and not ISAP.
PRIMITIVES = [each for _, each in all_officials() if each.nist_submission == "ascon"]
VARIANTS = {each.primitive: each.ascon_c_variant for each in PRIMITIVES if each.ascon_c_variant}


def export(destination: Path) -> str:
    chosen = [
        each
        for each in exported()
        if each.primitive in {official.primitive for official in PRIMITIVES}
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
