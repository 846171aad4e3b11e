"""The rows that --baseline names, and which of them each other row is compared with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.choices import by_task, fastest, task_of
from lwcbench.selection import select_records


@dataclass(frozen=True)
class Baselines:
    records: frozenset[Record] = frozenset()
    for_all: frozenset[Record] = frozenset()
    """Those that serve every row of their table. The others serve their own primitive only."""

    def renamed(self, copies: Mapping[Record, Record]) -> "Baselines":
        records, for_all = (frozenset(copies[r] for r in rs) for rs in (self.records, self.for_all))
        return Baselines(records, for_all)


def find_baselines(
    names: Sequence[str], chosen: Sequence[Record], everything: Sequence[Record]
) -> Baselines:
    """Each name's fastest records, for the tables of `chosen`. They may be rows that it lacks.

    A baseline serves other primitives only if its own is the one that was named for its task.
    """
    rows, tables = set(chosen), {(record.conditions, task_of(record)) for record in chosen}
    named, found = [], []
    for name in names:
        matches = select_records(everything, [name])
        if not (fitting := [r for r in matches if (r.conditions, task_of(r)) in tables]):
            raise BenchError(f"the baseline '{name}' has no record in these tables' set-ups")
        named += matches
        found += fastest([record for record in fitting if record in rows] or fitting, "--baseline")
    spelt_out = {word for name in names for word in name.split("/")[:2]}
    for_all = set()
    for task, matches in by_task(named).items():
        primitives = {record.subject.primitive for record in matches}
        if len(primitives) == 1 and primitives <= spelt_out:
            for_all.add(task)
    found = fastest(found, "--baseline")
    return Baselines(frozenset(found), frozenset(r for r in found if task_of(r) in for_all))
