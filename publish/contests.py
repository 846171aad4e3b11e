"""Our figures beside the peers'."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.records import Figure, Record
from lwcbench.reports import summary
from publish.figures import Figures
from publish.peers import Peers, name_of

# What the compact kernels have to beat. ascon-c has no RISC-V assembly for hashing.
RIVALS = {"asconaead128": "ascon-c/asm_rv32i", "asconhash256": "ascon-c/esp32"}


class Scores(NamedTuple):
    """One record's figures for a message alone, with the cache in one state."""

    record: Record
    cold: bool = False

    @property
    def per_byte(self) -> dict[str, float]:
        """By length. There is no cold figure for 'long'."""
        figures = {length: self._figure(length) for length in summary.HEADLINE_LENGTHS}
        return {length: figure.value for length, figure in figures.items() if figure}

    @property
    def long(self) -> float:
        return self.per_byte["long"]

    @property
    def code(self) -> int:
        if not (figure := self.record.figure("code")):
            raise BenchError(f"the record of {self.name} has no size")
        return int(figure.value)

    @property
    def flash(self) -> int | None:
        """Unknown where the record's `code` includes zeroed data."""
        return None if self.record.code_includes_bss else self.code

    @property
    def name(self) -> str:
        return name_of(self.record)

    def total(self, length: int) -> int:
        if not (figure := self._figure(str(length))) or not figure.total:
            raise BenchError(f"the record of {self.name} has no timing of {length} bytes")
        return figure.total

    def _figure(self, length: str) -> Figure | None:
        return (summary.cold_figure if self.cold else summary.headline_figure)(self.record, length)


def best_peer(peers: Peers, ours: Record, by: str) -> Scores | None:
    """`by` is "long" for the fastest, or "code" for the smallest."""
    scores = map(Scores, peers.beside(ours))
    return min(scores, key=lambda s: (getattr(s, by), s.total(64), s.code), default=None)


@dataclass(frozen=True)
class Contest:
    """One directory of ours against the best figure of any build of the rival."""

    ours: Scores
    builds: Sequence[Scores]

    @property
    def their_code(self) -> int:
        return min(each.code for each in self.builds)

    def their_total(self, length: int) -> int:
        return min(each.total(length) for each in self.builds)

    @property
    def losses(self) -> list[str]:
        """Where we are not strictly better."""
        slower = [
            length if length == "long" else f"{length} B"
            for length, cost in self.ours.per_byte.items()
            if any(each.per_byte[length] <= cost for each in self.builds)
        ]
        return ["size", *slower] if self.their_code <= self.ours.code else slower


def contests(figures: dict[str, Figures], peers: Peers, primitive: str) -> Iterator[Contest]:
    """For each RV32 core with peers and each state of its cache, our best entry."""
    for platform in peers.rtl_platforms:
        if platform not in figures:
            raise BenchError(f"results/{platform} is missing; run `make results`")
        entries = [r for r in figures[platform].of(primitive) if not r.extensions]
        rivals = [
            r for e in entries[:1] for r in peers.beside(e) if name_of(r) == RIVALS[primitive]
        ]
        if not rivals:
            raise BenchError(f"results/ lacks our {primitive} or {RIVALS[primitive]} on {platform}")
        for cold in (False, True) if summary.has_cold(entries) else (False,):
            builds = [Scores(each, cold) for each in rivals]
            if not all(each.per_byte for each in builds):
                raise BenchError(f"{RIVALS[primitive]} has no cold figures on {platform}")
            yield min(
                (Contest(Scores(each, cold), builds) for each in entries),
                key=lambda c: ("size" in c.losses, len(c.losses), c.ours.total(64)),
            )
