"""The t-test's values against time."""

from collections.abc import Sequence

import numpy as np
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from lwcbench.reports.drawing.canvas import Ticks, canvas

COLUMNS = 1000
CURVE, LIMIT = "#0072b2", "#d55e00"


def t_against_time(title: str, peaks: Sequence[float], threshold: float) -> str:
    """An SVG image. `peaks` has the largest |t| of each cycle, or NaN to leave a gap."""
    starts = np.arange(0, len(peaks), -(-len(peaks) // COLUMNS))
    values = np.fmax.reduceat(np.asarray(peaks), starts)
    top = 1.1 * max(threshold, np.max(values, where=np.isfinite(values), initial=0))
    legend = [
        (Line2D([], [], color=CURVE), "largest of all probes and fixed inputs"),
        (Line2D([], [], color=LIMIT, linestyle="--"), f"threshold, {threshold:.1f}"),
    ]
    with canvas(title, legend) as page:
        page.axes.plot(starts, np.minimum(values, top), color=CURVE, linewidth=0.6)
        page.axes.axhline(threshold, color=LIMIT, linestyle="--", linewidth=1)
        page.axes.set(xlim=(0, len(peaks)), ylim=(0, top))
        page.rule("cycle", _ticks(len(peaks)), "|t|", _ticks(top))
        return page.svg()


def _ticks(end: float) -> Ticks:
    ticks = MaxNLocator(6, integer=True).tick_values(0, end)
    return {tick: f"{tick:,.0f}" for tick in ticks if tick <= end}
