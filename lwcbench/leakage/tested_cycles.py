"""Which cycles of a trace are tested, and how many a pass needs."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.elf import Symbols, symbol_addresses
from lwcbench.errors import BenchError, suggest
from lwcbench.leakage.power import MOST_CYCLES, RETIRING, Trace

RELEASED, GUARDED = ".released", ".guarded"
LEAST_FRACTION = 0.1


def tested_cycles(elf: Path, trace: Trace, skipped: Sequence[str]) -> NDArray[np.bool_]:
    """All but those from a label RELEASED to a label GUARDED, and those in skipped symbols."""
    tested = _outside_released(elf, trace) & ~np.isin(trace["pc"], _skipped(elf, trace, skipped))
    if not tested.any():
        raise BenchError("every cycle is left out, so nothing was tested")
    return np.asarray(tested)


def require_enough(t: NDArray[np.float32]) -> None:
    """`t` is by fixed input, cycle and probe, and NaN where a sample is left out or constant."""
    telling, cycles = np.count_nonzero(~np.isnan(t).all(axis=(0, 2))), t.shape[1]
    if telling < LEAST_FRACTION * cycles:
        raise BenchError(
            f"next to nothing was tested: {cycles - telling:,} of its {cycles:,} cycles are left "
            f"out or the same in all traces, and a pass needs {LEAST_FRACTION:.0%} of them tested. "
            "Leave out less, or take a shorter --message and --ad"
        )


def _outside_released(elf: Path, trace: Trace) -> NDArray[np.bool_]:
    labels = {
        address: name
        for name, address in symbol_addresses(elf)
        if name.startswith((RELEASED, GUARDED))
    }
    outside, last_label = [], GUARDED
    for pc, stay in groupby(trace[["pc", "flags"]].tolist(), key=lambda cycle: cycle[0]):
        retiring = [flags & RETIRING for _, flags in stay]
        # The instruction after a taken jump reaches the decoder too, but does not run.
        if any(retiring):
            last_label = labels.get(pc, last_label)
        outside += [last_label.startswith(GUARDED)] * len(retiring)
    if last_label.startswith(RELEASED) and len(trace) < MOST_CYCLES:
        raise BenchError(f"the stretch from {last_label} never reaches a label {GUARDED}")
    return np.array(outside)


def _skipped(elf: Path, trace: Trace, patterns: Sequence[str]) -> list[int]:
    names, symbols = [name for name, _ in symbol_addresses(elf)], Symbols(elf)
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in names):
            raise BenchError(f"--skip: there is no symbol '{pattern}'.{suggest(pattern, names)}")
    return [
        pc
        for pc in np.unique(trace["pc"]).tolist()
        if (symbol := symbols.at_or_before(pc))
        and any(fnmatchcase(symbol.name, pattern) for pattern in patterns)
    ]
