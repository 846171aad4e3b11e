"""What the command `plot` draws: a panel for each set-up and task."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lwcbench.errors import BenchError
from lwcbench.platforms import Kind
from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.choices import by_task, cost
from lwcbench.reports.columns import CODE, LONG, Column
from lwcbench.reports.ranking import setup_names
from lwcbench.reports.series import Series, series_of
from lwcbench.reports.tables import Section, sections

MOST_PANELS, MOST_ENTRIES = 4, 32


class PlotKind(StrEnum):
    SIZE = "size"
    LENGTH = "length"
    BARS = "bars"


@dataclass(frozen=True)
class Entry:
    record: Record
    name: str
    highlighted: bool

    @property
    def series(self) -> Series:
        return series_of(self.record, self.name)


@dataclass(frozen=True)
class Panel:
    title: str
    column: Column
    entries: Sequence[Entry]
    """The lowest figure first."""

    @property
    def kind(self) -> Kind:
        return self.entries[0].record.setup.kind

    @property
    def has_highlights(self) -> bool:
        return any(entry.highlighted for entry in self.entries)

    @property
    def axis_title(self) -> str:
        subject = "long messages" if self.column == LONG else self.column.subject
        return f"{subject} ({self.column.unit(self.kind)})"


def can_show(record: Record, kind: PlotKind, column: Column) -> bool:
    """A logarithmic axis has no place for 0."""
    if kind is PlotKind.LENGTH:
        return bool(series_of(record, "").by_length)
    needed = (column, CODE) if kind is PlotKind.SIZE else (column,)
    return all((each.value(record) or 0) > 0 for each in needed)


def panels(
    records: Sequence[Record], column: Column = LONG, highlights: Collection[Record] = ()
) -> list[Panel]:
    setups = sections(records)
    tasks = [by_task(section.records) for section in setups]
    if (count := sum(map(len, tasks))) > MOST_PANELS:
        raise BenchError(
            f"each set-up and task needs a panel, which makes {count}, and a figure holds "
            f"{MOST_PANELS}; choose with --platform, --task or --only"
        )
    return [
        Panel(
            f"{task.capitalize()} on {name}: {own[0].setup.kind.label}",
            column,
            _entries(Section(sorted(own, key=lambda record: cost(record, column))), highlights),
        )
        for name, groups in zip(setup_names(setups), tasks, strict=True)
        for task, own in groups.items()
    ]


def _entries(section: Section, highlights: Collection[Record]) -> list[Entry]:
    """Each with as little of its name as tells it from the others."""
    if len(section.records) > MOST_ENTRIES:
        raise BenchError(
            f"a panel can name {MOST_ENTRIES} implementations, not {len(section.records)}; "
            "choose with --only or --best"
        )
    uses = Counter(record.subject.primitive for record in section.records)
    entries = []
    for record, label in section.labelled():
        primitive = record.subject.primitive
        if uses[primitive] == 1:
            name = primitive + "".join(summary.marks(record))
        else:
            name = label if len(uses) == 1 else f"{primitive} {label}"
        entries.append(Entry(record, name, record in highlights))
    return entries
