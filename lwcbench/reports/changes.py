"""A comparison of two runs, in Markdown."""

from collections.abc import Iterator, Sequence

from lwcbench.reports import markdown, summary
from lwcbench.reports.breakdown import NAMES
from lwcbench.reports.comparison import Comparison, SetupChanges
from lwcbench.reports.tables import Table


def render(comparison: Comparison, threshold: float, failures: Sequence[str]) -> str:
    blocks = [block for outcome in comparison.outcomes for block in _outcome(outcome, threshold)]
    count = f"Figures: {comparison.compared} compared, {len(comparison.changes)} changed."
    verdict = f"FAILED. {' '.join(failures)}" if failures else "Passed."
    return "\n\n".join([*blocks, count, verdict]) + "\n"


def _outcome(outcome: SetupChanges, threshold: float) -> Iterator[str]:
    changes = [
        [
            *change.names,
            summary.figure_name(change.new),
            change.new.unit,
            *(f"{figure.value:.10g}" for figure in (change.old, change.new)),
            f"{change.percent:+.2f}%" + (" WORSE" if change.is_worse_than(threshold) else ""),
        ]
        for change in sorted(outcome.changes, key=lambda change: -change.percent)
    ]
    tables = (
        Table("Output changed", [*NAMES, "in"], outcome.outputs_changed, 3),
        Table("Changed", [*NAMES, "figure", "unit", "old", "new", "change"], changes, 4),
        Table("Checks lost", [*NAMES, "now"], outcome.checks_lost, 3),
        Table("Missing from NEW", [*NAMES, "figures"], outcome.missing, 3),
        Table("Added in NEW", [*NAMES, "figures"], outcome.added, 3),
    )
    yield f"## {markdown.escape(outcome.section.title)}"
    yield markdown.escape(f"{outcome.section.build_line}. {outcome.remark}".rstrip())
    if outcome.compared and not changes:
        yield "No figure changed."
    for table in tables:
        if table.rows:
            yield from markdown.blocks(table)
