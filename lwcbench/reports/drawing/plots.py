"""The three plots of a page, each as an SVG element; empty if the records lack its figures."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from lwcbench.reports import summary
from lwcbench.reports.drawing import charts
from lwcbench.reports.drawing.canvas import CHARACTER, INK, Legend, canvas, shorten
from lwcbench.reports.series import Series, frontier, named
from lwcbench.reports.speedups import Speedup

# Okabe and Ito's colours, which the colour-blind can tell apart, with a violet for their yellow.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#5d3a9b")
MARKERS = "osD^vP"
GREY = "#b4bcc6"
FRONTIER: dict[str, Any] = {"color": INK, "linewidth": 0.9, "fillstyle": "none"}

Look = dict[str, Any]


def against_length(everything: Sequence[Series], unit: str, title: str) -> str:
    looks = _looks(everything)
    drawn = [each for each in everything if each.by_length]
    if not drawn:
        return ""
    faint = {"marker": "", "linewidth": 0.6}
    with canvas(title, _legend(drawn, looks)) as plot:
        marks = [(each, looks.get(each) or _grey(each) | faint) for each in drawn]
        chart = charts.against_length(plot.axes, marks)
        for each, line in zip(drawn, chart.lines, strict=True):
            plot.tip(
                line, f"{each.label}: {each.long:.2f} {unit}/byte" if each.long else each.label
            )
        plot.rule("message bytes", chart.across, f"{unit} per byte", chart.up)
        return plot.svg()


def against_size(everything: Sequence[Series], unit: str, title: str) -> str:
    looks = _looks(everything)
    points = {each: (each.code, each.long) for each in everything if each.code and each.long}
    if not points:
        return ""
    key = (Line2D([], [], marker="o", markersize=9, **FRONTIER), "frontier")
    with canvas(title, [*_legend(list(points), looks, linestyle=""), key]) as plot:
        sizes, costs = zip(*(points[each] for each in frontier(everything)), strict=True)
        plot.axes.plot(sizes, costs, marker="o", markersize=12, drawstyle="steps-post", **FRONTIER)
        marks = [(p, (looks.get(s) or _grey(s)) | {"markersize": 6}) for s, p in points.items()]
        chart = charts.against_size(plot.axes, marks, margin=0.08)
        for (each, (code, cost)), line in zip(points.items(), chart.lines, strict=True):
            plot.tip(line, f"{each.label}: {cost:.2f} {unit}/byte, {code} bytes")
        plot.rule("bytes of code", chart.across, f"{unit} per byte, long messages", chart.up)
        return plot.svg()


def of_speedups(gains: Sequence[Speedup], title: str) -> str:
    if not gains:
        return ""
    colours = dict(zip(sorted({gain.extensions for gain in gains}), cycle(COLOURS), strict=False))
    legend = [(Patch(color=colour), name) for name, colour in colours.items()]
    # A bar to a unit of height, with a gap before each primitive.
    places: list[float] = []
    groups: dict[str, list[float]] = {}
    for index, gain in enumerate(gains):
        group = groups.setdefault(gain.primitive, [])
        places.append(index + 0.7 * len(groups))
        group.append(places[-1])
    names = [shorten(primitive, 28) for primitive in groups]
    left = 0.3 + 1.1 * CHARACTER * max(map(len, names))
    with canvas(title, legend, height=0.15 * places[-1] + 0.3, left=left) as plot:
        for place, gain in zip(places, gains, strict=True):
            colour = colours[gain.extensions]
            (bar,) = plot.axes.barh(place, gain.factor, 0.85, color=colour, fill=gain.verified)
            bar.set_edgecolor(colour)
            plot.tip(bar, f"{gain.fastest} over {gain.baseline}")
            text = f" {gain.factor:.2f}\N{MULTIPLICATION SIGN}"
            text += "" if gain.verified else summary.UNVERIFIED
            plot.axes.text(gain.factor, place, text, va="center", size=8)
        plot.axes.axvline(1, color=INK, linewidth=0.8)
        plot.axes.set_yticks([sum(group) / len(group) for group in groups.values()], names)
        room = 1.15 if all(gain.verified for gain in gains) else 1.45
        plot.axes.set_xlim(0, room * max(1, *(gain.factor for gain in gains)))
        plot.axes.set_ylim(places[-1] + 1, places[0] - 1)
        plot.axes.set_xlabel("times as fast, long messages")
        plot.axes.grid(axis="x")
        return plot.svg()


def _looks(everything: Sequence[Series]) -> dict[Series, Look]:
    styles = zip(named(everything), cycle(COLOURS), cycle(MARKERS), strict=False)
    return {each: _look(each.verified, colour, marker) for each, colour, marker in styles}


def _look(verified: bool, colour: str, marker: str) -> Look:
    look = {"color": colour, "marker": marker, "markersize": 4.5, "linewidth": 1.4, "zorder": 3}
    return look if verified else look | {"linestyle": "--", "markerfacecolor": "white"}


def _grey(series: Series) -> Look:
    return _look(series.verified, GREY, "o") | {"zorder": 1}


def _legend(drawn: Sequence[Series], looks: dict[Series, Look], **changes: Any) -> Legend:
    entries = [(looks[each], each.label) for each in drawn if each in looks]
    for verified, mark in ((True, ""), (False, summary.UNVERIFIED)):
        if others := [each for each in drawn if each not in looks and each.verified == verified]:
            entries.append((_grey(others[0]), f"{len(others)} more{mark}"))
    return [(Line2D([], [], **look | changes), label) for look, label in entries]
