"""What a report says, as plain text. Markdown, LaTeX and HTML each escape it and lay it out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lwcbench.records import COLD, Figure, Record
from lwcbench.reports import breakdown, summary
from lwcbench.reports.breakdown import NAMES

AEAD_METRICS = ("encrypt", "decrypt", "forgery")
AEAD_SIZES = [size for n in summary.HEADLINE_LENGTHS for size in (f"{n}+0", f"0+{n}", f"{n}+{n}")]
MOST_SIZES_IN_A_TABLE = len(AEAD_SIZES)
INPUT_SIZE = re.compile(r"(\d+|long)(\+(\d+|long))?")
VERIFIED_BY = {"checksum": "checksum", "kat": "KAT file", "nothing": "nothing"}
ByRow = dict[int, Figure]
"""By the number of the record."""


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = len(NAMES)
    """How many columns, from the left, hold words. The others hold numbers."""
    note: str = ""
    costs: Sequence[float] = ()
    """In a ranking, what ranks each row."""


@dataclass(frozen=True)
class Section:
    """The records of one set-up."""

    records: Sequence[Record]

    @property
    def title(self) -> str:
        return self.records[0].headline()

    @property
    def build_line(self) -> str:
        return self.records[0].setup.build_line()

    def labelled(self) -> list[tuple[Record, str]]:
        return list(zip(self.records, summary.implementation_labels(self.records), strict=True))

    def named(self) -> list[tuple[Record, list[str]]]:
        """Each record with the cells under NAMES."""
        return [(record, [record.subject.primitive, label]) for record, label in self.labelled()]

    def headline(self) -> Table:
        cold, ram = summary.has_cold(self.records), summary.has_ram(self.records)
        rows = [
            [name, label, *summary.cells(record, metric, cold=cold, ram=ram)]
            for record, label in self.labelled()
            for name, metric in summary.rows(record)
        ]
        headings = [*NAMES, *summary.headings(self.records[0].setup.kind, cold=cold, ram=ram)]
        return Table("", headings, rows, note=summary.legend(self.records))

    def notes(self) -> list[Table]:
        rows = [[*names, note] for record, names in self.named() for note in record.notes]
        return [Table("Notes", [*NAMES, "note"], rows, text_columns=3)] if rows else []

    def details(self) -> list[Table]:
        tables = [*_by_size(self), *_breakdown(self), _outliers(self), _builds(self)]
        return [table for table in tables if table.rows]


def sections(records: Sequence[Record]) -> list[Section]:
    groups: dict[object, list[Record]] = {}
    for record in records:
        groups.setdefault(record.conditions, []).append(record)
    return [Section(group) for group in groups.values()]


def _by_size(section: Section) -> Iterator[Table]:
    """Every timing of a whole call, whichever lengths were chosen."""
    unit = section.records[0].setup.kind.unit
    # By metric and size.
    measured: dict[str, dict[str, ByRow]] = {metric: {} for metric in AEAD_METRICS}
    for row, record in enumerate(section.records):
        for figure in record.figures:
            if INPUT_SIZE.fullmatch(figure.size):
                measured.setdefault(figure.metric, {}).setdefault(figure.size, {})[row] = figure
    names = [cells for _, cells in section.named()]
    for metric, sizes in measured.items():
        by = "message + associated data" if any("+" in size for size in sizes) else "length"
        for number, columns in enumerate(_columns(set(sizes))):
            figures = {size: sizes[size] for size in columns}
            if metric.endswith(COLD):
                figures = _beside_warm(figures, measured.get(metric.removesuffix(COLD), {}))
            rows = [
                [*names[row], *(_timing(column.get(row)) for column in figures.values())]
                for row in sorted({row for size in columns for row in sizes[size]})
            ]
            title = f"{metric}: {unit} per byte, by {by}" + (", continued" if number else "")
            yield Table(title, [*NAMES, *figures], rows)


def _beside_warm(cold: dict[str, ByRow], warm: dict[str, ByRow]) -> dict[str, ByRow]:
    return {
        f"{size} {state}": columns.get(size, {})
        for size in cold
        for state, columns in (("warm", warm), ("cold", cold))
    }


def _columns(sizes: set[str]) -> list[list[str]]:
    """The sizes of each table: those of eBACS, then the others from the longest down."""
    usual = [size for size in AEAD_SIZES if size in sizes]
    others = sorted(
        sizes - set(usual),
        key=lambda size: [float(n.replace("long", "inf")) for n in size.split("+")],
        reverse=True,
    )
    ordered = usual + others
    step = MOST_SIZES_IN_A_TABLE
    return [ordered[start : start + step] for start in range(0, len(ordered), step)]


def _timing(figure: Figure | None) -> str:
    """An empty input has no cost per byte, so its figure names its own unit."""
    if figure and not figure.unit.endswith("/byte"):
        return f"{summary.show(figure)} {figure.unit}"
    return summary.show(figure)


def _breakdown(section: Section) -> Iterator[Table]:
    for table in breakdown.tables(section.records):
        yield Table(*table)


def _outliers(section: Section) -> Table:
    kind = section.records[0].setup.kind
    rows = [
        [*names, summary.figure_name(f), str(f.total), " ".join(map(str, f.outliers))]
        for record, names in section.named()
        for f in record.figures
        # Under an operating system, nearly every timing has some.
        if f.outliers and not kind.is_host
    ]
    headings = [*NAMES, "figure", "median", "outliers"]
    return Table(f"Outliers: {kind.unit} for the whole call", headings, rows, text_columns=3)


def _builds(section: Section) -> Table:
    shared = [f for f in section.records[0].flags if all(f in r.flags for r in section.records)]
    rows = [
        [
            *names,
            VERIFIED_BY[record.verified_by],
            record.witness.removesuffix(f" in {record.subject.tree}") or summary.ABSENT,
            " ".join(flag for flag in record.flags if flag not in shared) or summary.ABSENT,
            record.sources_sha256[:16],
        ]
        for record, names in section.named()
    ]
    headings = [
        *NAMES,
        "verified by",
        "timed output equal to",
        "further flags",
        "sources (SHA-256)",
    ]
    note = f"Flags of every build: {' '.join(shared)}" if shared else ""
    return Table("Builds", headings, rows, text_columns=len(headings), note=note)
