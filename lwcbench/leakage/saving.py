"""Traces for other tools: a NumPy file with a record for each, and a CSV file of their cycles."""

import csv
import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.elf import Symbols
from lwcbench.leakage.experiments import Batch, Bytes
from lwcbench.support.files import write_atomically, writing


class TraceFile:
    """It gets its name only when it is whole."""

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
            if not self._offset:
                self._partial.parent.mkdir(parents=True, exist_ok=True)
                self._offset = np.lib.format.open_memmap(
                    self._partial, "w+", records.dtype, (self._traces,)
                ).offset
            with self._partial.open("r+b") as file:
                file.seek(self._offset + part.start * records.itemsize)
                file.write(records.tobytes())

    def finish(self, elf: Path, pcs: NDArray[np.uint32], tested: NDArray[np.bool_]) -> None:
        symbols, text = Symbols(elf), io.StringIO()
        table = csv.writer(text)
        table.writerow(("cycle", "place", "tested"))
        places = map(symbols.describe, pcs.tolist())
        table.writerows(zip(range(len(pcs)), places, map(int, tested), strict=True))
        write_atomically(Path(f"{self._stem}.csv"), text.getvalue())
        self._partial.replace(f"{self._stem}.npy")

    def close(self) -> None:
        self._partial.unlink(missing_ok=True)
