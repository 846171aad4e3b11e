"""Reads output folders for the commands that report on them."""

from collections.abc import Sequence
from pathlib import Path

from lwcbench import store
from lwcbench.campaigns import shards
from lwcbench.commands import terminal
from lwcbench.records import Record


def load_and_name_gaps(folders: Sequence[Path]) -> list[Record]:
    """A shard's folder may hold no record, since its share may be empty or all skipped."""
    for gap in shards.gaps(folders):
        terminal.say(f"warning: {gap}", style="yellow", stderr=True)
    wanted = [f for f in folders if store.record_files(f) or not shards.receipt_files(f)]
    return store.load(wanted or folders)
