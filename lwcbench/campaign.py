"""Measures many implementations on all cores, and stores each record as it arrives."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lwcbench import store
from lwcbench.bench import Bench, Plan, subject_of
from lwcbench.errors import BenchError
from lwcbench.files import digest, read_folder
from lwcbench.implementations import Implementation
from lwcbench.records import Record


@dataclass(frozen=True)
class Failure:
    implementation: Implementation
    reason: str


def run_campaign(
    bench: Bench,
    implementations: Sequence[Implementation],
    plan: Plan,
    out: Path,
    progress: Callable[[Implementation, float], None],
) -> list[Record | Failure]:
    """A result per implementation, in the order given. One failure does not stop the others."""

    def run_one(implementation: Implementation) -> Record | Failure:
        try:
            record = bench.measure(implementation, plan, lambda f: progress(implementation, f))
            store.save(out, record)
        except (BenchError, OSError) as error:
            with suppress(OSError):
                sources = digest(read_folder(implementation.folder))
                store.withdraw(out, bench.setup, subject_of(implementation), sources)
            return Failure(implementation, str(error))
        finally:
            progress(implementation, 1)
        return record

    with ThreadPoolExecutor(_usable_cores()) as pool:
        try:
            return list(pool.map(run_one, implementations))
        except BaseException:
            bench.cancel()
            pool.shutdown(cancel_futures=True)
            raise


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
