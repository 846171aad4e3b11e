"""What `make synthesis` stores, and its Markdown."""

from itertools import groupby

from lwcbench.reports.markdown import grid
from lwcbench.support.files import StrictModel
from publish.tables import StoredTable


class CoreFigures(StrictModel):
    label: str
    gate_equivalents: float
    luts: int
    flip_flops: int
    depth: int
    rounds_depth: int | None
    aead: str
    aead_cycles_per_byte: float
    toggles_per_byte: float
    hash: str
    hash_cycles_per_byte: float


class CoreTable(StoredTable):
    file_name = "synthesis.json"
    command = "make synthesis"

    rows: tuple[CoreFigures, ...]

    def markdown(self) -> str:
        """A table for each run of rows with the same primitives. Its first is the baseline."""
        families = groupby(self.rows, key=lambda row: (row.aead, row.hash))
        return "\n\n".join(_family(list(rows)) for _, rows in families)


def _family(rows: list[CoreFigures]) -> str:
    stock = rows[0]
    headings = ["core", "gate equivalents", "LUTs", "flip-flops", "depth (rounds alone)"]
    headings += [f"{stock.aead} c/B", "toggles/B", f"{stock.hash} c/B"]
    return grid(headings, (_cells(row, stock) for row in rows))


def _cells(row: CoreFigures, stock: CoreFigures) -> list[str]:
    return [
        row.label,
        _beside(row.gate_equivalents, stock.gate_equivalents),
        _beside(row.luts, stock.luts),
        _beside(row.flip_flops, stock.flip_flops),
        f"{row.depth}" + (f" ({row.rounds_depth})" if row.rounds_depth else ""),
        f"{row.aead_cycles_per_byte:.2f}",
        f"{row.toggles_per_byte:,.0f}",
        f"{row.hash_cycles_per_byte:.2f}",
    ]


def _beside(value: float, stock: float) -> str:
    return f"{value:,.0f}" + (f" ({value / stock - 1:+.1%})" if value != stock else "")
