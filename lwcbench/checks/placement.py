"""Chooses the platforms on which a directory is checked, and opens each once."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from threading import RLock

from lwcbench.bench import Bench
from lwcbench.boards.access import BoardAccess
from lwcbench.building.toolchain import BuildOptions
from lwcbench.checks.examination import Benches
from lwcbench.implementations import Implementation
from lwcbench.platforms import (
    Kind,
    Platform,
    all_platforms,
    custom_features,
    emulator_of,
    reference_platform,
)
from lwcbench.runners import make_runner

_platforms = cache(all_platforms)


def default_groups(implementation: Implementation) -> list[list[Platform]]:
    """In the order in which to try them. NEON code is another program on each of its group.

    After the ranked ones comes any simulator that has the features which it requires.
    """
    ranked = [
        each
        for each in _platforms()
        if each.test_rank is not None
        and (implementation.manifest.requires or not custom_features(each.features))
    ]
    if not implementation.manifest.requires:
        return _by_rank(ranked)
    others = [each for each in _platforms() if each.kind.repeats_exactly and each not in ranked]
    # If none will do, those that come closest give the most telling reason.
    least = min(len(implementation.lacks_on(each)) for each in ranked + others)
    ranked, others = (
        [each for each in group if len(implementation.lacks_on(each)) == least]
        for group in (ranked, others)
    )
    return [*_by_rank(ranked), *([each] for each in others)]


def _by_rank(platforms: Sequence[Platform]) -> list[list[Platform]]:
    ranks = sorted({each.test_rank or 0 for each in platforms})
    return [[each for each in platforms if each.test_rank == rank] for rank in ranks]


class OpenBenches:
    def __init__(
        self, options: BuildOptions, timeout: float, access: BoardAccess | None = None
    ) -> None:
        self._options, self._timeout, self._access = options, timeout, access
        self._benches: dict[tuple[str, BuildOptions], Bench] = {}
        self._lock, self._stack = RLock(), ExitStack()

    def benches(self, platform: Platform, implementation: Implementation) -> Benches:
        # A board is there to be tried itself.
        emulator = emulator_of(platform) if platform.kind is Kind.RTL_CYCLES else None
        answers = emulator if emulator and not implementation.lacks_on(emulator) else platform
        return Benches(
            target=self._bench(platform, self._options),
            answers=self._bench(answers, self._options),
            reference=self._bench(reference_platform(), BuildOptions()),
        )

    def cancel(self) -> None:
        for bench in list(self._benches.values()):
            bench.cancel()

    def close(self) -> None:
        self._stack.close()

    def _bench(self, platform: Platform, options: BuildOptions) -> Bench:
        with self._lock:
            key = (str(platform.folder), options)
            if key not in self._benches:
                runner = make_runner(platform, self._access)
                self._stack.callback(runner.close)
                bench = Bench(platform, options, self._timeout, runner)
                runner.prepare()
                self._benches[key] = bench
            return self._benches[key]
