"""What one call did on an RTL core: every instruction, or the cycles of each symbol."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from lwcbench.bench import Bench, subject_of
from lwcbench.breakdown.tracing import CACHE_WARM_UPS, IMPLEMENTATION_SECTION, Executed, trace_calls
from lwcbench.building.disassembler import list_instructions
from lwcbench.building.elf import Symbols
from lwcbench.building.images import Image
from lwcbench.implementations import Implementation
from lwcbench.measuring.sizes import Size
from lwcbench.measuring.workloads import MAX_LENGTH, workload_of
from lwcbench.store import record_path
from lwcbench.support.columns import aligned
from lwcbench.support.files import write_atomically
from lwcbench.wire.target import Target

TRACED = Size(64, 0)
PROFILED = Size(256, 0)


def write_trace(bench: Bench, implementation: Implementation, out: Path) -> Path:
    """Traces encryption or hashing of a short message, into a file beside the record."""
    instructions = _disassemble(bench, bench.builder.build(implementation))
    lines = [_heading(bench, implementation, TRACED), "# cycle took pc\n"]
    cycle = 0
    for pc, took in _run(bench, implementation, TRACED):
        cycle += took
        lines.append(f"{cycle:7} {took:4} {pc:08x} {instructions.get(pc, '')}\n")
    return _write(bench, implementation, out, ".trace", "".join(lines))


def write_profile(
    bench: Bench, implementation: Implementation, size: Size, out: Path
) -> tuple[Path, str]:
    """The file beside the record, and its text: each symbol's own cycles, the most first."""
    by_address: Counter[int] = Counter()
    for pc, took in _run(bench, implementation, size):
        by_address[pc] += took
    symbols = Symbols(bench.builder.build(implementation).elf)
    by_symbol: Counter[str] = Counter()
    for pc, cycles in by_address.items():
        by_symbol[nearest.name if (nearest := symbols.at_or_before(pc)) else "?"] += cycles
    total = by_symbol.total()
    rows = [("", n, f"{n / total:.1%}", name) for name, n in by_symbol.most_common()]
    lines = aligned([("#", "cycles", "share", "symbol"), *rows], right=(1, 2))
    text = _heading(bench, implementation, size) + "\n".join(lines) + "\n"
    suffix = f".{size.label(implementation.operation)}.profile"
    return _write(bench, implementation, out, suffix, text), text


def _run(bench: Bench, implementation: Implementation, size: Size) -> Iterator[Executed]:
    warm_ups = CACHE_WARM_UPS if bench.platform.cache else 0

    def make_call(target: Target) -> None:
        workload = workload_of(implementation.operation, target, max(MAX_LENGTH, *size))
        step = next(workload.steps(*size))
        step.check(target.call(step.call, batch=warm_ups + 1).get())

    image = bench.builder.build(implementation)
    for call in islice(trace_calls(bench.runner, image, make_call, bench.timeout), warm_ups, None):
        yield from call


def _heading(bench: Bench, implementation: Implementation, size: Size) -> str:
    label = size.label(implementation.operation)
    return f"# {implementation} on {bench.platform.name}: one call of size {label}\n"


def _write(bench: Bench, implementation: Implementation, out: Path, suffix: str, text: str) -> Path:
    path = record_path(out, bench.setup, subject_of(implementation)).with_suffix(suffix)
    write_atomically(path, text)
    return path


def _disassemble(bench: Bench, image: Image) -> dict[int, str]:
    """The text of each instruction of the implementation, by address."""
    listing = list_instructions(image.elf, bench.builder.toolchain.objdump, IMPLEMENTATION_SECTION)
    return {each.address: f"{each.place:<32} {each.text}" for each in listing}
