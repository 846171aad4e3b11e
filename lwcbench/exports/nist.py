"""NIST LWC packages: <submission>/Implementations/<operation>/<variant>/, with KAT files."""

import re
from pathlib import Path, PurePosixPath

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import WrongAnswerError
from lwcbench.exports.destinations import Files, install, require_own_folder
from lwcbench.exports.pack import exported
from lwcbench.implementations import Implementation
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import NIST_NAMES, officials
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.support.files import read_folder

KIND = "nist"
SUBMISSIONS = {"ascon": "ascon", "isap": "isap", "esch|schwaemm": "sparkle", "xoodyak": "xoodyak"}
VARIANT_NAMES = {(operation, ours): theirs for (operation, theirs), ours in NIST_NAMES.items()}


def export(destination: Path) -> str:
    require_own_folder(destination, KIND)
    bench = Bench(find_platform("host"), BuildOptions())
    files: Files = {}
    for each in exported():
        submission = next(
            to for start, to in SUBMISSIONS.items() if re.match(start, each.primitive)
        )
        name = VARIANT_NAMES.get((each.operation, each.primitive), each.primitive)
        variant = f"{submission}/Implementations/{each.operation}/{name}"
        folder = "ref" if each.name == "ref" else f"add_{each.name}"
        for file_name, contents in read_folder(each.folder).items():
            files[f"{variant}/{folder}/{_nist_name(file_name, each.operation)}"] = contents
        if each.name == "ref":
            kat_name, kat = _generate_kat(bench, each)
            files[f"{variant}/{kat_name}"] = kat.encode()
    return f"{install(destination, KIND, files)} files changed in {destination}."


def _nist_name(name: str, operation: Operation) -> str:
    """A directory has one source file, which NIST calls encrypt or hash."""
    suffix = PurePosixPath(name).suffix
    stem = "encrypt" if operation is Operation.AEAD else "hash"
    return stem + suffix if suffix in (".c", ".S") else name


def _generate_kat(bench: Bench, reference: Implementation) -> tuple[str, str]:
    official = officials(reference.operation)[reference.primitive]
    with bench.connect(bench.builder.build(reference)) as target:
        kat = generate_kat(reference.operation, target, official.first_byte)
    if not (official.kat_name and official.is_kat(kat)):
        raise WrongAnswerError(f"{reference} did not give the published KAT; nothing was changed")
    return official.kat_name, kat
