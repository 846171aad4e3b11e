"""The simulator with probes, and the traces that it writes. sim/power_log.cpp has the format."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.images import Image
from lwcbench.errors import BenchError
from lwcbench.platforms import Platform, VerilatorConfig
from lwcbench.runners.cores import load_design
from lwcbench.runners.verilator import build_model
from lwcbench.support.paths import data_root
from lwcbench.wire.streams import ProcessStream, Stream

PROBES = (
    *("register", "write bus", "port A", "port B", "operand A", "operand B", "ALU result"),
    *("address bus", "store bus", "load bus", "intermediate", "load buffer"),
)
PROBES_FILE, LOGGER = "probes.sv", "sim/power_log.cpp"
CYCLE = np.dtype([("pc", "<u4"), ("power", "u1", len(PROBES))])
FIRST_CYCLE = 1
MOST_CYCLES = 1 << 17


@dataclass(frozen=True)
class ProbedCore:
    simulator: Path
    wait_states: int

    @classmethod
    def build(cls, platform: Platform) -> "ProbedCore":
        config = platform.runner
        if not isinstance(config, VerilatorConfig):
            raise BenchError(f"leakage needs a core's RTL, which {platform.name} is not; try ibex")
        probes = (platform.folder / config.wrapper).with_name(PROBES_FILE)
        if not probes.is_file():
            raise BenchError(f"{platform.name} has no {PROBES_FILE} beside its wrapper; try ibex")
        design = load_design(config, platform.folder)
        files = {PROBES_FILE: probes.read_bytes(), LOGGER: (data_root() / LOGGER).read_bytes()}
        probed = replace(design, files=design.files | files, sources=[*design.sources, PROBES_FILE])
        return cls(build_model(probed, config.flags, extra_units=[LOGGER]), config.wait_states)

    def start(self, image: Image, log: Path, entry: int = 0) -> Stream:
        """Each call of the function at `entry` adds a trace to the file `log`."""
        settings = (f"POWER_FILE={log}", f"POWER_ENTRY={entry}", f"POWER_CYCLES={MOST_CYCLES}")
        waits = ("--wait-states", str(self.wait_states))
        return ProcessStream(["env", *settings, self.simulator, image.binary, *waits])


def take_traces(log: Path) -> list[NDArray[np.void]]:
    """Empties the file."""
    cycles = np.fromfile(log, dtype=CYCLE)
    log.unlink()
    starts = np.flatnonzero(cycles["pc"] & FIRST_CYCLE)
    cycles["pc"][starts] ^= FIRST_CYCLE
    return np.split(cycles, starts[1:])
