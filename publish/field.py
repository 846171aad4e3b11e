"""Ascon among the other finalists and the baselines, each by its fastest directory."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.implementations import discover
from lwcbench.records import Record
from lwcbench.reports.choices import by_task, cost, fastest, relabel
from lwcbench.reports.columns import Column, columns
from lwcbench.reports.drawing import figure
from lwcbench.reports.panels import PlotKind, panels
from lwcbench.reports.summary import HEADLINE_LENGTHS
from lwcbench.selection import select
from publish.figures import Figures

GROUPS = ("finalists", "baselines")
OURS = ("asconaead128", "asconhash256")
COLUMNS = columns(*HEADLINE_LENGTHS, "code", "stack")
PLOT_INCHES = 7.4


class Loss(NamedTuple):
    measure: str
    """speed, code or stack."""
    winners: tuple[str, ...]
    lengths: list[str]


@dataclass(frozen=True)
class Standings:
    """Of one task."""

    records: Sequence[Record]
    """The fastest for long messages first."""

    @property
    def ours(self) -> Record:
        return next(record for record in self.records if record.subject.primitive in OURS)

    def ahead_of(self, record: Record, column: Column) -> list[Record]:
        return [each for each in self.records if cost(each, column) < cost(record, column)]

    def place(self, record: Record, column: Column) -> int:
        return 1 + len(self.ahead_of(record, column))

    def losses(self) -> list[Loss]:
        """Lengths at which the same primitives win share one."""
        lengths: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        for column in COLUMNS:
            if winners := tuple(each.title for each in self.ahead_of(self.ours, column)):
                own = lengths.setdefault(("speed" if column.size else column.name, winners), [])
                if column.size:
                    own.append(f"{column.size}-byte" if column.size.isdecimal() else column.size)
        return [Loss(*key, own) for key, own in lengths.items()]


def members_of(figures: Figures) -> list[Record]:
    """Our records of every primitive of GROUPS."""
    primitives = dict.fromkeys(each.primitive for each in select(discover(), GROUPS))
    members = [record for name in primitives for record in figures.of(name)]
    complete = {
        record.subject.primitive
        for record in members
        if record.title and all(column.value(record) is not None for column in COLUMNS)
    }
    if lacking := [name for name in primitives if name not in complete]:
        names = ", ".join(lacking)
        raise BenchError(f"results/{figures.platform} lacks {names}; run `make results`")
    return members


class Field:
    def __init__(self, figures: Figures) -> None:
        members = members_of(figures)
        self._plain = fastest([record for record in members if not record.extensions])
        self._extended = fastest(members)

    def standings(self, *, plain: bool = False) -> list[Standings]:
        """For encryption, then hashing. `plain` leaves out what needs an extension."""
        tasks = by_task(self._plain if plain else self._extended)
        return [Standings(sorted(records, key=cost)) for records in tasks.values()]

    def plot(self) -> str:
        shown = relabel(self._extended, {}, titles=True)
        pairs = zip(shown, self._extended, strict=True)
        ours = [copy for copy, record in pairs if record.subject.primitive in OURS]
        return figure.render(
            panels(shown, highlights=ours), PlotKind.SIZE, "svg", PLOT_INCHES
        ).decode()
