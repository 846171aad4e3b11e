"""Plain text in aligned columns."""

from collections.abc import Iterable, Sequence

from tabulate import DataRow, TableFormat, tabulate


def aligned(rows: Iterable[Sequence[object]], right: Sequence[int] = (), gap: int = 1) -> list[str]:
    """A line for each row. `right` numbers the columns that are flush right."""
    cells = [list(map(str, row)) for row in rows]
    spaced = DataRow("", " " * gap, "")
    return tabulate(
        cells,
        tablefmt=TableFormat(None, None, None, None, spaced, spaced, 0, None),
        colalign=["right" if n in right else "left" for n in range(len(cells[0]))],
        disable_numparse=True,
        preserve_whitespace=True,
    ).split("\n")
