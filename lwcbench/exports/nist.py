"""NIST LWC packages: <submission>/Implementations/<operation>/<variant>/, with KAT files."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

import tomli_w

from lwcbench.building.sources import Sources
from lwcbench.errors import BenchError
from lwcbench.exports.contents import Contents, Files
from lwcbench.exports.destinations import open_destination, require_own_folder
from lwcbench.exports.forgeries import check_those_that_run
from lwcbench.exports.pack import exported, files_of, source_of
from lwcbench.exports.vectors import host_bench, kat_file, references
from lwcbench.implementations import Implementation, discover
from lwcbench.kat.official import NIST_NAMES, all_officials
from lwcbench.support.files import read_toml_fields

KIND = "nist"
SUBMISSIONS = {each.primitive: each.nist_submission for _, each in all_officials()}
VARIANT_NAMES = {(operation, ours): theirs for (operation, theirs), ours in NIST_NAMES.items()}


def export(root: Path, trees: Sequence[Path] = (), names: Sequence[str] = ()) -> str:
    require_own_folder(root, KIND)
    chosen = exported(trees, names)
    refs = references(chosen, among=discover(trees))
    others = [each for each in chosen if each not in refs]
    contents = Contents(trees, is_selection=bool(names))
    variants = {(each.operation, each.primitive): _variant(each) for each in refs}
    for each in (*refs, *others):
        name = each.name.replace("/", "_")
        folder = name if name == "ref" else f"add_{name.removeprefix('add_')}"
        path = f"{variants[each.operation, each.primitive]}/{folder}"
        contents.add_directory(path, _nist_files(each), source_of(each))
    bench = host_bench()
    for reference in refs:
        name, kat = kat_file(bench, reference)
        contents.add_files({f"{_variant(reference)}/{name}": kat.encode()}, source_of(reference))
    unchecked = check_those_that_run(lambda: bench, others)
    with open_destination(root, KIND, contents) as destination:
        return f"{destination.update()}{unchecked}"


def _variant(reference: Implementation) -> str:
    operation, primitive = reference.operation, reference.primitive
    family = reference.manifest.family
    # A manifest's text must not lead out of the destination.
    submission = SUBMISSIONS.get(primitive) or re.sub(r"[^\w-]", "_", family) or primitive
    name = VARIANT_NAMES.get((operation, primitive), primitive)
    return f"{submission}/Implementations/{operation}/{name}"


def _nist_files(directory: Implementation) -> Files:
    """Its main source takes NIST's name for it, unless another source has that."""
    files = files_of(directory)
    sources = [PurePosixPath(name) for name in Sources(files).to_compile()]
    entry = directory.operation.facts.producer.symbol.encode()
    likeliest = max(sources, key=lambda source: entry in files[source.name])
    main = PurePosixPath(directory.manifest.main_source or likeliest)
    if main not in sources:
        raise BenchError(f"{directory} has no source {main}, which its manifest names")
    stem = directory.operation.facts.nist_stem
    if all(source.stem != stem for source in sources):
        files[stem + main.suffix] = files.pop(main.name)
        if directory.manifest.main_source:
            manifest = read_toml_fields(directory.folder / "lwcbench.toml")
            manifest["main_source"] = stem + main.suffix
            files["lwcbench.toml"] = tomli_w.dumps(manifest).encode()
    return files
