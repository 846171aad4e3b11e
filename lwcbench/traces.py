"""Lists every instruction of one call on an RTL core, with the cycles it took."""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from lwcbench.bench import Bench, subject_of
from lwcbench.files import write_atomically
from lwcbench.images import Image
from lwcbench.implementations import Implementation
from lwcbench.runners import VerilatorRunner
from lwcbench.store import record_path
from lwcbench.workloads import WORKLOADS

TRACED_BYTES = 64


def write_trace(bench: Bench, implementation: Implementation, out: Path) -> Path:
    """Traces encryption or hashing of a short message, into a file beside the record."""
    assert isinstance(bench.runner, VerilatorRunner)
    image = bench.builder.build(implementation)
    path = record_path(out, bench.setup, subject_of(implementation)).with_suffix(".trace")
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        raw = Path(scratch) / "trace"
        with bench.connect(image, bench.runner.start(image, trace=raw)) as target:
            step = next(WORKLOADS[implementation.operation](target).steps(TRACED_BYTES, 0))
            step.check(target.call(step.call).get())
        with raw.open() as lines:
            listing = "".join(_annotate(lines, _disassemble(bench, image)))
    heading = f"# {implementation} on {bench.platform.name}: {step.call}\n# cycle took pc\n"
    write_atomically(path, heading + listing)
    return path


def _disassemble(bench: Bench, image: Image) -> dict[int, str]:
    """The text of each instruction of the implementation, by address."""
    objdump = [bench.builder.toolchain.objdump, "-d", "--prefix-addresses", "-j", ".implementation"]
    text = subprocess.run([*objdump, image.elf], capture_output=True, text=True, check=True).stdout
    return {
        int(address, 16): f"{symbol:<32} {' '.join(instruction.partition('#')[0].split())}"
        for address, symbol, instruction in re.findall(r"(?m)^([0-9a-f]+) <(.*?)> (.*)$", text)
    }


def _annotate(lines: Iterable[str], instructions: dict[int, str]) -> Iterator[str]:
    start = None
    previous = 0
    for line in lines:
        cycle_text, pc_text = line.split()
        cycle, pc = int(cycle_text), int(pc_text, 16)
        if pc in instructions:
            start = previous if start is None else start
            yield f"{cycle - start:7} {cycle - previous:4} {pc:08x} {instructions[pc]}\n"
        previous = cycle
