"""NIST LWC packages: <submission>/Implementations/<operation>/<variant>/, with KAT files."""

from pathlib import Path, PurePosixPath

import tomli_w

from lwcbench.bench import Bench
from lwcbench.building.sources import Sources
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.exports.destinations import Files, install, require_own_folder
from lwcbench.exports.pack import exported
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import NIST_NAMES, all_officials, officials
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.support.files import read_folder, read_toml_fields
from lwcbench.wire.target import Info

KIND = "nist"
SUBMISSIONS = {each.primitive: each.nist_submission for _, each in all_officials()}
VARIANT_NAMES = {(operation, ours): theirs for (operation, theirs), ours in NIST_NAMES.items()}


def export(destination: Path) -> str:
    require_own_folder(destination, KIND)
    bench = Bench(find_platform("host"), BuildOptions())
    files: Files = {}
    for each in exported():
        submission = SUBMISSIONS.get(each.primitive) or each.manifest.family
        name = VARIANT_NAMES.get((each.operation, each.primitive), each.primitive)
        variant = f"{submission}/Implementations/{each.operation}/{name}"
        folder = "ref" if each.name == "ref" else f"add_{each.name}"
        files |= {f"{variant}/{folder}/{n}": text for n, text in _nist_files(each).items()}
        if each.name == "ref":
            kat_name, kat = _generate_kat(bench, each)
            files[f"{variant}/{kat_name}"] = kat.encode()
    return f"{install(destination, KIND, files)} files changed in {destination}."


def _nist_files(directory: Implementation) -> Files:
    """Its main source takes NIST's name for it, unless another source has that."""
    files = read_folder(directory.folder)
    sources = [PurePosixPath(name) for name in Sources(files).to_compile()]
    main = PurePosixPath(directory.manifest.main_source or sources[0])
    stem = directory.operation.facts.nist_stem
    if all(source.stem != stem for source in sources):
        files[stem + main.suffix] = files.pop(main.name)
        if directory.manifest.main_source:
            manifest = read_toml_fields(directory.folder / "lwcbench.toml")
            manifest["main_source"] = stem + main.suffix
            files["lwcbench.toml"] = tomli_w.dumps(manifest).encode()
    return files


def _generate_kat(bench: Bench, reference: Implementation) -> tuple[str, str]:
    """Where no file is published, the primitive's checksum stands behind the new one."""
    official = officials(reference.operation).get(reference.primitive)
    if not official:
        raise BenchError(f"no answers of {reference.primitive} are known; nothing was changed")
    with bench.connect(bench.builder.build(reference)) as target:
        kat = generate_kat(reference.operation, target, official.first_byte)
        if official.kat_name:
            name, right = official.kat_name, official.is_kat(kat)
        else:
            name = _kat_name(reference.operation, target.info)
            right = official.has_small_checksum(compute_checksum(target, SMALL))
    if not right:
        raise WrongAnswerError(f"{reference} did not give the known answers; nothing was changed")
    return name, kat


def _kat_name(operation: Operation, info: Info) -> str:
    """As NIST's generators name it."""
    sizes = (info.key_bytes, info.nonce_bytes) if info.key_bytes else (info.tag_bytes,)
    bits = "_".join(str(8 * size) for size in sizes)
    return f"LWC_{operation.facts.kat.kinds[0]}_KAT_{bits}.txt"
