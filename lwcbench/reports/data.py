"""The formats for programs and spreadsheets."""

import csv
import io
import json
import re
from collections.abc import Sequence

from lwcbench.records import Figure, Record
from lwcbench.reports import summary

CSV_COLUMNS = (
    *("platform", "primitive", "implementation", "metric", "size", "value", "unit", "total"),
    *("operation", "tree", "kind", "machine", "compiler", "binutils", "opt", "flags"),
    *("sources_sha256", "clock_hz", "measured_at", "iterations", "min", "max", "outliers"),
    *("verified_by", "notes", "witness", "output"),
    *("exceeds_cache", "unsettled", "board", "retries"),
)


def as_json(records: Sequence[Record]) -> str:
    return json.dumps([record.model_dump(mode="json") for record in records], indent=2) + "\n"


def as_csv(records: Sequence[Record]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, CSV_COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for record in records:
        shared = record.setup.model_dump() | record.subject.model_dump()
        shared |= {"flags": " ".join(record.flags), "sources_sha256": record.sources_sha256}
        shared |= {"clock_hz": record.clock_hz or None, "measured_at": record.measured_at}
        shared |= {"verified_by": record.verified_by, "notes": "; ".join(record.notes)}
        shared |= record.model_dump(include={"witness", "exceeds_cache", "board", "retries"})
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
    # Where the decimal sign is a comma, a semicolon or a new line may also start a cell.
    return re.sub(r"""(?:^|(?<=[;\n]))(?=[ "]*[=+@-])""", "'", summary.printable(value))
