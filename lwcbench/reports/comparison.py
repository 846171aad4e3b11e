"""Pairs the records of two runs, and finds the figures that changed."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, TypeVar

from lwcbench.errors import BenchError
from lwcbench.records import Figure, Record
from lwcbench.reports import summary
from lwcbench.reports.fairness import with_bss_named
from lwcbench.reports.tables import Section, sections

Item = TypeVar("Item")
Named = tuple[Record, list[str]]
WHOLE_ROW = "all"


@dataclass(frozen=True)
class Change:
    names: Sequence[str]
    old: Figure
    new: Figure

    @property
    def percent(self) -> float:
        rise = self.new.value - self.old.value
        if not self.old.value:
            return math.copysign(math.inf, rise)
        # Rounded, so that a change of exactly the threshold is not past it.
        return round(100 * rise / abs(self.old.value), 9)

    def is_worse_than(self, threshold: float) -> bool:
        """Every figure is a cost, but a part of a round or block may grow as the rest shrinks."""
        return not self.new.metric.startswith(("round-", "block-")) and self.percent > threshold


@dataclass
class SetupChanges:
    """For one set-up. `missing` and `added` hold the names of a row, and what of it is meant."""

    section: Section
    remark: str = ""
    compared: int = 0
    changes: list[Change] = field(default_factory=list)
    missing: list[list[str]] = field(default_factory=list)
    added: list[list[str]] = field(default_factory=list)
    checks_lost: list[list[str]] = field(default_factory=list)
    outputs_changed: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True)
class Comparison:
    outcomes: Sequence[SetupChanges]

    @property
    def compared(self) -> int:
        return sum(outcome.compared for outcome in self.outcomes)

    @property
    def changes(self) -> list[Change]:
        return [change for outcome in self.outcomes for change in outcome.changes]

    def failures(self, threshold: float, allow_missing: bool) -> list[str]:
        """An implementation that fails leaves no record, so a missing row is a failure too."""
        worse = sum(change.is_worse_than(threshold) for change in self.changes)
        missing = sum(row[-1] == WHOLE_ROW for each in self.outcomes for row in each.missing)
        counts = {
            f"Figures worse by more than {threshold:g}%": worse,
            "Rows whose output changed": sum(len(each.outputs_changed) for each in self.outcomes),
            "Checks lost": sum(len(outcome.checks_lost) for outcome in self.outcomes),
            "Rows missing from NEW (see --allow-missing)": 0 if allow_missing else missing,
        }
        return [f"{what}: {count}." for what, count in counts.items() if count]


def compare(old: Sequence[Record], new: Sequence[Record], across_setups: bool) -> Comparison:
    before, after = sections(old), sections(new)
    _refuse_repeats("OLD", before)
    _refuse_repeats("NEW", after)
    keys: list[Callable[[Section], Hashable]] = [lambda section: section.records[0].conditions]
    if across_setups:
        keys.append(lambda s: (s.records[0].setup.platform, s.records[0].setup.kind))
    pairs, only_old, only_new = _pair(before, after, keys)
    outcomes = [_compare_sections(*pair) for pair in pairs]
    like_old, like_new = _by_likeness(before), _by_likeness(after)
    for section in only_old:
        outcomes.append(SetupChanges(section, _alone("OLD", section, like_new)))
        outcomes[-1].missing = _whole(section.named())
    for section in only_new:
        outcomes.append(SetupChanges(section, _alone("NEW", section, like_old)))
        outcomes[-1].added = _whole(section.named())
    comparison = Comparison(outcomes)
    if not comparison.compared:
        raise BenchError(f"nothing to compare: {_why_nothing(outcomes, bool(pairs))}")
    return comparison


def _why_nothing(outcomes: Sequence[SetupChanges], share_a_setup: bool) -> str:
    if share_a_setup:
        return "OLD and NEW have no figure of the same implementation in common"
    lines = [f"  {each.section.records[0].setup.platform}: {each.remark}" for each in outcomes]
    advice = "--across-setups compares a platform that has one set-up on each side."
    return "\n".join(["OLD and NEW have no set-up in common", *lines, advice])


def _refuse_repeats(side: str, everything: Sequence[Section]) -> None:
    for section in everything:
        subjects = Counter(record.subject for record in section.records)
        if twice := next((each for each, count in subjects.items() if count > 1), None):
            raise BenchError(
                f"{side} holds several results of {twice.primitive}/{twice.implementation} on "
                f"{section.records[0].setup.platform}; give the output folder of one run"
            )


def _pair(
    old: Sequence[Item], new: Sequence[Item], keys: Sequence[Callable[[Item], Hashable]]
) -> tuple[list[tuple[Item, Item]], list[Item], list[Item]]:
    """Pairs what alone has its key on each side, by each key in turn. Also gives what is left."""
    pairs, only_old, only_new = [], list(old), list(new)
    for key in keys:
        groups: dict[Hashable, tuple[list[Item], list[Item]]] = {}
        for side, items in enumerate((only_old, only_new)):
            for item in items:
                groups.setdefault(key(item), ([], []))[side].append(item)
        only_old, only_new = [], []
        for olds, news in groups.values():
            if len(olds) == len(news) == 1:
                pairs.append((olds[0], news[0]))
            else:
                only_old += olds
                only_new += news
    return pairs, only_old, only_new


def _compare_sections(old: Section, new: Section) -> SetupChanges:
    differences = _differences(old, new)
    outcome = SetupChanges(new, differences and f"Compared across set-ups: {differences}.")
    # Two checkouts of one tree have different paths.
    keys: list[Callable[[Named], Hashable]] = [
        lambda row: row[0].subject,
        lambda row: row[0].subject.model_copy(update={"tree": bool(row[0].subject.tree)}),
    ]
    pairs, only_old, only_new = _pair(old.named(), new.named(), keys)
    outcome.missing, outcome.added = _whole(only_old), _whole(only_new)
    for (before, (_, old_label)), (after, (primitive, label)) in pairs:
        names = [primitive, label if label == old_label else f"{label}, was {old_label}"]
        sides = (before, after)
        if before.figure("ram") or after.figure("ram"):
            sides = (with_bss_named(before), with_bss_named(after))
        figures, lost, gained = _pair(
            sides[0].figures, sides[1].figures, [lambda f: (f.metric, f.size, f.unit)]
        )
        outcome.compared += len(figures)
        outcome.checks_lost += [[*names, note] for note in after.notes if note not in before.notes]
        if summary.is_verified(before) and not summary.is_verified(after):
            outcome.checks_lost.append([*names, "unverified"])
        other = ["checksum"] if before.checksum != after.checksum else []
        other += [
            summary.figure_name(a)
            for a, b in figures
            if a.output and b.output not in ("", a.output)
        ]
        if other:
            outcome.outputs_changed.append([*names, ", ".join(other)])
        outcome.changes += [Change(names, a, b) for a, b in figures if a.value != b.value]
        for rows, alone in ((outcome.missing, lost), (outcome.added, gained)):
            if alone:
                rows.append([*names, ", ".join(map(summary.figure_name, alone))])
    return outcome


def _whole(rows: Sequence[Named]) -> list[list[str]]:
    return [[*names, WHOLE_ROW] for _, names in rows]


def _alone(side: str, section: Section, others: dict[Hashable, Section]) -> str:
    near = [_differences(section, others[key]) for key in _likenesses(section) if key in others]
    reason = f" The other side's nearest set-up differs: {min(near, key=len)}." if near else ""
    return f"Only in {side}, so not compared.{reason}"


def _by_likeness(everything: Sequence[Section]) -> dict[Hashable, Section]:
    """An index, so that the search for a near set-up need not try each."""
    return {key: section for section in reversed(everything) for key in _likenesses(section)}


def _likenesses(section: Section) -> Iterator[Hashable]:
    """Set-ups share the first if they share a platform, and another if only two fields differ."""
    fields = _fields(section)
    yield (platform := fields.pop("platform"))
    for kept in combinations(fields.items(), len(fields) - 2):
        yield platform, str(kept)


def _fields(section: Section) -> dict[str, Any]:
    record = section.records[0]
    return record.setup.model_dump(mode="json") | {"clock_hz": record.clock_hz}


def _differences(first: Section, second: Section) -> str:
    a, b = _fields(first), _fields(second)
    return "; ".join(f"{name} {a[name]} against {b[name]}" for name in a if a[name] != b[name])
