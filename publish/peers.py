"""The best public code beside each of our directories, as measured apart from this bench."""

import csv
from pathlib import Path

from lwcbench.support.files import StrictModel


class Peer(StrictModel):
    long: float
    cycles_64: int
    bytes: int
    which: str


def load_peers() -> dict[str, Peer]:
    with Path(__file__).with_name("peers.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return {row.pop("ours"): Peer.model_validate(row, strict=False) for row in rows}
