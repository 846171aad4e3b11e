"""What the test found in one function, and how that is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.breakdown.tracing import IMPLEMENTATION_SECTION
from lwcbench.building.disassembler import list_instructions
from lwcbench.building.elf import Symbols
from lwcbench.support.columns import aligned

SHOWN = 8


@dataclass(frozen=True)
class Leak:
    """The worst sample of one instruction."""

    place: str
    instruction: str
    cycle: int
    probe: str
    t: float


@dataclass(frozen=True)
class Finding:
    function: str
    core: str
    traces: int
    tests: int
    threshold: float
    peaks: NDArray[np.float32]
    """The largest |t| of each cycle; NaN where the cycle is left out."""
    leaks: tuple[Leak, ...]
    """Those that a second run confirmed, the worst first."""

    @property
    def largest(self) -> float:
        return float(np.nanmax(self.peaks))

    def lines(self) -> Iterator[str]:
        verdict = "LEAKS" if self.leaks else "no leak found"
        yield f"{self.function}: {verdict} in {self.traces:,} traces on {self.core}"
        left_out = int(np.isnan(self.peaks).sum())
        yield (
            f"  {len(self.peaks):,} cycles, {left_out:,} left out; {self.tests:,} tests; "
            f"largest |t| {self.largest:.1f}, threshold {self.threshold:.1f}"
        )
        if self.leaks:
            rows = [
                (f"{leak.t:.1f}", leak.probe, leak.cycle, leak.place, leak.instruction)
                for leak in self.leaks[:SHOWN]
            ]
            table = aligned([("t", "probe", "cycle", "at", "instruction"), *rows], (0, 2), gap=2)
            yield from (f"  {line}" for line in table)
            if len(self.leaks) > SHOWN:
                yield f"  and {len(self.leaks) - SHOWN:,} more instructions"
        elif self.largest > self.threshold:
            yield "  a second run did not confirm what passed the threshold; try more --traces"


def locate(
    elf: Path, objdump: str, pcs: NDArray[np.uint32], probes: Sequence[str], t: NDArray[np.float32]
) -> tuple[Leak, ...]:
    """`t` is by fixed input, cycle and probe, and 0 where nothing leaks."""
    symbols = Symbols(elf)
    listing = list_instructions(elf, objdump, IMPLEMENTATION_SECTION)
    texts = {each.address: each.text for each in listing}
    peaks = np.abs(t).max(axis=(0, 2))
    worst: dict[int, Leak] = {}
    for cycle in np.argsort(-peaks, kind="stable")[: np.count_nonzero(peaks)].tolist():
        if (pc := int(pcs[cycle])) not in worst:
            group, probe = divmod(int(np.abs(t[:, cycle]).argmax()), len(probes))
            value = float(t[group, cycle, probe])
            worst[pc] = Leak(symbols.describe(pc), texts.get(pc, ""), cycle, probes[probe], value)
    return tuple(worst.values())
