"""ascon-c: flat directories named lwcbench_<implementation>, for the primitives that it has."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.contents import Contents
from lwcbench.exports.destinations import open_destination
from lwcbench.exports.pack import AUTHOR, exported
from lwcbench.kat.official import all_officials
from lwcbench.support.files import read_folder

KIND = "ascon-c"
LANDMARKS = ("CMakeLists.txt", "tests/genkat_aead.c")
# Its harness tests the Ascon submission, and not ISAP.
PRIMITIVES = [each for _, each in all_officials() if each.nist_submission == "ascon"]
VARIANTS = {each.primitive: each.ascon_c_variant for each in PRIMITIVES if each.ascon_c_variant}


def export(root: Path, names: Sequence[str] = ()) -> str:
    chosen = [
        each
        for each in exported(names=names)
        if each.primitive in {official.primitive for official in PRIMITIVES}
        and (root / each.operation / each.primitive).is_dir()
    ]
    lacking = [name for name in LANDMARKS if not (root / name).is_file()]
    if lacking or not chosen:
        what = lacking[0] if lacking else "folder for any of the chosen Ascon primitives"
        raise BenchError(
            f"{root} is not an ascon-c tree, for it has no {what}; nothing was changed"
        )
    contents = Contents(is_selection=bool(names))
    for each in chosen:
        files = read_folder(each.folder)
        if variant := VARIANTS.get(each.primitive):
            files["api.h"] += f"#define ASCON_VARIANT {variant}\n".encode()
        contents.add_directory(f"{each.operation}/{each.primitive}/{AUTHOR}_{each.name}", files)
    with open_destination(root, KIND, contents) as destination:
        changes = destination.update()
    portable = dict.fromkeys(f"{AUTHOR}_{e.name}" for e in chosen if not e.manifest.requires)
    portable = portable or dict.fromkeys(f"{AUTHOR}_{each.name}" for each in chosen)
    return (
        f"{changes} There, run:\n"
        f"  cmake -B build -DIMPL_LIST='{';'.join(portable)}'\n"
        "  cmake --build build && ctest --test-dir build"
    )
