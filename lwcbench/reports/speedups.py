"""What each instruction-set extension gains: the fastest code with it over the fastest without."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from lwcbench.records import Record
from lwcbench.reports import summary
from lwcbench.reports.tables import Section

Labelled = tuple[Record, str]


@dataclass(frozen=True)
class Speedup:
    primitive: str
    extensions: str
    fastest: str
    baseline: str
    factor: float
    verified: bool


def speedups(section: Section) -> Iterator[Speedup]:
    users: dict[str, list[Labelled]] = {}
    for record, label in section.labelled():
        users.setdefault(_extensions(record), []).append((record, label))
    baselines = _fastest(users.pop("", []))
    winners: dict[tuple[str, str], list[tuple[str, float, Record, str]]] = {}
    for name in sorted(users):
        for key, fastest in _fastest(users[name]).items():
            winners.setdefault(key, []).append((name, *fastest))
    for key, (baseline_cost, baseline, baseline_label) in baselines.items():
        for name, cost, record, label in winners.get(key, ()):
            verified = summary.is_verified(record) and summary.is_verified(baseline)
            yield Speedup(key[1], name, label, baseline_label, baseline_cost / cost, verified)


def _extensions(record: Record) -> str:
    base = _march(record.setup.machine_flags)
    standard = [name for name in _march(record.flags) if name not in base]
    return " + ".join([*standard, *record.custom_extensions])


def _march(flags: Sequence[str]) -> list[str]:
    chosen = [flag.removeprefix("-march=") for flag in flags if flag.startswith("-march=")]
    return chosen[-1].split("_") if chosen else []


def _fastest(candidates: Iterable[Labelled]) -> dict[tuple[str, str], tuple[float, Record, str]]:
    """By operation and primitive, for long messages."""
    best: dict[tuple[str, str], tuple[float, Record, str]] = {}
    for record, label in candidates:
        key = (record.subject.operation, record.subject.primitive)
        figure = summary.headline_figure(record, "long")
        if figure and figure.value > 0 and (key not in best or figure.value < best[key][0]):
            best[key] = (figure.value, record, label)
    return best
