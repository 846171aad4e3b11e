"""Which records a report or a plot shows, and under what names."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from lwcbench.errors import BenchError, suggest
from lwcbench.records import Record
from lwcbench.reports.columns import CODE, LONG, SHORT, SHORTEST, Column
from lwcbench.selection import select_records
from lwcbench.support.files import read_toml_fields

Labels = Mapping[str, str]


class Task(StrEnum):
    ENCRYPTION = "encryption"
    HASHING = "hashing"
    AUTHENTICATION = "authentication"


def task_of(record: Record) -> Task:
    return Task(record.subject.operation.facts.task.lower())


def by_task(records: Iterable[Record]) -> dict[Task, list[Record]]:
    groups: dict[Task, list[Record]] = {task: [] for task in Task}
    for record in records:
        groups[task_of(record)].append(record)
    return {task: group for task, group in groups.items() if group}


@dataclass(frozen=True)
class Scope:
    """The default takes every record."""

    only: Sequence[str] = ()
    platforms: Sequence[str] = ()
    task: Task | None = None
    best: bool = False
    in_given_order: bool = False
    """Orders the records by the first word of `only` that chooses each."""
    smallest: bool = False
    portable: bool = False

    def __post_init__(self) -> None:
        if self.best and self.smallest:
            raise BenchError("give --best or --smallest, not both")

    def choose(self, records: Sequence[Record]) -> list[Record]:
        places = {name: place for place, name in enumerate(self.platforms)}
        known = {record.setup.platform for record in records}
        for name in places:
            if name not in known:
                hint = suggest(name, known) or f" They are of {', '.join(sorted(known))}."
                raise BenchError(f"no record is of the platform '{name}'.{hint}")
        chosen = [record for record in records if not places or record.setup.platform in places]
        if self.in_given_order and self.only:
            each = (record for word in self.only for record in select_records(chosen, [word]))
            chosen = list(dict.fromkeys(each))
        else:
            chosen = select_records(chosen, self.only)
        if self.task and not (chosen := by_task(chosen).get(self.task, [])):
            raise BenchError(f"nothing that was chosen is for {self.task}")
        if self.portable and not (chosen := [record for record in chosen if record.portable]):
            raise BenchError("nothing that was chosen is recorded as portable C")
        chosen = fastest(chosen) if self.best else smallest(chosen) if self.smallest else chosen
        return sorted(chosen, key=lambda record: places.get(record.setup.platform, 0))


def cost(record: Record, column: Column = LONG, metric: str = "") -> float:
    """For sorting: what was not measured comes last."""
    value = column.value(record, metric)
    return math.inf if value is None else value


def rank(record: Record, column: Column = LONG, metric: str = "") -> tuple[float, float]:
    """The cost, and what breaks a tie: wrappers of one kernel differ only on short messages."""
    short = SHORT if SHORT.value(record, metric) is not None else SHORTEST
    return cost(record, column, metric), cost(record, short, metric)


def fastest(records: Sequence[Record], asker: str = "--best") -> list[Record]:
    """Of each primitive in each set-up, for long messages. They keep their order."""
    lack = "was timed on long messages; measure without --nospeed"
    return _winners(records, LONG, f"{asker} takes the fastest", lack)


def smallest(records: Sequence[Record]) -> list[Record]:
    """Likewise, by the bytes of code."""
    lack = "has a size; measure without --nosize"
    return _winners(records, CODE, "--smallest takes the smallest", lack)


def _winners(records: Sequence[Record], column: Column, aim: str, lack: str) -> list[Record]:
    rivals: dict[object, list[Record]] = {}
    for record in dict.fromkeys(records):
        rivals.setdefault((record.conditions, record.function), []).append(record)
    for first, *others in rivals.values():
        # A function of short messages alone has no figure for long ones.
        known = (SHORTEST if column == LONG else column, column)
        if others and all(c.value(r) is None for c in known for r in (first, *others)):
            raise BenchError(
                f"{aim} {first.subject.primitive}, and none on {first.setup.platform} {lack}, "
                "or name one directory"
            )
    return [min(group, key=lambda record: rank(record, column)) for group in rivals.values()]


def read_labels(path: Path) -> Labels:
    labels = read_toml_fields(path)
    for key, label in labels.items():
        if not isinstance(label, str) or not label.strip():
            raise BenchError(f'{path}: {key} needs a label in quotes, as in "sha256" = "SHA-256"')
    return labels


def unused_labels(labels: Labels, records: Sequence[Record]) -> list[str]:
    """A sentence for each key that names nothing."""
    known = {
        key
        for record in records
        for key in (record.subject.primitive, record.setup.platform, *_directory_keys(record))
    }
    unused = (key for key in labels if key not in known)
    return [f"The label of '{key}' fits no record.{suggest(key, known)}" for key in unused]


def relabel(records: Sequence[Record], labels: Labels, *, titles: bool) -> list[Record]:
    """Copies under other names. `titles` also drops folders' names where others will do."""
    # A record without a title borrows that of another implementation of its primitive.
    known = {record.function: record.title for record in records if record.title}
    named = {(task_of(r), r.title, r.subject.primitive) for r in records}
    bearers = Counter((task, title) for task, title, _ in named)
    trees = Counter(name for name, _ in {(r.subject.primitive, r.subject.tree) for r in records})
    copies = []
    for record in records:
        subject, setup = record.subject, record.setup
        title = known.get(record.function, "") if titles else ""
        # A copy of a directory keeps its manifest, and must not pass for the original.
        if bearers[task_of(record), title] > 1:
            title = ""
        label = next((labels[key] for key in _directory_keys(record) if key in labels), None)
        names = {
            "primitive": labels.get(subject.primitive) or title or subject.primitive,
            "implementation": label or subject.implementation,
            "tree": None if titles and trees[subject.primitive] == 1 else subject.tree,
        }
        platform = {"platform": labels.get(setup.platform, setup.platform)}
        changes = {
            "subject": subject.model_copy(update=names),
            "setup": setup.model_copy(update=platform),
        }
        copies.append(record.model_copy(update=changes))
    return copies


def _directory_keys(record: Record) -> tuple[str, str]:
    name = record.subject.implementation
    return f"{record.subject.primitive}/{name}", f"*/{name}"
