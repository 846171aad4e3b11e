"""Stored records as Markdown, CSV or JSON."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby

from lwcbench import summary
from lwcbench.operations import Operation
from lwcbench.records import Figure, Record

CSV_COLUMNS = (
    *("platform", "primitive", "implementation", "metric", "size", "value", "unit", "total"),
    *("operation", "tree", "kind", "machine", "compiler", "binutils", "opt", "flags"),
    *("sources_sha256", "clock_hz", "measured_at", "iterations", "min", "max", "outliers"),
)
AEAD_METRICS = ("encrypt", "decrypt", "forgery")
AEAD_SIZES = [size for n in summary.LENGTHS for size in (f"{n}+0", f"0+{n}", f"{n}+{n}")]


class Format(StrEnum):
    MARKDOWN = "md"
    CSV = "csv"
    JSON = "json"


def render(records: Sequence[Record], form: Format) -> str:
    """`records` are in the order of store.load, which keeps each set-up together."""
    renderers: dict[Format, Callable[[Sequence[Record]], str]] = {
        Format.MARKDOWN: _markdown,
        Format.CSV: _csv,
        Format.JSON: _json,
    }
    return renderers[form](records)


def _json(records: Sequence[Record]) -> str:
    return json.dumps([record.model_dump(mode="json") for record in records], indent=2) + "\n"


def _csv(records: Sequence[Record]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, CSV_COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for record in records:
        shared = record.setup.model_dump() | record.subject.model_dump()
        shared |= {"flags": " ".join(record.flags), "sources_sha256": record.sources_sha256}
        shared |= {"clock_hz": record.clock_hz or None, "measured_at": record.measured_at}
        for figure in record.figures:
            row = shared | figure.model_dump() | _statistics(figure)
            writer.writerow({column: _inert(value) for column, value in row.items()})
    return text.getvalue()


def _statistics(figure: Figure) -> dict[str, int | None]:
    if not figure.samples:
        return {}
    return {
        "total": figure.total,
        "iterations": len(figure.samples),
        "min": min(figure.samples),
        "max": max(figure.samples),
        "outliers": len(figure.outliers),
    }


def _inert(value: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    text = summary.printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _markdown(records: Sequence[Record]) -> str:
    groups = groupby(records, key=lambda record: record.conditions)
    return "\n\n".join(block for _, group in groups for block in _section(list(group))) + "\n"


def _section(records: Sequence[Record]) -> Iterator[str]:
    setup = records[0].setup
    labels = summary.implementation_labels(records)
    rows = [(r, [r.subject.primitive, label]) for r, label in zip(records, labels, strict=True)]
    yield f"## {_escape(records[0].headline())}"
    yield f"{_escape(setup.build_line())}. {summary.legend(records)}"
    headlines = (
        [name, label, *summary.cells(record, metric)]
        for record, (_, label) in rows
        for name, metric in summary.rows(record)
    )
    yield _table(summary.headings(setup.kind), headlines)

    for metric in AEAD_METRICS:
        measured = [
            names + [summary.show(record.figure(metric, size)) for size in AEAD_SIZES]
            for record, names in rows
            if record.subject.operation is Operation.AEAD and record.figure(metric, AEAD_SIZES[0])
        ]
        if measured:
            yield f"### {metric}: {setup.kind.unit} per byte, by message + associated data"
            yield _table(AEAD_SIZES, measured)

    outliers = [
        [*names, f"{f.metric} {f.size}", str(f.total), " ".join(map(str, f.outliers))]
        for record, names in rows
        for f in record.figures
        if f.outliers
    ]
    # Under an operating system, nearly every timing has some.
    if outliers and not setup.kind.is_host:
        yield f"### Outliers: {setup.kind.unit} for the whole call"
        yield _table(["figure", "median", "outliers"], outliers)

    yield "### Builds"
    builds = ([*names, " ".join(r.flags), r.sources_sha256[:16]] for r, names in rows)
    yield _table(["flags", "sources (SHA-256)"], builds, align="---")


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]], align: str = "--:") -> str:
    lines = [
        ["primitive", "implementation", *headings],
        ["---", "---", *[align] * len(headings)],
        *([_escape(cell) for cell in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escape(text: str) -> str:
    # An underscore between letters or digits is not emphasis, and names are full of them.
    special = r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(special, r"\\\g<0>", summary.printable(text).replace("\n", " "))
