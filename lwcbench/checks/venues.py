"""Chooses the platforms on which a directory is checked, and opens each once."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from threading import RLock

from lwcbench.bench import Bench
from lwcbench.boards.access import BoardAccess
from lwcbench.building.toolchain import BuildOptions
from lwcbench.checks.examination import Benches
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform, VerilatorConfig, find_platform
from lwcbench.runners import make_runner

EMULATOR = "qemu-rv32"
# A directory runs on the first group that suits it. NEON code is another program on each.
STOCK = (("ibex",), ("qemu-aarch64", "qemu-arm"), ("host",))
ACCELERATED = (("ibex-ise",), ("cv32e40p-asconp",))

_named = cache(find_platform)


def default_groups(implementation: Implementation) -> Iterator[Sequence[Platform]]:
    for names in STOCK + (ACCELERATED if implementation.manifest.requires else ()):
        yield [_named(name) for name in names]


class Venues:
    def __init__(
        self, options: BuildOptions, timeout: float, access: BoardAccess | None = None
    ) -> None:
        self._options, self._timeout, self._access = options, timeout, access
        self._benches: dict[tuple[str, BuildOptions], Bench] = {}
        self._lock, self._stack = RLock(), ExitStack()

    def benches(self, platform: Platform, implementation: Implementation) -> Benches:
        emulator = _named(EMULATOR)
        # The emulator stands in for the RTL only where it would run the same code.
        stands_in = (
            isinstance(platform.runner, VerilatorConfig)
            and platform.toolchain.march == emulator.toolchain.march
            and not implementation.lacks_on(emulator)
        )
        return Benches(
            target=self._bench(platform, self._options),
            answers=self._bench(emulator if stands_in else platform, self._options),
            reference=self._bench(emulator, BuildOptions()),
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
