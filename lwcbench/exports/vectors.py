"""Known answers from a `ref` that runs on this computer: NIST's KAT file, SUPERCOP's checksums."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.exports.forgeries import require_refusals
from lwcbench.implementations import Implementation
from lwcbench.kat.check import find_kats
from lwcbench.kat.checksums import BIG, SMALL, as_in_supercop, compute_checksum, own_checksum
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import Official, officials, our_name
from lwcbench.kat.text import format_kat, read_kat
from lwcbench.measuring.witnesses import REFERENCE
from lwcbench.operations import Operation
from lwcbench.platforms import find_platform
from lwcbench.support.files import write_atomically
from lwcbench.wire.link import DEFAULT_TIMEOUT
from lwcbench.wire.target import Info, Target


def host_bench(timeout: float = DEFAULT_TIMEOUT) -> Bench:
    return Bench(find_platform("host"), BuildOptions(), timeout)


def references(
    directories: Sequence[Implementation], among: Sequence[Implementation] = ()
) -> list[Implementation]:
    """The `ref` of each of their primitives. It is one of them, or one of `among`."""
    known = {(each.operation, each.folder): each for each in (*directories, *among)}
    found = []
    for each in directories:
        folder = each.primitive_folder / REFERENCE
        if (each.operation, folder) not in known:
            raise BenchError(f"known answers come from {folder}, which is missing or has no api.h")
        found.append(known[each.operation, folder])
    return list(dict.fromkeys(found))


def write_vectors(bench: Bench, refs: Sequence[Implementation]) -> dict[Path, bool]:
    """Whether each file is new. If one that exists holds other answers, none is written."""
    files: dict[Path, str] = {}
    for reference in refs:
        with _running(bench, reference) as target:
            name, kat = _checked_kat(reference, target)
            texts = {name: kat} | _checksums(reference, target)
        path = reference.primitive_folder / name
        held = read_kat(path, reference.operation) if path.is_file() else []
        if held and format_kat(each.fields for each in held) != kat:
            raise _conflict(path, reference)
        files |= {reference.primitive_folder / name: text for name, text in texts.items()}
    for path in files:
        if os.path.lexists(path) and not path.is_file():
            raise BenchError(f"{path} is in the way; nothing was changed")
    is_new = {path: not path.exists() for path in files}
    for path in filter(is_new.get, files):
        write_atomically(path, files[path])
    return is_new


def kat_file(bench: Bench, reference: Implementation) -> tuple[str, str]:
    """Its name and text. The code must agree with the published answers and with its tree's."""
    with _running(bench, reference) as target:
        return _checked_kat(reference, target)


def _running(bench: Bench, reference: Implementation) -> AbstractContextManager[Target]:
    """Starts it, once it has refused every forgery."""
    require_refusals(bench, reference)
    return bench.connect(bench.builder.build(reference))


def _checked_kat(reference: Implementation, target: Target) -> tuple[str, str]:
    official = _official(reference)
    kat = generate_kat(reference.operation, target, official.first_byte if official else {})
    small = compute_checksum(target, SMALL)
    if official and not (
        official.is_kat(kat) if official.kat_name else official.has_small_checksum(small)
    ):
        raise WrongAnswerError(
            f"{reference} did not give the known answers of {official}; nothing was changed. "
            "If it is another function, give its folder another name"
        )
    if own_checksum(reference, SMALL) not in (None, small):
        raise _conflict(reference.primitive_folder / SMALL.file_for(reference.operation), reference)
    for theirs in find_kats(reference):
        try:
            theirs.check(target)
        except WrongAnswerError as error:
            raise _conflict(theirs.path, reference) from error
    return (official and official.kat_name) or _kat_name(reference.operation, target.info), kat


def _checksums(reference: Implementation, target: Target) -> dict[str, str]:
    if reference.operation_folder.name != reference.operation:
        return {}  # A folder of two operations can have none.
    texts = {}
    for checksum in (SMALL, BIG):
        computed, name = compute_checksum(target, checksum), checksum.file_for(reference.operation)
        if own_checksum(reference, checksum) not in (None, computed):
            raise _conflict(reference.primitive_folder / name, reference)
        texts[name] = computed + "\n"
        if name != checksum.file_name and not target.info.message_limit:
            longer = as_in_supercop(checksum, reference.operation)
            texts[checksum.file_name] = compute_checksum(target, longer) + "\n"
    official = _official(reference)
    if official and not all(_is_known(official, name, text) for name, text in texts.items()):
        raise WrongAnswerError(
            f"{reference} did not give the known checksums of {official}; nothing was changed"
        )
    return texts


def _is_known(official: Official, name: str, text: str) -> bool:
    """Whether this is the file of that name, or none is known."""
    return official.sha256.get(name) in (None, hashlib.sha256(text.encode()).hexdigest())


def _official(reference: Implementation) -> Official | None:
    return officials(reference.operation).get(our_name(reference.operation, reference.primitive))


def _conflict(path: Path, reference: Implementation) -> BenchError:
    return BenchError(
        f"{path} does not hold what {reference.primitive}/{reference.name} gives; nothing was "
        "changed. If you changed the function on purpose, delete its KAT file and checksums"
    )


def _kat_name(operation: Operation, info: Info) -> str:
    """As NIST's generators name it."""
    last = (info.nonce_bytes if operation.facts.producer.takes("nonce") else info.tag_bytes,)
    sizes = (info.key_bytes, *last) if info.key_bytes else last
    bits = "_".join(str(8 * size) for size in sizes)
    return f"LWC_{operation.facts.kat.kinds[0]}_KAT_{bits}.txt"
