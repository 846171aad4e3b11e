"""The simulator with probes, and the traces that it writes. sim/power_log.cpp has the format."""

from dataclasses import dataclass, replace
from functools import cached_property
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

COMMON_PROBES = (
    *("register", "write bus", "port A", "port B", "operand A", "operand B", "ALU result"),
    *("address bus", "store bus", "load bus", "intermediate", "load buffer"),
)
PROBES_FILE, LOGGER = "probes.sv", "sim/power_log.cpp"
FIRST, RETIRING = 1, 2
MOST_CYCLES = 1 << 17
Trace = NDArray[np.void]
"""For each cycle, its `pc`, its `flags`, and the `power` of each probe."""


@dataclass(frozen=True)
class PowerLog:
    """The files of one running simulator."""

    cycles: Path

    @property
    def names(self) -> Path:
        return self.cycles.with_suffix(".names")

    @cached_property
    def probes(self) -> tuple[str, ...]:
        added = self.names.read_text(encoding="utf-8") if self.names.exists() else ""
        return (*COMMON_PROBES, *added.splitlines())

    def take_traces(self) -> list[Trace]:
        """One for each call since the last time."""
        if not self.cycles.exists():
            return []
        record = np.dtype([("pc", "<u4"), ("flags", "u1"), ("power", "u1", len(self.probes))])
        cycles = np.fromfile(self.cycles, dtype=record)
        self.cycles.unlink()
        return np.split(cycles, np.flatnonzero(cycles["flags"] & FIRST)[1:])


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
        if platform.cache:
            raise BenchError(
                f"leakage needs all calls to take the same cycles, and {platform.name} has a cache"
            )
        design = load_design(config, platform.folder)
        files = {PROBES_FILE: probes.read_bytes(), LOGGER: (data_root() / LOGGER).read_bytes()}
        probed = replace(design, files=design.files | files, sources=[*design.sources, PROBES_FILE])
        return cls(build_model(probed, config.flags, extra_units=[LOGGER]), config.wait_states)

    def start(self, image: Image, log: PowerLog, entry: int = 0) -> Stream:
        """Each call of the function at `entry` adds a trace to the log."""
        environment = {
            "POWER_FILE": str(log.cycles),
            "POWER_NAMES": str(log.names),
            "POWER_ENTRY": str(entry),
            "POWER_CYCLES": str(MOST_CYCLES),
        }
        waits = ("--wait-states", str(self.wait_states))
        stream = ProcessStream([self.simulator, image.binary, *waits], environment=environment)
        stream.exit_grace_seconds = 0.02  # It has nothing to save, and there is one for each CPU.
        return stream
