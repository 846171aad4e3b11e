"""The headline figures of one task: a row for each implementation, columns for each set-up."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.baselines import Baselines
from lwcbench.reports.breakdown import NAMES
from lwcbench.reports.choices import Task, by_task, cost, rank
from lwcbench.reports.columns import CODE, IN_BYTES, LONG, SPREAD, Column, columns
from lwcbench.reports.tables import Section, Table, sections

MOST_SIDE_BY_SIDE = 6
# What a paper shows of each set-up, by how many set-ups and ratios share the page's width.
BRIEF_COLUMNS = {
    1: columns(*summary.HEADLINE_LENGTHS, "cold-64", "code", "stack"),
    2: columns("long", "64", "cold-64", "code"),
    3: columns("long", "cold-64", "code"),
    4: columns("long", "code"),
}


SIZE_COLUMNS = columns("code", "code-encrypt", "code-decrypt", "ram+stack", "long", "64")


class Order(StrEnum):
    NAME = "name"
    GIVEN = "given"


@dataclass(frozen=True)
class Layout:
    columns: tuple[Column, ...] = ()
    """Empty for the usual ones."""
    implementations: bool = True
    """Whether they have a column even where the primitive alone tells the rows apart."""
    order: Column | Order | None = None
    baselines: Baselines = field(default_factory=Baselines)
    side_by_side: bool = False
    outputs: bool = True
    """Whether an XOF's output has a row of its own."""
    caption: str = ""
    latex_label: str = ""


USUAL = Layout()


@dataclass
class Row:
    name: str
    metric: str
    """Empty for the operation's usual one."""
    entries: dict[int, tuple[Record, str]] = field(default_factory=dict)
    """A record and its implementation's name, by the number of the set-up."""

    @property
    def implementation(self) -> str:
        """With each record's marks."""
        labels = (name + "".join(summary.marks(record)) for record, name in self.entries.values())
        return " / ".join(dict.fromkeys(labels))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for _, name in self.entries.values()))

    @property
    def marks(self) -> list[str]:
        return list(dict.fromkeys(m for r, _ in self.entries.values() for m in summary.marks(r)))


class Strip(NamedTuple):
    """One column of the finished table."""

    setup: int
    column: Column
    cells: list[str]
    best: frozenset[str] = frozenset()
    """The text of its lowest figure."""
    is_ratio: bool = False


class Ranking:
    """`brief` is for a paper: fewer columns and decimals, and no rows for an XOF's output."""

    def __init__(
        self, task: Task, records: Sequence[Record], layout: Layout, *, brief: bool
    ) -> None:
        self.task, self.records, self._layout, self._brief = task, records, layout, brief
        self.setups = sections(records)
        if len(self.setups) > MOST_SIDE_BY_SIDE:
            raise BenchError(
                f"{len(self.setups)} set-ups do not fit side by side, and {MOST_SIDE_BY_SIDE} do; "
                "choose with --platform or --only, or give fewer folders"
            )
        self._one_each = all(_has_one_of_each(section) for section in self.setups)
        self._baselines = [
            {r.function: r for r in section.records if r in layout.baselines.records}
            for section in self.setups
        ]
        self.rows = self._sorted(self._rows())
        self.strips = [each for setup in range(len(self.setups)) for each in self._strips(setup)]

    @property
    def shows_implementations(self) -> bool:
        if not self._one_each:
            return True
        same = all(len(row.names) == 1 for row in self.rows)
        return self._layout.implementations and (same or bool(self._layout.columns))

    def _rows(self) -> list[Row]:
        rows: dict[object, Row] = {}
        most_each = None if self._layout.outputs and not self._brief else 1
        for setup, section in enumerate(self.setups):
            names = summary.implementation_names(section.records)
            for record, implementation in zip(section.records, names, strict=True):
                told_apart_by = "" if self._one_each else implementation
                for name, metric in summary.rows(record)[:most_each]:
                    key = record.subject.operation, name, metric, told_apart_by
                    rows.setdefault(key, Row(name, metric)).entries[setup] = record, implementation
        return list(rows.values())

    def _sorted(self, rows: list[Row]) -> list[Row]:
        order = self._layout.order
        if order is Order.NAME:
            return sorted(rows, key=lambda row: (row.name.casefold(), row.implementation))
        if not isinstance(order, Column):
            return rows

        def ranks(row: Row) -> list[tuple[float, ...]]:
            entries = map(row.entries.get, range(len(self.setups)))
            return [rank(each[0], order, row.metric) if each else (math.inf,) for each in entries]

        return sorted(rows, key=ranks)

    def _columns(self, section: Section) -> Sequence[Column]:
        if not self._layout.columns and not self._brief:
            cold = ["cold-64"] if summary.has_cold(section.records) else []
            memory = ["code", *["ram"] * summary.has_ram(section.records), "stack"]
            spread = [] if section.records[0].setup.kind.repeats_exactly else [SPREAD]
            return columns(*summary.HEADLINE_LENGTHS, "total-64", *cold, *memory, *spread)
        shares = len(self.setups) * (2 if any(self._baselines) else 1)
        wanted = self._layout.columns or self._brief_columns(shares)
        return [c for c in wanted if any(c.value(r) is not None for r in section.records)]

    def _brief_columns(self, shares: int) -> Sequence[Column]:
        """A ranking by size or by RAM starts with that figure, and ends with the speed."""
        order = self._layout.order
        if not isinstance(order, Column) or order.name not in IN_BYTES:
            return BRIEF_COLUMNS.get(shares, columns("long"))
        parts = ("code-encrypt", "code-decrypt") if order == CODE else ("ram", "stack", "code")
        names = (order.name, *(parts if shares == 1 else ()), "long")
        return columns(*dict.fromkeys(names))

    def _strips(self, setup: int) -> Iterator[Strip]:
        records = [row.entries[setup][0] if setup in row.entries else None for row in self.rows]
        pairs = list(zip(records, self.rows, strict=True))
        for column in self._columns(self.setups[setup]):
            cells = [
                column.text(record, row.metric, brief=self._brief) if record else summary.ABSENT
                for record, row in pairs
            ]
            if column.name == SPREAD:
                yield Strip(setup, column, cells)
                continue
            figures = (cell for cell in cells if cell != summary.ABSENT)
            yield Strip(setup, column, cells, frozenset([min(figures, key=float, default="")]))
            if self._baselines[setup]:
                ratios = [self._ratio(setup, column, row) for row in self.rows]
                yield Strip(setup, column, ratios, is_ratio=True)

    def _common_baseline(self, setup: int) -> Record | None:
        """The one that every row is compared with, if there is one."""
        baselines = self._baselines[setup].values()
        only = next(iter(baselines)) if len(baselines) == 1 else None
        return only if only in self._layout.baselines.for_all else None

    def _ratio(self, setup: int, column: Column, row: Row) -> str:
        if setup not in row.entries:
            return summary.ABSENT
        record, _ = row.entries[setup]
        baseline = self._common_baseline(setup) or self._baselines[setup].get(record.function)
        value = column.value(record, row.metric)
        base = column.value(baseline, row.metric) if baseline else None
        return f"{value / base:.2f}" if value is not None and base else summary.ABSENT

    def ratio_note(self) -> str:
        """A sentence with a leading space, or nothing."""
        common = (self._common_baseline(n) for n, found in enumerate(self._baselines) if found)
        names = dict.fromkeys(
            f"{each.subject.primitive} ({each.subject.implementation})"
            if each
            else "the same primitive's baseline"
            for each in common
        )
        if not names:
            return ""
        return f" A ratio is the figure on its left over that of {' or '.join(names)}."

    def table(self) -> Table:
        headings = list(NAMES) if self.shows_implementations else ["primitive"]
        names = len(headings)
        setups = setup_names(self.setups)
        for each in self.strips:
            kind = self.setups[each.setup].records[0].setup.kind
            if each.is_ratio:
                headings.append("ratio")
            elif self._brief:
                unit = ", ".join(filter(None, [each.column.subject, each.column.unit(kind)]))
                headings.append(f"{setups[each.setup]} ({kind.label}): {unit}")
            else:
                headings.append(each.column.heading(kind))
        rows = [
            [
                *([row.name, row.implementation] if names > 1 else [row.name + "".join(row.marks)]),
                *(each.cells[number] for each in self.strips),
            ]
            for number, row in enumerate(self.rows)
        ]
        note = summary.legend(self.records, brief=self._brief) + self.ratio_note()
        order = CODE if self._layout.order == CODE else LONG
        costs = [
            min(cost(record, order, row.metric) for record, _ in row.entries.values())
            for row in self.rows
        ]
        return Table(self.task.capitalize(), headings, rows, names, note, costs)


def rankings(records: Sequence[Record], layout: Layout, *, brief: bool = False) -> list[Ranking]:
    return [Ranking(task, own, layout, brief=brief) for task, own in by_task(records).items()]


def headlines(section: Section, layout: Layout) -> list[Table]:
    return [ranking.table() for ranking in rankings(section.records, layout)]


def size_rankings(section: Section) -> Iterator[Table]:
    if sized := [record for record in section.records if CODE.value(record) is not None]:
        for ranking in rankings(sized, Layout(SIZE_COLUMNS, order=CODE, outputs=False)):
            table = ranking.table()
            yield replace(table, title=f"{table.title}, by code size")


def setup_names(setups: Sequence[Section]) -> list[str]:
    """Each platform's name, with what tells two set-ups of it apart."""
    facts = [_facts(section.records[0]) for section in setups]
    names = []
    for own in facts:
        peers = [other for other in facts if other[0] == own[0]]
        varying = [word for n, word in enumerate(own) if any(o[n] != word for o in peers)]
        names.append(" ".join([own[0], *varying]))
    return names


def _has_one_of_each(section: Section) -> bool:
    primitives = {(r.subject.operation, r.subject.primitive) for r in section.records}
    return len(primitives) == len(section.records)


def _facts(record: Record) -> list[str]:
    setup = record.setup
    clock, flags = f"{record.clock_hz / 1e6:g} MHz", " ".join(setup.machine_flags)
    versions = (setup.compiler, f"binutils {setup.binutils}", setup.machine)
    return [setup.platform, *versions, flags, setup.options_line(), clock]
