"""Tells which measurements were made on other sources than today's."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from lwcbench.bench import subject_of
from lwcbench.building.sources import Sources
from lwcbench.implementations import Implementation
from lwcbench.racing.standings import Contestant
from lwcbench.records import Record
from lwcbench.support.files import digest
from publish.tables import StoredTable, code_digests, core_digest

Measurement = TypeVar("Measurement", Record, Contestant)


def directory_of(record: Record | Contestant) -> str:
    return f"{record.subject.primitive}/{record.subject.implementation}"


def outdated_records(
    records: Iterable[Measurement], directories: Iterable[Implementation]
) -> list[Measurement]:
    """Those whose directory has changed or is gone."""
    today = {subject_of(each): digest(Sources.read(each.folder).files) for each in directories}
    return [record for record in records if today.get(record.subject) != record.sources_sha256]


def changes_since(table: StoredTable, pack: Sequence[Implementation]) -> Iterator[str]:
    """The directories and cores that are no longer as the table measured them."""
    today = code_digests(each for each in pack if str(each) in table.directories)
    yield from (name for name, then in table.directories.items() if today.get(name) != then)
    yield from (name for name, then in table.cores.items() if core_digest(name) != then)
