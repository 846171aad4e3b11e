"""Shares jobs among the stations, and stores each record as it arrives."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Semaphore

from lwcbench import store
from lwcbench.bench import Plan, subject_of
from lwcbench.campaigns.jobs import Failure, Job, Measured, Result, Skipped, describe_options
from lwcbench.campaigns.retries import with_retries
from lwcbench.campaigns.stations import Station
from lwcbench.errors import BenchError, BoardLostError, UnsuitedError
from lwcbench.implementations import Implementation
from lwcbench.measuring.conditions import clock_fault
from lwcbench.records import Record
from lwcbench.store.folders import can_merge, withdraw
from lwcbench.support.host_cpu import usable_cpus


def list_jobs(
    stations: Sequence[Station], implementations: Mapping[str, Sequence[Implementation]]
) -> list[Job]:
    """`implementations` are those to measure, by the name of the platform."""
    jobs = []
    for platform, runnable in implementations.items():
        sweep = next(list(s.benches) for s in stations if s.platform.name == platform)
        for options in sweep:
            words = [f"-p {platform}"] if len(implementations) > 1 else []
            words += describe_options(options, sweep)
            qualifier = f"({' '.join(words)})" if words else ""
            jobs += [Job(platform, options, each, qualifier) for each in runnable]
    return jobs


@dataclass
class Campaign:
    stations: Sequence[Station]
    plan: Plan
    out: Path
    fresh: bool
    """Measure even what the output folder already holds."""
    progress: Callable[[Job, float], None]
    note: Callable[[str], None]
    results: dict[Job, Result] = field(default_factory=dict)
    """Holds a job's result by the time that its progress is 1."""
    _stop: Event = field(default_factory=Event, init=False)
    _started: datetime = field(default_factory=lambda: datetime.now(UTC), init=False)

    def run(self, jobs: Sequence[Job]) -> dict[Job, Result]:
        """A result per job, in the order given. One failure does not stop the others."""
        cores = len(usable_cpus())
        simulating = Semaphore(cores)
        with ThreadPoolExecutor(cores * len(self.stations)) as pool:
            try:
                # A further round hands what a lost board left undone to those that remain.
                while workers := self._workers(jobs, cores):
                    futures = [pool.submit(self._work, *each, simulating) for each in workers]
                    for future in as_completed(futures):
                        future.result()
            except BaseException:
                self._cancel()
                raise
        return {job: self.results.get(job) or self._without_station(job) for job in jobs}

    def _workers(self, jobs: Sequence[Job], cores: int) -> list[tuple[Station, deque[Job]]]:
        """Stations of one platform take their jobs from one queue."""
        queues: dict[str, deque[Job]] = {}
        for job in jobs:
            if job not in self.results and not self._stop.is_set():
                queues.setdefault(job.platform, deque()).append(job)
        workers = [
            (station, queues[station.platform.name])
            for station in self.stations
            if station.platform.name in queues and not station.lost
            for _ in range(cores if station.runner.parallel else 1)
        ]
        # Whatever else ran on this computer would show in its timings.
        return [worker for worker in workers if worker[0].platform.kind.is_host][:1] or workers

    def _work(self, station: Station, queue: deque[Job], simulating: Semaphore) -> None:
        while True:
            with simulating if station.runner.parallel else nullcontext():
                if station.lost or self._stop.is_set():
                    return
                try:
                    job = queue.popleft()
                except IndexError:
                    return
                try:
                    self.results[job] = self._do(station, job)
                except BoardLostError as error:
                    station.lost = True
                    self.note(f"Giving up on {station.name}: {error}")
                except CancelledError:
                    return
                else:
                    self.progress(job, 1)

    def _do(self, station: Station, job: Job) -> Result:
        try:
            measured = self._bring_up_to_date(station, job)
        except (BenchError, OSError) as error:
            if self._stop.is_set():  # Ctrl-C also reaches the compilers and simulators.
                raise CancelledError from error
            if isinstance(error, BoardLostError):
                raise
            return self._give_up(station, job, error)
        try:
            return Measured(store.save(self.out, measured.record, self._started), measured.reused)
        except OSError as error:
            self._cancel()  # Later results would be lost in the same way.
            reason = f"measured, but cannot be stored in {self.out}: {error.strerror}"
            return Failure(reason, unsaved=measured.record)

    def _bring_up_to_date(self, station: Station, job: Job) -> Measured:
        """Measures only what the output folder lacks."""
        earlier = None if self.fresh else self._current_record(job)
        if not earlier:
            return Measured(self._measure(station, job, self.plan))
        if not (rest := self.plan.beyond(earlier)):
            return Measured(earlier, reused=True)
        if rest != self.plan and earlier.setup == station.benches[job.options].setup:
            record = self._measure(station, job, rest)
            if can_merge(earlier, record):
                retries = earlier.retries + record.retries
                return Measured(record.model_copy(update={"retries": retries}))
        return Measured(self._measure(station, job, self.plan))

    def _give_up(self, station: Station, job: Job, error: Exception) -> Result:
        """The row leaves the reports, unless it is current and only this plan does not fit."""
        unsuited = isinstance(error, UnsuitedError)
        if not (unsuited and self._intact_record(job)):
            with suppress(OSError):
                setup = station.benches[job.options].setup
                withdraw(self.out, setup, subject_of(job.implementation))
        return Skipped(str(error)) if unsuited else Failure(str(error))

    def _measure(self, station: Station, job: Job, plan: Plan) -> Record:
        attempts = 0

        def attempt() -> Record:
            nonlocal attempts
            attempts += 1
            bench = station.benches[job.options]
            return bench.measure(job.implementation, plan, lambda done: self.progress(job, done))

        if not station.platform.is_board:
            return attempt()  # A simulator would only repeat itself.
        record = with_retries(
            attempt, lambda text: self.note(f"{job} on {station.name}: {text}"), self._stop
        )
        if fault := clock_fault(station.platform, record.clock_hz):
            self.note(f"warning: {job} on {station.name}: {fault}")
        return record.model_copy(update={"retries": attempts - 1})

    def _current_record(self, job: Job) -> Record | None:
        for station in self.stations:
            if station.platform.name == job.platform:
                bench = station.benches[job.options]
                record = store.find(self.out, bench.setup, subject_of(job.implementation))
                if record and bench.is_current(record, job.implementation):
                    return bench.refresh(record, job.implementation)
        return None

    def _intact_record(self, job: Job) -> Record | None:
        """The current one, and None too if the job's code no longer builds."""
        try:
            return self._current_record(job)
        except (BenchError, OSError):
            return None

    def _without_station(self, job: Job) -> Result:
        """A job that no station took still has its record, if an earlier run finished it."""
        record = None if self.fresh else self._intact_record(job)
        if record and self.plan.beyond(record) is None:
            return Measured(record, reused=True)
        if self._stop.is_set():
            return Failure("not measured: the output folder takes no more records")
        return Failure(f"not measured: no working {job.platform} is left")

    def _cancel(self) -> None:
        self._stop.set()
        for station in self.stations:
            for bench in station.benches.values():
                bench.cancel()
