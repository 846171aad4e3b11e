"""What the plots show of each record, and which records they name."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from lwcbench.records import Record
from lwcbench.reports import summary

MOST_NAMED = 14


@dataclass(frozen=True)
class Series:
    label: str
    primitive: str
    verified: bool
    by_length: tuple[tuple[int, float], ...]
    """Cost per byte of a message without associated data."""
    long: float | None
    code: float | None


def series_of(record: Record, label: str) -> Series:
    metric = record.subject.operation.facts.metric
    by_length = (
        (int(length), figure.value)
        for figure in record.figures
        if figure.metric == metric and (length := figure.size.removesuffix("+0")).isdecimal()
    )
    long, code = summary.headline_figure(record, "long"), record.figure("code")
    # The axes are logarithmic, so they have no place for 0.
    return Series(
        label=label,
        primitive=record.subject.primitive,
        verified=summary.is_verified(record),
        by_length=tuple(sorted(point for point in by_length if min(point) > 0)),
        long=long.value if long and long.value > 0 else None,
        code=code.value if code and code.value > 0 else None,
    )


def frontier(everything: Sequence[Series]) -> list[Series]:
    """Those that no other beats in size or speed without losing in the other; smallest first."""
    points = {each: (each.code, each.long) for each in everything if each.code and each.long}
    best: list[Series] = []
    for each in sorted(points, key=points.__getitem__):
        if not best or points[each][1] < points[best[-1]][1] or points[each] == points[best[-1]]:
            best.append(each)
    return best


def named(everything: Sequence[Series]) -> list[Series]:
    """As many as a legend holds: the frontier, the fastest of each primitive, then by speed."""
    by_speed = sorted(everything, key=lambda each: each.long or math.inf)
    leaders: dict[str, Series] = {}
    for each in by_speed:
        leaders.setdefault(each.primitive, each)
    wanted = [*frontier(everything), *leaders.values()]
    if len(leaders) == 1 or len(everything) <= MOST_NAMED:
        wanted += by_speed
    chosen = list(dict.fromkeys(wanted))[:MOST_NAMED]
    return [each for each in everything if each in chosen]
