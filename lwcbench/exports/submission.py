"""Which directories go to SUPERCOP, and why the others do not."""

from collections.abc import Sequence, Set
from pathlib import Path

from lwcbench.building.images import RANDOMBYTES
from lwcbench.building.sources import Sources
from lwcbench.errors import BenchError
from lwcbench.exports.pack import needs_custom_instructions
from lwcbench.implementations import Implementation, Opt
from lwcbench.kat.official import all_officials
from lwcbench.measuring.witnesses import REFERENCE

MOST_NAMES = 8
IN_SUPERCOP = {f"{op}/{each.primitive}" for op, each in all_officials() if each.in_supercop}


def submit(found: Sequence[Implementation], *, named: bool) -> tuple[list[Implementation], str]:
    """Those to export, and a line for each reason to leave others out."""
    fast = {_primitive_and_cpus(each) for each in found if each.manifest.for_speed}
    chosen = []
    left_out: dict[str, list[Implementation]] = {}
    for each in found:
        reason = _why_it_cannot_run(each)
        if not (reason or named or each.origin):
            reason = _why_it_is_of_no_use(each, fast)
        if reason:
            left_out.setdefault(reason, []).append(each)
        else:
            chosen.append(each)
    said = "".join(f"\nLeft out {_names(them)}: {reason}." for reason, them in left_out.items())
    if not chosen:
        raise BenchError(f"SUPERCOP can run none of these directories; nothing was changed.{said}")
    return chosen, said


def _why_it_cannot_run(directory: Implementation) -> str:
    if not directory.operation.facts.in_supercop:
        return f"SUPERCOP has no {directory.operation}"
    if b"CRYPTO_MAXMESSAGEBYTES" in (directory.folder / "api.h").read_bytes():
        return "SUPERCOP tests longer messages than it takes"
    if needs_custom_instructions(directory):
        return "no CPU of SUPERCOP's has the custom instructions"
    if not directory.origin:
        texts = Sources.read(directory.folder).files.values()
        if any(RANDOMBYTES.encode() in text for text in texts):
            return f"SUPERCOP does not link {RANDOMBYTES} for {directory.operation}"
    return ""


def _why_it_is_of_no_use(directory: Implementation, fast: Set[tuple[Path, bytes]]) -> str:
    manifest, primitive = directory.manifest, f"{directory.operation}/{directory.primitive}"
    if directory.name == REFERENCE and primitive in IN_SUPERCOP:
        return "SUPERCOP has its own (name ours to add it)"
    has_faster_sibling = not manifest.for_speed and _primitive_and_cpus(directory) in fast
    if has_faster_sibling or manifest.opt is Opt.SIZE:
        return "they are tuned for size, and SUPERCOP publishes the fastest (name them to add them)"
    return ""


def _primitive_and_cpus(directory: Implementation) -> tuple[Path, bytes]:
    """Directories that have these in common compete on the same machines."""
    cpus = directory.folder / "architectures"
    return directory.primitive_folder, cpus.read_bytes() if cpus.is_file() else b""


def _names(directories: Sequence[Implementation]) -> str:
    names = list(dict.fromkeys(each.name for each in directories))
    primitives = list(dict.fromkeys(each.primitive for each in directories))
    which = ", ".join(names) if len(names) <= MOST_NAMES else f"{len(directories)} directories"
    whose = primitives[0] if len(primitives) == 1 else f"{len(primitives)} primitives"
    return f"{which} of {whose}"
