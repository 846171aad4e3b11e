"""Figures for a paper: in black and grey, with every mark named, and the same bytes each time."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from matplotlib import font_manager, style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.textpath import text_to_path

from lwcbench.reports.columns import CODE
from lwcbench.reports.drawing import charts, labels
from lwcbench.reports.drawing.canvas import POINTS, STYLE, shorten
from lwcbench.reports.panels import Entry, Panel, PlotKind

FONT_SIZE, PITCH, LONGEST_NAME = 7, 8.5, 40
BLACK, DARK, GREY = "black", "#404040", "#8c8c8c"
HIGHLIGHTED_LINE: dict[str, Any] = {"linestyle": "-", "linewidth": 1.3, "zorder": 3}
THIN_LINE = {"linewidth": 0.7}
PAPER_STYLE: dict[str, Any] = {
    "font.size": FONT_SIZE,
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    "axes.titlesize": FONT_SIZE + 0.5,
    "axes.titlelocation": "left",
    "axes.linewidth": 0.6,
    "grid.linewidth": 0.5,
    "grid.color": "#e6e6e6",
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), BLACK),
    "axes.edgecolor": DARK,
}
# What would hold the time or the library's version.
UNSTAMPED = {
    "svg": ("Date", "Creator", "Format", "Type"),
    "pdf": ("CreationDate", "Creator", "Producer"),
    "png": ("Software",),
}
# In inches.
LEAST_PANEL_WIDTH, PANEL_HEIGHT, AROUND_AXES = 3.1, 2.7, 0.75
PNG_DPI = 300

Finish = Callable[[], None]
"""Writes the names, once the axes have their place."""


def render(panels: Sequence[Panel], kind: PlotKind, form: str, inches: float) -> bytes:
    across = max(1, min(len(panels), int(inches / LEAST_PANEL_WIDTH)))
    rows = [panels[start : start + across] for start in range(0, len(panels), across)]
    heights = [max(_height(panel, kind) for panel in row) for row in rows]
    draw = {PlotKind.SIZE: _against_size, PlotKind.LENGTH: _against_length, PlotKind.BARS: _bars}
    with style.context(["default", STYLE, PAPER_STYLE]):
        figure = Figure((inches, sum(heights)), dpi=POINTS, layout="constrained")
        grid = figure.add_gridspec(len(rows), across, height_ratios=heights)
        finishes = []
        for number, panel in enumerate(panels):
            axes = figure.add_subplot(grid[divmod(number, across)])
            axes.set_title(_drawable(panel.title, 2 * LONGEST_NAME), wrap=True)
            finishes.append(draw[kind](axes, panel))
        figure.draw_without_rendering()
        figure.set_layout_engine("none")
        for finish in finishes:
            finish()
        drawn = io.BytesIO()
        figure.savefig(drawn, format=form, dpi=PNG_DPI, metadata=dict.fromkeys(UNSTAMPED[form]))
    return drawn.getvalue()


def _height(panel: Panel, kind: PlotKind) -> float:
    pitch = (PITCH + 3) / POINTS
    least = 0 if kind is PlotKind.BARS else PANEL_HEIGHT
    return max(least, AROUND_AXES + pitch * len(panel.entries))


@dataclass(frozen=True)
class _Name:
    text: str
    weight: str

    @classmethod
    def of(cls, entry: Entry) -> "_Name":
        return cls(_drawable(entry.name, LONGEST_NAME), "bold" if entry.highlighted else "normal")

    @property
    def width(self) -> float:
        font = font_manager.FontProperties(size=FONT_SIZE, weight=self.weight)
        return float(text_to_path.get_text_width_height_descent(self.text, font, False)[0])

    def write(self, axes: Axes, point: labels.Point, box: labels.Box) -> None:
        """`point` and `box` are in points from the figure's corner."""
        to_data = axes.transData.inverted().transform
        x, y = to_data(box.centre)
        axes.text(x, y, self.text, ha="center", va="center_baseline", weight=self.weight)
        if labels.needs_leader(point, box):
            xs, ys = to_data([point, box.nearest(point)]).T
            axes.plot(xs, ys, color=GREY, linewidth=0.4, clip_on=False, scalex=False, scaley=False)


def _drawable(text: str, most: int) -> str:
    """A character that the font lacks becomes its code point."""
    font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties()))
    return "".join(
        c if font.get_char_index(ord(c)) else f"[U+{ord(c):04X}]" for c in shorten(text, most)
    )


def _fill(entry: Entry, panel: Panel) -> str:
    return BLACK if entry.highlighted else GREY if panel.has_highlights else DARK


def _rule(axes: Axes, chart: charts.Chart, across: str, up: str) -> None:
    axes.minorticks_off()
    axes.grid()
    axes.set_xticks(list(chart.across), list(chart.across.values()))
    axes.set_yticks(list(chart.up), list(chart.up.values()))
    axes.set(xlabel=across, ylabel=up)


def _dot(entry: Entry, panel: Panel) -> charts.Look:
    """Beside highlighted entries, the others are hollow."""
    look = {"marker": "o", "color": _fill(entry, panel), "markersize": 4.5, "zorder": 3}
    is_hollow = panel.has_highlights and not entry.highlighted
    return look | {"color": DARK, "markerfacecolor": "white"} if is_hollow else look


def _against_size(axes: Axes, panel: Panel) -> Finish:
    points = [(CODE.value(e.record) or 0, panel.column.value(e.record) or 0) for e in panel.entries]
    dots = [_dot(entry, panel) for entry in panel.entries]
    chart = charts.against_size(axes, zip(points, dots, strict=True), margin=0.18)
    _rule(axes, chart, "code (bytes)", panel.axis_title)

    def finish() -> None:
        places = [(x, y) for x, y in axes.transData.transform(points).tolist()]
        names = list(map(_Name.of, panel.entries))
        sizes = [(name.width + 2, PITCH) for name in names]
        boxes = labels.scatter(places, sizes, labels.Box(*map(float, axes.bbox.extents)))
        for name, place, box in zip(names, places, boxes, strict=True):
            name.write(axes, place, box)

    return finish


def _against_length(axes: Axes, panel: Panel) -> Finish:
    marks = []
    for entry, dash, marker in zip(panel.entries, cycle(("-", "--", ":")), cycle("osD^v")):
        look = {
            "color": _fill(entry, panel),
            "linestyle": dash,
            "marker": marker,
            "markersize": 2.2,
        }
        marks.append((entry.series, look | (HIGHLIGHTED_LINE if entry.highlighted else THIN_LINE)))
    chart = charts.against_length(axes, marks)
    _rule(axes, chart, "message (bytes)", panel.column.unit(panel.kind))

    def finish() -> None:
        names = list(map(_Name.of, panel.entries))
        # The axes give up the room that the names take.
        frame = axes.get_position()
        room = (max(name.width for name in names) + 3 * labels.GAP) / axes.bbox.width
        axes.set_position((frame.x0, frame.y0, frame.width * max(1 - room, 0.2), frame.height))
        places = [(x, y) for x, y in axes.transData.transform(chart.ends).tolist()]
        heights = labels.stack([y for _, y in places], PITCH, axes.bbox.y0, axes.bbox.y1)
        left = axes.bbox.x1 + 2 * labels.GAP
        for name, place, y in zip(names, places, heights, strict=True):
            name.write(axes, place, labels.Box(left, y - 1, left + name.width + 2, y + 1))

    return finish


def _bars(axes: Axes, panel: Panel) -> Finish:
    values = [panel.column.value(entry.record) or 0 for entry in panel.entries]
    fills = [_fill(entry, panel) for entry in panel.entries]
    bars = axes.barh(range(len(values)), values, 0.7, color=fills)
    axes.bar_label(
        bars, [panel.column.text(e.record, brief=True) for e in panel.entries], padding=2
    )
    names = list(map(_Name.of, panel.entries))
    axes.set_yticks(range(len(names)), [name.text for name in names])
    for tick, name in zip(axes.get_yticklabels(), names, strict=True):
        tick.set_fontweight(name.weight)
    axes.tick_params(axis="y", length=0)
    axes.locator_params(axis="x", nbins=4)
    axes.set(xlim=(0, 1.25 * max(values)), ylim=(len(values) - 0.4, -0.6), xlabel=panel.axis_title)
    return lambda: None
