"""Says why an implementation did not build."""

import re
from collections.abc import Mapping
from pathlib import Path

from lwcbench.building.programs import OWN
from lwcbench.building.sources import Sources
from lwcbench.building.subroutines import subroutine_of
from lwcbench.building.toolchain import Toolchain
from lwcbench.errors import BenchError, BuildError, TooBigError, UnsuitedError
from lwcbench.isa.architecture import Architecture
from lwcbench.isa.catalogue import ARCHITECTURES

# A line of --print-memory-usage: the region, what is used of it, and its size.
REGION_USE = re.compile(r"(?m)^\s*(\w+):\s+(\d+) ([KMG]?)B\s+(\d+) ([KMG]?)B\s")
MULTIPLES = {"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
CPU_HEADER = re.compile(r"\b(\w*intrin\.h|arm_\w+\.h|(avr|xtensa)/\w+\.h)'?:? (No such|file not)")
ASSEMBLY_ERROR = re.compile(
    r"Assembler messages|in '?.?asm|unknown register name|inline asm"
    r"|unrecognized instruction|\.([sS]|inc):\d+:\d+: error"
)
EXTENSION_REQUIRED = re.compile(r"extension `(\w+)'|requires the following: '(\w+)'")
MISSING_HEADER = re.compile(r"([\w./-]+\.h)'?:? (?:No such|file not)")
UNKNOWN_MNEMONIC = re.compile(
    r"(?:unrecognized opcode|bad instruction|unknown mnemonic|no such instruction:) `([\w.]+)"
    r"|(?:unrecognized|invalid) instruction.*\n\s*([\w.]+)"
)
# Fewer may be slips of the pen.
FEWEST_FOREIGN_MNEMONICS = 3
LARGER_CPU = re.compile(
    r"selected processor does not support|instruction requires: (thumb2|arm|dsp)"
)
CODE_SUFFIXES = (".c", ".h", ".S", ".s", ".i", ".inc")
WRONG_LIBGCC = re.compile(r"libgcc\.a\(.*(incompatible|can't link|wrong format|failed to merge)")
LIBGCC_CALL = re.compile(r"undefined reference to `__[a-z]+[sd][if]\d?'")


def explain(
    error: BuildError,
    folder: Path,
    sources: Sources,
    architecture: Architecture | None,
    requires: frozenset[str],
    copies: Mapping[str, Path] | None = None,
) -> BenchError:
    """`requires` is its manifest's. `copies` gives the real folder of each that was compiled."""
    if overflows := _overflows(error.output):
        return TooBigError(f"the image needs {overflows}")
    if header := CPU_HEADER.search(error.output):
        return UnsuitedError(f"it needs {header[1]}, a header for another CPU")
    missing = MISSING_HEADER.search(error.output)
    if missing and (subroutine := subroutine_of(missing[1])):
        return BuildError(
            f"it calls {subroutine}, and the tree has no directory of that which builds here",
            error.output,
        )
    ours = architecture.marker_words if architecture else ()
    intended = sources.intended_cpus()
    lacks_its_parts = re.search("undefined reference|#error|No such file", error.output)
    for_others = intended and not set(intended) & set(ours)
    if for_others and (lacks_its_parts or ASSEMBLY_ERROR.search(error.output)):
        return UnsuitedError(f"it is written for {', '.join(intended)}, and does not build here")
    if not requires and (other := _other_cpu(error, sources, architecture)):
        return UnsuitedError(f"it holds assembly for {other}")
    if missing and f"<{missing[1]}>" in error.output:
        return UnsuitedError(f"it needs <{missing[1]}>, of a library that the bench does not have")
    return BuildError(_with_real_paths(str(error), copies or {OWN: folder}), error.output)


def blame_libgcc(error: BuildError, toolchain: Toolchain) -> BenchError | None:
    if not (WRONG_LIBGCC if toolchain.libraries else LIBGCC_CALL).search(error.output):
        return None
    return UnsuitedError(
        f"it needs libgcc, and {toolchain.gcc} has none for "
        f"{' '.join(toolchain.machine_flags())}; use a toolchain built with --enable-multilib"
    )


def extensions_wanted(error: BuildError) -> frozenset[str]:
    """Those that the assembler asked for."""
    return frozenset((a or b).lower() for a, b in EXTENSION_REQUIRED.findall(error.output))


def in_one_line(reason: str) -> str:
    """The first line of a reason, followed by the first error that it quotes."""
    first, *rest = reason.splitlines() or [""]
    errors = [line for line in rest if re.search("error|undefined|multiple|required", line, re.I)]
    return " ".join([first, *(errors or rest)[:1]])


def _other_cpu(error: BuildError, sources: Sources, ours: Architecture | None) -> str | None:
    """For code that does not say what it is for. None if it may be a mistake in code for ours."""
    if LARGER_CPU.search(error.output):
        return "a CPU with more instructions"
    if not ASSEMBLY_ERROR.search(error.output) or extensions_wanted(error):
        return None
    text = b"\n".join(data for name, data in sources.files.items() if name.endswith(CODE_SUFFIXES))
    found = [
        each for each in ARCHITECTURES.values() if re.search(each.signs_in_assembly.encode(), text)
    ]
    if ours in found:
        return None
    if found:
        return found[0].marker_words[0]
    unknown = set(UNKNOWN_MNEMONIC.findall(error.output))
    return "another CPU" if len(unknown) >= FEWEST_FOREIGN_MNEMONICS else None


def _overflows(linker_output: str) -> str:
    """The sizes of each memory region that is too small; empty if none is."""
    overflows = []
    for region, used, used_unit, size, size_unit in REGION_USE.findall(linker_output):
        needed, available = int(used) * MULTIPLES[used_unit], int(size) * MULTIPLES[size_unit]
        if needed > available:
            overflows.append(f"{needed} bytes of {region} and there are {available}")
    return "; ".join(overflows)


def _with_real_paths(message: str, folders: Mapping[str, Path]) -> str:
    """Points a compiler's message at the user's files instead of their copies."""
    copies = rf"(?m)(^|from )(?:\./)?({'|'.join(folders)})/"
    return re.sub(copies, lambda match: f"{match[1]}{folders[match[2]]}/", message)
