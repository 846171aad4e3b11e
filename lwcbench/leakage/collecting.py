"""Takes the traces of one function on all CPUs, and keeps only their sums."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Event, Lock
from typing import NamedTuple

import numpy as np

from lwcbench.bench import Bench
from lwcbench.building.elf import describe_address
from lwcbench.building.images import Image
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.leakage.experiments import Batch, Bytes, Experiment
from lwcbench.leakage.power import PowerLog, ProbedCore, Trace
from lwcbench.leakage.welch import Sums
from lwcbench.support.files import scratch_folder
from lwcbench.support.host_cpu import usable_cpus
from lwcbench.support.interrupts import Interrupted
from lwcbench.wire.target import Target

CYCLES_A_BATCH = 500_000
# Each holds all groups in proportion and divides LEAST_TRACES, so a longer run extends a shorter.
BATCH_SIZES = (6, 12, 24, 30, 60)
Keep = Callable[[range, Batch, Bytes], None]


class UnsteadyError(BenchError):
    """Two calls took different paths, so their traces cannot be laid over each other."""


class Simulator(NamedTuple):
    target: Target
    log: PowerLog


def start_simulators(
    stack: ExitStack, bench: Bench, core: ProbedCore, image: Image, entry: int
) -> list[Simulator]:
    """One for each CPU. They trace the function at `entry`, and end with `stack`."""
    folder = stack.enter_context(scratch_folder())
    logs = [PowerLog(folder / str(cpu)) for cpu in usable_cpus()]
    return [
        Simulator(stack.enter_context(bench.connect(image, core.start(image, log, entry))), log)
        for log in logs
    ]


class Collector:
    def __init__(
        self,
        elf: Path,
        experiment: Experiment,
        simulators: Sequence[Simulator],
        cancel: Callable[[], None],
    ) -> None:
        """`cancel` ends every wait for a simulator."""
        self._elf, self._experiment = elf, experiment
        self._simulators, self._cancel = simulators, cancel
        first = simulators[0]
        first.log.take_traces()  # those of earlier calls
        self.probes = first.log.probes
        (self.first_trace,), cycles = self._simulate(first, experiment.batch(0, range(1)))
        fitting = (size for size in BATCH_SIZES if size * cycles <= CYCLES_A_BATCH)
        self._batch_size = max(fitting, default=BATCH_SIZES[0])

    def new_sums(self) -> Sums:
        return Sums(self.first_trace["power"].shape)

    def collect(self, sums: Sums, run: int, traces: range, keep: Keep) -> None:
        """`keep` sees each batch, one at a time and in any order."""
        starts = iter(range(0, len(traces), self._batch_size))
        lock, ending = Lock(), Event()

        def work(simulator: Simulator) -> None:
            try:
                while not ending.is_set() and (start := next(starts, None)) is not None:
                    part = traces[start : start + self._batch_size]
                    batch = self._experiment.batch(run, part)
                    power = np.stack(list(map(self._power_of, self._simulate(simulator, batch)[0])))
                    with lock:
                        sums.add(batch.groups, power)
                        keep(part, batch, power)
            finally:
                ending.set()

        with ThreadPoolExecutor(len(self._simulators)) as pool:
            try:
                list(pool.map(work, self._simulators))
            except Interrupted:
                self._cancel()
                raise
            finally:
                ending.set()

    def _simulate(self, simulator: Simulator, batch: Batch) -> tuple[list[Trace], int]:
        outcome = self._experiment.run(simulator.target, batch)
        traces = simulator.log.take_traces()
        if bool(outcome.status) != bool(self._experiment.function.checks):
            raise WrongAnswerError("it accepted a forgery, or refused to encrypt")
        if len(traces) != len(batch.groups):
            raise BenchError(f"{len(batch.groups)} calls gave {len(traces)} traces")
        return traces, outcome.ticks

    def _power_of(self, trace: Trace) -> Bytes:
        pcs = self.first_trace["pc"]
        if not np.array_equal(trace["pc"], pcs):
            shared = min(len(trace), len(pcs))
            differing = np.flatnonzero(trace["pc"][:shared] != pcs[:shared])
            cycle = int(differing[0]) if len(differing) else shared
            where = describe_address(self._elf, int(pcs[cycle - 1]))
            raise UnsteadyError(f"its path depends on a secret or a mask, after {where}")
        return np.asarray(trace["power"])
