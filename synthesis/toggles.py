"""Counts how often the nets of a gate-level netlist change while it encrypts."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

from lwcbench.bench import Bench
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.measuring.workloads import workload_of
from lwcbench.runners.cores import Design
from lwcbench.runners.verilator import build_model
from lwcbench.wire.streams import ProcessStream
from lwcbench.wire.target import Outcome, Target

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
            with bench.connect(image, stream) as gates, bench.connect(image) as rtl:
                on_gates, on_rtl = (encrypt_once(t, implementation, length) for t in (gates, rtl))
            if on_gates != on_rtl:
                raise BenchError("the netlist differs from the RTL in its output or its cycles")
            nets = re.findall(r"(?m)^C '.*gates\.v.*' (\d+)$", file.read_text())
        counts.append(sum(map(int, nets)))
    return (counts[1] - counts[0]) / (LONG - SHORT)


def encrypt_once(
    target: Target, implementation: Implementation, length: int
) -> tuple[Outcome, bytes]:
    """With the tag. The whole run is counted, so only the call's cost may depend on `length`."""
    longest = next(workload_of(implementation.operation, target).steps(LONG, 0)).call
    outcome = target.call(replace(longest, input_length=length)).get()
    assert longest.out is not None
    return outcome, target.read(longest.out + length, target.info.tag_bytes).get()
