"""Speed against size and against length, on logarithmic axes, for a page and for a paper alike."""

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from lwcbench.reports.drawing.canvas import Ticks
from lwcbench.reports.drawing.labels import Point
from lwcbench.reports.series import Series

MOST_TICKS = 7
# How far beyond the longest message the figure for long ones stands.
LONG_FACTOR = 4

Look = Mapping[str, Any]


class Chart(NamedTuple):
    """The caller adds the ticks and the names, each in its own style."""

    lines: list[Line2D]
    ends: list[Point]
    across: Ticks
    up: Ticks


def against_size(axes: Axes, marks: Iterable[tuple[Point, Look]], margin: float) -> Chart:
    points, looks = zip(*marks, strict=True)
    lines = [axes.plot(*point, **look)[0] for point, look in zip(points, looks, strict=True)]
    axes.set(xscale="log", yscale="log")
    axes.margins(margin, 0.1)
    across = round_ticks(*axes.get_xlim(), most=5)
    return Chart(lines, list(points), across, round_ticks(*axes.get_ylim()))


def against_length(axes: Axes, marks: Iterable[tuple[Series, Look]]) -> Chart:
    every, looks = zip(*marks, strict=True)
    lengths = sorted({length for series in every for length, _ in series.by_length})
    first, long = lengths[0], LONG_FACTOR * lengths[-1]
    paths = [[*each.by_length, *([(long, each.long)] if each.long else [])] for each in every]
    lines = [
        axes.plot(*zip(*path, strict=True), **look)[0]
        for path, look in zip(paths, looks, strict=True)
    ]
    axes.set(xscale="log", yscale="log")
    powers = (16**power for power in range(8) if 4 * first <= 16**power <= lengths[-1])
    across: dict[float, str] = {length: str(length) for length in (first, *powers)}
    across |= (
        {long: "long"} if any(each.long for each in every) else {lengths[-1]: str(lengths[-1])}
    )
    return Chart(lines, [path[-1] for path in paths], across, round_ticks(*axes.get_ylim()))


def round_ticks(low: float, high: float, most: int = MOST_TICKS) -> Ticks:
    """Plain, round numbers on a logarithmic axis, however narrow or wide its range."""
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for steps in ((1, 1.5, 2, 3, 5, 7), (1, 2, 5), (1, 3), (1,)):
        ticks = [s * 10.0**d for d in decades for s in steps if low <= s * 10.0**d <= high]
        if len(ticks) <= most:
            break
    if len(ticks) <= 2:
        ticks = [tick for tick in MaxNLocator(5).tick_values(low, high) if low <= tick <= high]
    return {tick: f"{tick:g}" for tick in ticks}
