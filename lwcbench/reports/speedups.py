"""What each instruction-set extension gains: the fastest code with it over the fastest without."""

from collections.abc import Iterable, Iterator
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
        users.setdefault(" + ".join(record.extensions), []).append((record, label))
    baselines = _fastest(users.pop("", []))
    winners: dict[tuple[str, ...], list[tuple[str, float, Record, str]]] = {}
    for name in sorted(users):
        for key, fastest in _fastest(users[name]).items():
            winners.setdefault(key, []).append((name, *fastest))
    for key, (baseline_cost, baseline, baseline_label) in baselines.items():
        for name, cost, record, label in winners.get(key, ()):
            verified = summary.is_verified(record) and summary.is_verified(baseline)
            yield Speedup(
                record.subject.primitive,
                name,
                label,
                baseline_label,
                baseline_cost / cost,
                verified,
            )


def _fastest(candidates: Iterable[Labelled]) -> dict[tuple[str, ...], tuple[float, Record, str]]:
    """By primitive, for long messages."""
    best: dict[tuple[str, ...], tuple[float, Record, str]] = {}
    for record, label in candidates:
        key = record.function
        figure = summary.headline_figure(record, "long")
        if figure and figure.value > 0 and (key not in best or figure.value < best[key][0]):
            best[key] = (figure.value, record, label)
    return best
