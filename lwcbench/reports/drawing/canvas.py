"""A matplotlib figure that becomes an SVG element: the same bytes for the same data."""

import hashlib
import io
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from xml.etree import ElementTree

from matplotlib import style
from matplotlib.artist import Artist, getp
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lwcbench.reports import summary

INK, PALE, FAINT = "#1f2933", "#52606d", "#e4e7eb"
STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "lwcbench",
    "text.parse_math": False,  # A name may hold dollar signs.
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans"],
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": "#9aa5b1",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titley": 1,
    "grid.color": FAINT,
    "xtick.color": PALE,
    "ytick.color": PALE,
}
# In inches. The layout is fixed, since matplotlib's own, and that of its legends, is slow.
WIDTH, TOP, RIGHT, AXIS_LABELS, LEGEND_ROW, CHARACTER = 6.4, 0.36, 0.2, 0.55, 0.19, 0.068
LEGEND_KEY = 0.55
LONGEST_LABEL = 80
POINTS = 72
TEXT_STYLE = {"font-family": "'DejaVu Sans', sans-serif", "style": "white-space: pre"}
SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")

Legend = Sequence[tuple[Artist, str]]
Ticks = Mapping[float, str]


class Canvas:
    def __init__(self, title: str, legend: Legend, height: float, left: float) -> None:
        labels = [shorten(label, LONGEST_LABEL) for _, label in legend]
        entry = max(map(len, labels), default=0) * CHARACTER + LEGEND_KEY
        columns = max(1, int((WIDTH - RIGHT) / entry))
        rows = math.ceil(len(labels) / columns)
        below = AXIS_LABELS + LEGEND_ROW * rows + 0.1
        total = TOP + height + below
        self._title = summary.one_line(title)
        self._tips: dict[str, str] = {}
        self._figure = Figure(figsize=(WIDTH, total))
        self._texts = ElementTree.Element(f"{{{SVG}}}g", TEXT_STYLE)
        self._write(0.1, total - 0.19, shorten(title, 72), size=10).set("font-weight", "bold")
        for number, ((handle, _), label) in enumerate(zip(legend, labels, strict=True)):
            column, row = divmod(number, rows)
            self._key(handle, label, 0.15 + column * entry, (rows - row) * LEGEND_ROW)
        self.axes = self._figure.add_axes(
            (left / WIDTH, below / total, 1 - (left + RIGHT) / WIDTH, height / total)
        )

    def _key(self, handle: Artist, label: str, x: float, y: float) -> None:
        """An entry of the legend, at so many inches."""
        if not isinstance(handle, Line2D):
            handle = Line2D([], [], color=getp(handle, "facecolor"), marker="s", linestyle="")
        inches = self._figure.dpi_scale_trans
        handle.set(data=([x, x + 0.12, x + 0.24], [y] * 3), markevery=[1], transform=inches)
        self._figure.add_artist(handle)
        self._write(x + 0.33, y - 0.04, label, size=8.5)

    def _write(
        self,
        x: float,
        y: float,
        text: str,
        anchor: str = "start",
        colour: str = INK,
        size: float = 9,
    ) -> ElementTree.Element:
        """The browser lays it out, so matplotlib need not measure it."""
        place = f"translate({x * POINTS:.2f} {(self._figure.get_figheight() - y) * POINTS:.2f})"
        look = {"transform": place, "text-anchor": anchor, "fill": colour, "font-size": str(size)}
        element = ElementTree.SubElement(self._texts, f"{{{SVG}}}text", look)
        element.text = text
        return element

    def rule(self, x_title: str, x_ticks: Ticks, y_title: str, y_ticks: Ticks) -> None:
        """Draws the grid and its labels, in place of matplotlib's axes and their many artists."""
        self.axes.xaxis.set_visible(False)
        self.axes.yaxis.set_visible(False)
        (x0, x1), (y0, y1) = self.axes.get_xlim(), self.axes.get_ylim()
        inches = self._figure.dpi_scale_trans
        to_inches = (self.axes.transData - inches).transform
        (left, bottom), (right, top) = to_inches([(x0, y0), (x1, y1)])
        grid = []
        for tick, label in x_ticks.items():
            x = to_inches((tick, y0))[0]
            grid += [(x, bottom), (x, top), (math.nan, math.nan)]
            self._write(x, bottom - 0.19, label, "middle", PALE)
        for tick, label in y_ticks.items():
            y = to_inches((x0, tick))[1]
            grid += [(left, y), (right, y), (math.nan, math.nan)]
            self._write(left - 0.08, y - 0.045, label, "end", PALE)
        xs, ys = [x for x, _ in grid], [y for _, y in grid]
        self.axes.add_artist(Line2D(xs, ys, linewidth=0.8, color=FAINT, transform=inches, zorder=0))
        self._write((left + right) / 2, bottom - 0.38, x_title, "middle")
        upright = self._write(0.2, (bottom + top) / 2, y_title, "middle")
        upright.attrib["transform"] += " rotate(-90)"

    def tip(self, artist: Artist, text: str) -> None:
        """What a browser shows when the pointer rests on the artist."""
        name = f"tip{len(self._tips)}"
        artist.set_gid(name)
        self._tips[name] = summary.one_line(text)

    def svg(self) -> str:
        drawn = io.StringIO()
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        self._figure.savefig(drawn, format="svg", metadata=metadata)
        root = ElementTree.fromstring(drawn.getvalue())
        root.attrib |= {"role": "img", "aria-label": self._title}
        for group in list(root.iter(f"{{{SVG}}}g")):
            if tip := self._tips.get(group.attrib.pop("id", "")):
                title = ElementTree.Element(f"{{{SVG}}}title")
                title.text = tip
                group.insert(0, title)
        root.append(self._texts)
        _make_ids_unique(root)
        return ElementTree.tostring(root, encoding="unicode")


@contextmanager
def canvas(title: str, legend: Legend, height: float = 2.9, left: float = 0.7) -> Iterator[Canvas]:
    """`height` is that of the axes, and `left` the room beside them, in inches."""
    with style.context(["default", STYLE]), warnings.catch_warnings():
        # The browser draws the text, with fonts for scripts that matplotlib's lack.
        warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently does not support")
        yield Canvas(title, legend, height, left)


def shorten(text: str, most: int) -> str:
    """Keeps both ends, and so any mark of being unverified."""
    text = summary.one_line(text)
    if len(text) <= most:
        return text
    tail = max(most // 2, len(summary.UNVERIFIED))
    return text[: most - tail - 1] + "\N{HORIZONTAL ELLIPSIS}" + text[-tail:]


def _make_ids_unique(root: ElementTree.Element) -> None:
    """The plots of a page share one name space."""
    prefix = "p" + hashlib.sha256(ElementTree.tostring(root)).hexdigest()[:6]
    for element in root.iter():
        for name, value in element.items():
            if name == "id":
                element.set(name, prefix + value)
            elif name == "clip-path" or name.endswith("href"):
                element.set(name, value.replace("#", f"#{prefix}"))
