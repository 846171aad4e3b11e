"""Reads output folders for the commands that report on them."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench.campaigns import shards
from lwcbench.campaigns.surveys import overruled
from lwcbench.commands import terminal
from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.fairness import comparable
from lwcbench.store.reading import in_order, read_as_one, require_records

MOST_NAMED = 10


def load_and_name_gaps(folders: Sequence[Path]) -> list[Record]:
    """The current records. Standard error says what is missing from them."""
    for gap in shards.gaps(folders):
        _warn(gap)
    # A shard's share may be empty, or all skipped.
    for folder in folders:
        if not shards.receipt_files(folder):
            require_records(folder)
    contents = [read_as_one(group) for group in shards.belonging_together(folders)]
    stored = in_order(record for each in contents for record in each.current)
    refuted = overruled(stored)
    if outdated := [*(record for each in contents for record in each.outdated), *refuted]:
        _warn(_left_out(outdated))
    unwanted = set(refuted)
    if not (current := [record for record in stored if record not in unwanted]):
        raise BenchError(f"{folders[0]} holds no results that are current")
    return comparable(current)


def _left_out(records: Sequence[Record]) -> str:
    rows = sorted(
        {f"{r.subject.primitive}/{r.subject.implementation} on {r.setup.platform}" for r in records}
    )
    more = f" and {len(rows) - MOST_NAMED} more" if len(rows) > MOST_NAMED else ""
    return (
        "left out, since they have failed or their sources or known answers have changed; "
        f"measure them again: {', '.join(rows[:MOST_NAMED])}{more}"
    )


def _warn(text: str) -> None:
    terminal.say(f"warning: {text}", style="yellow", stderr=True)
