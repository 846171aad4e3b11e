"""`python -m publish.freshness`: fails if anything in results/ was measured on other sources."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from lwcbench.errors import BenchError
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation, discover
from lwcbench.support.paths import data_root
from publish.command import run_command
from publish.pages import TABLES
from publish.peers import own_records
from publish.sources import changes_since, directory_of, outdated_records

NAMED = 3


def complaints(results: Path, directories: Sequence[Implementation]) -> Iterator[str]:
    outdated = outdated_records(own_records(results), directories)
    for platform, records in groupby(outdated, key=lambda record: record.setup.platform):
        names = list(map(directory_of, records))
        yield _complaint(results / platform, names, f"make results PLATFORMS={platform}")
    for table in TABLES.values():
        if names := list(changes_since(table.load(results), directories)):
            yield _complaint(table.path(results), names, table.command)


def _complaint(path: Path, names: Sequence[str], command: str) -> str:
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return f"{path}: {', '.join(names[:NAMED])}{more} changed; run `{command}`"


def main() -> None:
    """Fail if anything in results/ was measured on other sources than today's."""
    if found := list(complaints(data_root() / "results", discover() + sdk_implementations())):
        raise BenchError("\n  ".join(["results/ was measured on other sources", *found]))


if __name__ == "__main__":
    run_command(main)
