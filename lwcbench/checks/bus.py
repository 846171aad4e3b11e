"""What a call did on an RTL core, cycle by cycle. sim/bus_log.h writes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.bench import Bench
from lwcbench.breakdown.tracing import IMPLEMENTATION_SECTION
from lwcbench.building.elf import Symbols, section_range, symbol_addresses
from lwcbench.building.images import HEAP_SERVICES, Image
from lwcbench.checks.trials import Trial
from lwcbench.checks.under_test import ImageUnderTest
from lwcbench.errors import TargetError, UnsuitedError
from lwcbench.models.log import BYTE_ENABLES, CYCLE, MOST_CYCLES, RETIRING
from lwcbench.support.files import scratch_folder
from lwcbench.wire.target import Target

Words = NDArray[np.uint32]
REGISTERS = 32  # in the log, however many the core has
NOT_WATCHABLE = "the wrapper does not define CORE_REGISTER, so `test` cannot watch the bus"


@dataclass(frozen=True)
class Watched:
    trial: Trial
    before: list[int]
    after: list[int]
    """The registers."""
    cycles: NDArray[np.void]

    @cached_property
    def accesses(self) -> NDArray[np.void]:
        """One for each byte that was loaded or stored: `address` and `stored` are the byte's."""
        words = self.cycles[self.cycles["flags"] & BYTE_ENABLES != 0]
        index, lane = np.nonzero(words["flags"][:, None] >> np.arange(4, dtype="u4") & 1)
        accesses: NDArray[np.void] = words[index]
        accesses["address"] += lane.astype("u4")
        accesses["stored"] = accesses["stored"] >> 8 * lane & 0xFF
        return accesses


class Bus:
    """An image on an RTL core, with its memory map."""

    shows_cycles = True

    def __init__(self, bench: Bench, image: Image, log: Path) -> None:
        self._bench, self._image, self._log = bench, image, log
        if not (architecture := image.architecture):
            raise UnsuitedError(f"the architecture of {bench.platform.name} is not described")
        self.architecture, self.convention = architecture, architecture.convention
        self.subject = ImageUnderTest(self._connect)
        self.symbols = Symbols(image.elf)
        self.code, self.constants, self.stack, *self.variables = (
            section_range(image.elf, name)
            for name in (IMPLEMENTATION_SECTION, ".constants", ".stack", ".variables", ".bss")
        )
        named = dict(symbol_addresses(image.elf))
        self.arena = range(named["hal_arena_start"], named["hal_arena_end"])
        self.uses_heap = image.calls_any(HEAP_SERVICES)
        self.executed: set[int] = set()
        self.cycles_spent = 0

    @classmethod
    @contextmanager
    def open(cls, bench: Bench, image: Image) -> Iterator["Bus"]:
        with scratch_folder() as scratch:
            bus = cls(bench, image, scratch / "bus")
            try:
                yield bus
            finally:
                bus.subject.close()

    @property
    def shows_alignment(self) -> bool:
        return True

    def watch(self, trial: Trial) -> Watched:
        call = self._observe(trial)
        cycles = call.cycles
        if len(cycles) >= MOST_CYCLES:
            raise UnsuitedError(f"a call takes over {MOST_CYCLES} cycles, too many to watch")
        self.cycles_spent += len(cycles)
        self.executed.update(np.unique(cycles["pc"][cycles["flags"] & RETIRING != 0]).tolist())
        return call

    def _observe(self, trial: Trial) -> Watched:
        self._log.unlink(missing_ok=True)
        crash = None
        try:
            next(self.subject.run([trial]))
        except TargetError as error:
            crash = error
        if not self._log.exists():
            raise crash or UnsuitedError("the core's `pc` and registers show no call and return")
        words = np.fromfile(self._log, dtype="u4")
        before, after = words[: 2 * REGISTERS].reshape(2, REGISTERS).tolist()
        # A lost register crashes the firmware after the return, and is the better explanation.
        if crash and all(before[number] == after[number] for number in self.convention.restored):
            raise crash
        return Watched(trial, before, after, words[2 * REGISTERS :].view(CYCLE))

    def near(self, cycle: np.void) -> str:
        """In a longer pipeline the pc has moved on by the time of an access."""
        return f"near pc {self.symbols.describe(int(cycle['pc']))}"

    @contextmanager
    def _connect(self) -> Iterator[Target]:
        stream = self._bench.runner.watch(self._image, self.code, self._log)
        with self._bench.connect(self._image, stream) as target:
            yield target


def can_watch(bench: Bench) -> bool:
    return bench.runner.can_watch()


def within(addresses: Words, *ranges: range) -> NDArray[np.bool_]:
    inside = np.zeros(len(addresses), dtype=bool)
    for each in ranges:
        inside |= (addresses >= each.start) & (addresses < each.stop)
    return inside
