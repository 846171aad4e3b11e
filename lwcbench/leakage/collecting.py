"""Takes the traces of one function on all cores, and keeps only their sums."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from lwcbench.bench import Bench
from lwcbench.building.elf import describe_address
from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.leakage.experiments import Batch, Bytes, Experiment
from lwcbench.leakage.power import PROBES, ProbedCore, take_traces
from lwcbench.leakage.subjects import Subject
from lwcbench.leakage.welch import Sums
from lwcbench.support.files import scratch_folder
from lwcbench.support.host_cpu import usable_cpus
from lwcbench.wire.target import Target

CYCLES_A_BATCH = 500_000
# Each holds all groups in proportion and divides LEAST_TRACES, so a longer run extends a shorter.
BATCH_SIZES = (6, 12, 24, 30, 60)
Keep = Callable[[range, Batch, Bytes], None]


class UnsteadyError(BenchError):
    """Two calls took different paths, so their traces cannot be laid over each other."""


class Collector:
    def __init__(self, subject: Subject, experiment: Experiment) -> None:
        self._subject, self._experiment = subject, experiment
        self._idle: SimpleQueue[tuple[Target, Path]] = SimpleQueue()
        self._lock = Lock()
        self._workers = len(usable_cpus())
        self._batch_size = 1
        self.pcs: NDArray[np.uint32] = np.zeros(0, np.uint32)
        """Of each cycle, in every trace."""

    @contextmanager
    def running(self, bench: Bench, core: ProbedCore) -> Iterator["Collector"]:
        image, entry = self._subject.image, self._subject.entry_of(self._experiment.function)
        with ExitStack() as stack:
            folder = stack.enter_context(scratch_folder())
            for log in (folder / str(number) for number in range(self._workers)):
                target = stack.enter_context(bench.connect(image, core.start(image, log, entry)))
                self._idle.put((target, log))
            (trace,), cycles = self._simulate(self._experiment.batch(0, range(1)))
            self.pcs = trace["pc"]
            fitting = (size for size in BATCH_SIZES if size * cycles <= CYCLES_A_BATCH)
            self._batch_size = max(fitting, default=BATCH_SIZES[0])
            yield self

    def new_sums(self) -> Sums:
        return Sums((len(self.pcs), len(PROBES)))

    def collect(self, sums: Sums, run: int, traces: range, keep: Keep) -> None:
        """`keep` sees each batch, one at a time and in any order."""
        starts = iter(range(0, len(traces), self._batch_size))

        def work() -> None:
            for start in starts:
                part = traces[start : start + self._batch_size]
                batch = self._experiment.batch(run, part)
                power = np.stack([self._power_of(each) for each in self._simulate(batch)[0]])
                with self._lock:
                    sums.add(batch.groups, power)
                    keep(part, batch, power)

        def stop(_: object = None) -> None:
            for _ in starts:
                pass

        with ThreadPoolExecutor(self._workers) as pool:
            try:
                workers = [pool.submit(work) for _ in range(self._workers)]
                for worker in workers:
                    worker.add_done_callback(stop)
                for worker in workers:
                    worker.result()
            finally:
                stop()

    def _simulate(self, batch: Batch) -> tuple[list[NDArray[np.void]], int]:
        target, log = self._idle.get()
        try:
            outcome = self._experiment.run(target, batch)
            traces = take_traces(log)
        finally:
            self._idle.put((target, log))
        if bool(outcome.status) != bool(self._experiment.function.checks):
            raise WrongAnswerError("it accepted a forgery, or refused to encrypt")
        if len(traces) != len(batch.groups):
            raise BenchError(f"{len(batch.groups)} calls gave {len(traces)} traces")
        return traces, outcome.ticks

    def _power_of(self, trace: NDArray[np.void]) -> Bytes:
        if not np.array_equal(trace["pc"], self.pcs):
            shared = min(len(trace), len(self.pcs))
            differing = np.flatnonzero(trace["pc"][:shared] != self.pcs[:shared])
            cycle = int(differing[0]) if len(differing) else shared
            where = describe_address(self._subject.image.elf, int(self.pcs[cycle - 1]))
            raise UnsteadyError(f"its path depends on a secret or a mask, after {where}")
        return np.asarray(trace["power"])
