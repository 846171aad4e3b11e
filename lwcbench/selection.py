"""Chooses implementations and records by the PRIMITIVE[/IMPLEMENTATION] words of the command line.

A group, such as `finalists`, stands for each of its primitives.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, partial

from lwcbench.errors import BenchError, suggest
from lwcbench.implementations import Implementation
from lwcbench.platforms import Platform
from lwcbench.records import Record


@dataclass(frozen=True)
class _Candidate:
    operation: str
    primitive: str
    name: str
    groups: Callable[[], Sequence[str]]
    """Asked only for a word that names no primitive, since it may read a file."""

    def is_named(self, pattern: str) -> bool:
        short = [self.primitive, f"{self.primitive}/{self.name}"]
        # With the operation in front, a name is the path that a shell completes.
        names = [*short, *(f"{self.operation}/{name}" for name in short)]
        return any(_fits(name, pattern) for name in names)

    def is_in_group(self, pattern: str) -> bool:
        group, _, name = pattern.partition("/")
        return group in self.groups() and _fits(self.name, name or "*")


def select(
    available: Sequence[Implementation],
    patterns: Sequence[str],
    *,
    exclude: bool = False,
    commands: Sequence[str] = (),
) -> list[Implementation]:
    """Every pattern must match. `commands` are offered too when one seems misspelt."""
    if not patterns:
        if exclude:
            raise BenchError("--exclude needs the names to leave out")
        return list(available)
    candidates = list(map(_candidate, available))
    matched = _match_all(candidates, patterns, commands, " The command `list` shows what there is.")
    chosen = [each for index, each in enumerate(available) if (index in matched) != exclude]
    if not chosen:
        raise BenchError("--exclude leaves nothing to measure")
    return chosen


def select_records(records: Sequence[Record], patterns: Sequence[str]) -> list[Record]:
    """Every pattern must match. With none, all are chosen."""
    if not patterns:
        return list(records)
    candidates = [
        _Candidate(s.operation, s.primitive, s.implementation, partial(tuple, record.groups))
        for record in records
        for s in [record.subject]
    ]
    matched = _match_all(candidates, patterns, (), " No record has that name or group.")
    return [each for index, each in enumerate(records) if index in matched]


def fastest_of_groups(
    chosen: Sequence[Implementation], patterns: Sequence[str], platform: Platform
) -> list[Implementation]:
    """Of each primitive that only a bare group chose, keeps the platform's fastest directory."""
    named = {
        each
        for each in chosen
        for pattern in (word.rstrip("/") for word in patterns)
        if _candidate(each).is_named(pattern)
        or ("/" in pattern and _candidate(each).is_in_group(pattern))
    }
    if not patterns or len(named) == len(chosen):
        return list(chosen)
    groups = {word.rstrip("/") for word in patterns}
    fastest: dict[tuple[str, str, str | None], Implementation] = {}
    members = [each for each in chosen if groups.intersection(_groups_of(each))]
    for each in sorted(members, key=lambda each: each.promise_on(platform), reverse=True):
        fastest.setdefault((each.operation, each.primitive, each.origin), each)
    return [each for each in chosen if each in named or each in fastest.values()]


def _candidate(each: Implementation) -> _Candidate:
    return _Candidate(each.operation, each.primitive, each.name, cache(partial(_groups_of, each)))


def _groups_of(implementation: Implementation) -> Sequence[str]:
    return () if implementation.defect else implementation.manifest.groups


def _fits(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


def _match_all(
    candidates: Sequence[_Candidate], patterns: Sequence[str], commands: Sequence[str], advice: str
) -> set[int]:
    matched: set[int] = set()
    for pattern in patterns:
        word = pattern.rstrip("/")
        matches = {index for index, each in enumerate(candidates) if each.is_named(word)} or {
            index for index, each in enumerate(candidates) if each.is_in_group(word)
        }
        if not matches:
            hint = _hint(candidates, pattern, commands) or advice
            raise BenchError(f"nothing matches '{pattern}'.{hint}")
        matched |= matches
    return matched


def _hint(candidates: Sequence[_Candidate], pattern: str, commands: Sequence[str]) -> str:
    if any(each.name == pattern for each in candidates):
        return f" Did you mean '*/{pattern}'?"
    firsts = [(first, each) for each in candidates for first in (each.primitive, *each.groups())]
    if "/" in pattern:
        known = [f"{word}/{each.name}" for first, each in firsts for word in (first, "*")]
    else:
        known = [*(first for first, _ in firsts), *commands]
    return suggest(pattern, list(dict.fromkeys(known)))
