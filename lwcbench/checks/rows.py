"""Checks many directories side by side. Each gets a row for each platform that it ran on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from lwcbench.checks.examination import Scope, examine
from lwcbench.checks.placement import OpenBenches, default_groups
from lwcbench.checks.verdicts import Status, Verdicts
from lwcbench.errors import BenchError, UnsuitedError
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform
from lwcbench.support.host_cpu import usable_cpus


@dataclass(frozen=True)
class Row:
    implementation: Implementation
    platform: str
    verdicts: Verdicts = field(default_factory=dict)
    skipped: str = ""
    """Why it cannot run there."""
    error: str = ""
    """Why it could not be built or started."""

    @property
    def failed(self) -> bool:
        return bool(self.error) or any(v.status is Status.FAILED for v in self.verdicts.values())


def check_all(
    implementations: Sequence[Implementation],
    platforms: Sequence[Platform],
    open_benches: OpenBenches,
    scope: Scope,
    done: Callable[[Implementation], None],
) -> list[Row]:
    """With no platforms, each directory runs on its own instruction set."""

    def check(implementation: Implementation) -> list[Row]:
        if implementation.defect:
            done(implementation)
            names = [each.name for each in platforms] or ["any platform"]
            return [Row(implementation, name, error=implementation.defect) for name in names]
        groups = [platforms] if platforms else default_groups(implementation)
        rows = _first_that_runs(_check_on(implementation, g, open_benches, scope) for g in groups)
        done(implementation)
        return rows

    workers = 1 if any(each.is_board for each in platforms) else len(usable_cpus())
    with ThreadPoolExecutor(workers) as pool:
        try:
            return [row for rows in pool.map(check, implementations) for row in rows]
        except BaseException:
            open_benches.cancel()
            pool.shutdown(cancel_futures=True)
            raise


def _first_that_runs(attempts: Iterable[Iterable[Row]]) -> list[Row]:
    """If none does, the first, whose reason is the most telling."""
    skipped: list[Row] = []
    for rows in map(list, attempts):
        if not all(row.skipped for row in rows):
            return rows
        skipped = skipped or rows
    return skipped


def _check_on(
    implementation: Implementation,
    platforms: Sequence[Platform],
    open_benches: OpenBenches,
    scope: Scope,
) -> Iterator[Row]:
    for platform in platforms:
        if lacking := implementation.lacks_on(platform):
            reason = f"{platform.name} lacks {' and '.join(lacking)}"
            yield Row(implementation, platform.name, skipped=reason)
            continue
        # A missing tool is no fault of this directory, and ends the run.
        benches = open_benches.benches(platform, implementation)
        try:
            yield Row(implementation, platform.name, examine(implementation, benches, scope))
        except UnsuitedError as error:
            yield Row(implementation, platform.name, skipped=str(error))
        except BenchError as error:
            yield Row(implementation, platform.name, error=str(error))
