"""The text that `test` prints."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from lwcbench.building.failures import in_one_line
from lwcbench.checks.rows import Row
from lwcbench.checks.verdicts import Property, Status
from lwcbench.support.columns import aligned

STATUSES = (
    f"'{Status.PARTLY}' passed on fewer cases, which --full makes up, or had no ref to be compared "
    f"with. '{Status.NOT_RUN}' does not apply or did not run; {Property.BOUNDS} to "
    f"{Property.TIME} need RTL or an emulator, and only RTL shows cycles."
)
LEADS = {Status.NOT_RUN: "Not run:", Status.PARTLY: "In part:", Status.NOTE: "Note on"}
TEXT_WIDTH = 100


def report(rows: Sequence[Row]) -> Iterator[str]:
    ran = [row for row in rows if row.verdicts]
    for platform in dict.fromkeys(row.platform for row in ran):
        yield from _table(platform, [row for row in ran if row.platform == platform])
        yield ""
    if ran:
        yield from aligned(((name, name.value) for name in Property), gap=2)
        yield from [textwrap.fill(STATUSES, TEXT_WIDTH), ""]
    for status in (Status.NOT_RUN, Status.PARTLY, Status.NOTE, Status.FAILED):
        for row in ran:
            yield from _findings(row, status)
    for row in rows:
        if row.skipped:
            yield f"Skipping {row.implementation}: {in_one_line(row.skipped)}."
        elif row.error:
            reason = row.error if len(rows) == 1 else in_one_line(row.error)
            yield f"{Status.FAILED} {row.implementation} on {row.platform}: {reason}"
    count = Counter("failed" if r.failed else "skipped" if r.skipped else "passed" for r in rows)
    yield ", ".join(f"{count[word]} {word}" for word in ("passed", "failed", "skipped"))


def _table(platform: str, rows: Sequence[Row]) -> Iterator[str]:
    # The headings stay out of the columns, which a tree's long path would widen.
    lines = iter(aligned([[platform, *Property], *map(_cells, rows)]))
    yield next(lines)
    for heading, group in groupby(rows, key=_heading):
        yield heading
        yield from (next(lines) for _ in group)


def _cells(row: Row) -> list[str]:
    statuses = (row.verdicts[n].status if n in row.verdicts else Status.NOT_RUN for n in Property)
    return [f"  {row.implementation.name}", *statuses]


def _heading(row: Row) -> str:
    """The directory's full name without its own."""
    return str(row.implementation).replace(
        f"{row.implementation.primitive}/{row.implementation.name}", row.implementation.primitive, 1
    )


def _findings(row: Row, status: Status) -> Iterator[str]:
    word = LEADS.get(status, status)
    for name in Property:
        if name in row.verdicts and row.verdicts[name].status is status:
            for finding in row.verdicts[name].findings:
                shown = in_one_line(finding) if status is Status.NOT_RUN else finding
                first, *rest = shown.splitlines()
                if status is Status.NOTE:
                    first, rest = "; ".join([first, *rest[:1]]), []
                yield f"{word} {row.implementation} on {row.platform}, {name}: {first}"
                yield from (f"    {line}" for line in rest)
