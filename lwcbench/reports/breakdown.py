"""The figures of --breakdown, and those at chosen lengths, as tables for any format."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lwcbench.records import Record
from lwcbench.reports import summary

NAMES = ("primitive", "implementation")
ROUND_COLUMNS = {
    "round": "round",
    "round-constant": "constant",
    "round-sbox": "S-box",
    "round-linear": "linear layer",
    "round-other": "other",
}
BLOCK_COLUMNS = {
    "block-permutation": "permutation",
    "block-memory": "loads and stores",
    "block-byte-order": "byte order",
    "block-interleaving": "interleaving",
    "block-other": "other",
}


class TitledRows(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each starts with the primitive and the implementation."""
    text_columns: int = len(NAMES)


def tables(records: Sequence[Record]) -> list[TitledRows]:
    """`records` share a set-up. A table that would be empty is left out."""
    unit = records[0].setup.kind.unit
    every = [
        TitledRows(
            f"Each permutation alone, in {unit}",
            [*NAMES, "permutation", "each", "per rate byte"],
            list(_permutation_rows(records)),
            text_columns=3,
        ),
        _split("One round, in cycles", ROUND_COLUMNS, records),
        _split("One block of a long message, in percent of its cycles", BLOCK_COLUMNS, records),
    ]
    return [table for table in every if table.rows]


def sizes_table(records: Sequence[Record], sizes: Sequence[str]) -> TitledRows:
    """Every timing at these sizes."""
    unit = records[0].setup.kind.unit
    rows = [
        [*names, f.metric, f.size, str(f.total), summary.show(f if "/" in f.unit else None)]
        for record, names in _named(records)
        for size in sizes
        for f in record.figures
        if f.size == size
    ]
    return TitledRows("The chosen lengths", [*NAMES, "metric", "size", unit, "per byte"], rows)


def _permutation_rows(records: Sequence[Record]) -> Iterator[list[str]]:
    for record, names in _named(records):
        for figure in record.figures:
            if figure.metric == "permutation":
                per_byte = summary.show(record.figure("permutation-per-byte", figure.size))
                yield [*names, figure.size, f"{figure.value:.0f}", per_byte]


def _split(title: str, columns: dict[str, str], records: Sequence[Record]) -> TitledRows:
    rows = [
        [*names, *(f"{figure.value:.1f}" for figure in figures if figure)]
        for record, names in _named(records)
        if all(figures := [record.figure(metric) for metric in columns])
    ]
    return TitledRows(title, [*NAMES, *columns.values()], rows)


def _named(records: Sequence[Record]) -> Iterator[tuple[Record, list[str]]]:
    for record, label in zip(records, summary.implementation_labels(records), strict=True):
        yield record, [record.subject.primitive, label]
