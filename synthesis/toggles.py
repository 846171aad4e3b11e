"""Counts how often the nets of a gate-level netlist change while it encrypts."""

import re
import tempfile
from pathlib import Path

from lwcbench.bench import Bench
from lwcbench.building.images import Image
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.measuring.workloads import WORKLOADS
from lwcbench.runners.cores import Design
from lwcbench.runners.verilator import build_model
from lwcbench.wire.streams import ProcessStream, Stream

SHORT, LONG = 64, 320


def toggles_per_byte(bench: Bench, implementation: Implementation, netlist: Path) -> float:
    """The slope between two runs that differ only in the length of the message."""
    # The parameter is already fixed in the netlist, but the harness still names it.
    text = netlist.read_bytes().replace(b"module core(", b"module core #(BootAddress = 0) (", 1)
    design = Design({"gates.v": text}, ["gates.v"], [])
    model = build_model(design, ["-Wno-UNOPTFLAT"], count_toggles=True)
    image = bench.builder.build(implementation)
    counts = []
    for length in (SHORT, LONG):
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch) / "toggles"
            stream = ProcessStream(["env", f"TOGGLE_FILE={file}", model, image.binary])
            stream.exit_grace_seconds = 60  # to write the counts
            on_netlist = _encrypt(bench, implementation, image, length, stream)
            if on_netlist != _encrypt(bench, implementation, image, length):
                raise BenchError("the netlist differs from the RTL in its output or its cycles")
            nets = re.findall(r"(?m)^C '.*gates\.v.*' (\d+)$", file.read_text())
        counts.append(sum(map(int, nets)))
    return (counts[1] - counts[0]) / (LONG - SHORT)


def _encrypt(
    bench: Bench,
    implementation: Implementation,
    image: Image,
    length: int,
    stream: Stream | None = None,
) -> tuple[int, bytes]:
    """The cycles that it took, and the tag."""
    with bench.connect(image, stream) as target:
        step = next(WORKLOADS[implementation.operation](target).steps(length, 0))
        outcome = target.call(step.call).get()
        step.check(outcome)
        assert step.call.out is not None
        return outcome.ticks, target.read(step.call.out + length, target.info.tag_bytes).get()
