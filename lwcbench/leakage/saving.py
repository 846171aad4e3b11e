"""Traces for other tools: a NumPy file with a record for each, and lists of cycles and probes."""

import csv
import io
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.elf import Symbols
from lwcbench.errors import BenchError
from lwcbench.leakage.experiments import Batch, Bytes
from lwcbench.leakage.power import COMMON_PROBES
from lwcbench.support.files import write_atomically, writing


class SavedTraces(NamedTuple):
    traces: NDArray[np.void]
    """For each trace its `group`, `key` and `message`, and its `power` by cycle and probe."""
    places: list[str]
    """Of each cycle's instruction."""
    tested: NDArray[np.bool_]
    probes: tuple[str, ...]


def load_traces(path: str | Path) -> SavedTraces:
    """`path` is the .npy file. One that has only the common probes needs no list of them."""
    traces = np.load(path, mmap_mode="r")
    with Path(path).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        cycles = list(csv.DictReader(file))
    probes: tuple[str, ...] = COMMON_PROBES
    if traces["power"].shape[-1] != len(COMMON_PROBES):
        probes = tuple(Path(path).with_suffix(".probes").read_text(encoding="utf-8").splitlines())
    tested = np.array([cycle["tested"] == "1" for cycle in cycles])
    return SavedTraces(traces, [cycle["place"] for cycle in cycles], tested, probes)


class TraceFile:
    """It gets its name only when it is whole. The caller keeps other runs out of the folder."""

    def __init__(self, stem: Path, traces: int) -> None:
        self._stem, self._traces = stem, traces
        self._partial = Path(f"{stem}.partial")
        self._offset = 0

    def write(self, part: range, batch: Batch, power: Bytes) -> None:
        fields = {"group": batch.groups, "key": batch.keys, "message": batch.messages}
        fields["power"] = power
        records = np.empty(len(part), [(name, "u1", of.shape[1:]) for name, of in fields.items()])
        for name, values in fields.items():
            records[name] = values
        with writing(self._partial):
            self._offset = self._offset or self._create(records.dtype)
            with self._partial.open("r+b") as file:
                file.seek(self._offset + part.start * records.itemsize)
                file.write(records.tobytes())

    def finish(
        self, elf: Path, pcs: NDArray[np.uint32], tested: NDArray[np.bool_], probes: Sequence[str]
    ) -> None:
        symbols, text = Symbols(elf), io.StringIO()
        table = csv.writer(text)
        table.writerow(("cycle", "place", "tested"))
        places = map(symbols.describe, pcs.tolist())
        table.writerows(zip(range(len(pcs)), places, map(int, tested), strict=True))
        write_atomically(Path(f"{self._stem}.csv"), text.getvalue())
        write_atomically(Path(f"{self._stem}.probes"), "".join(f"{each}\n" for each in probes))
        self._partial.replace(f"{self._stem}.npy")

    def close(self) -> None:
        self._partial.unlink(missing_ok=True)

    def _create(self, record: np.dtype[np.void]) -> int:
        """Returns where the first record goes."""
        folder = self._partial.parent
        folder.mkdir(parents=True, exist_ok=True)
        needed, free = self._traces * record.itemsize, shutil.disk_usage(folder).free
        if needed > free:
            raise BenchError(
                f"{self._traces:,} traces take {needed // 10**6:,} MB, "
                f"and {folder} has {free // 10**6:,} MB free"
            )
        return int(np.lib.format.open_memmap(self._partial, "w+", record, (self._traces,)).offset)
