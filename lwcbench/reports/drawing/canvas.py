"""A matplotlib figure that becomes an SVG element: the same bytes for the same data."""

import hashlib
import io
import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from xml.etree import ElementTree

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from lwcbench.reports import summary

INK, FAINT = "#1f2933", "#e4e7eb"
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
    "axes.grid": True,
    "grid.color": FAINT,
    "xtick.color": "#52606d",
    "ytick.color": "#52606d",
    "legend.frameon": False,
    "legend.fontsize": 8.5,
}
# In inches. The layout is fixed, since matplotlib's own would draw everything twice.
WIDTH, TOP, RIGHT, AXIS_LABELS, LEGEND_ROW, CHARACTER = 6.4, 0.36, 0.2, 0.55, 0.19, 0.068
LEGEND_KEY = 0.55
LONGEST_LABEL = 80
SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")

Legend = Sequence[tuple[Artist, str]]


class Canvas:
    def __init__(self, title: str, legend: Legend, height: float, left: float) -> None:
        labels = [shorten(label, LONGEST_LABEL) for _, label in legend]
        entry = max(map(len, labels), default=0) * CHARACTER + LEGEND_KEY
        columns = max(1, int((WIDTH - RIGHT) / entry))
        below = AXIS_LABELS + LEGEND_ROW * math.ceil(len(labels) / columns) + 0.1
        total = TOP + height + below
        self._title = summary.one_line(title)
        self._tips: dict[str, str] = {}
        self._figure = Figure(figsize=(WIDTH, total))
        self._figure.text(
            0.015, 1 - 0.08 / total, shorten(title, 72), va="top", size=10, weight="bold"
        )
        self._figure.legend(
            [handle for handle, _ in legend],
            # matplotlib would drop a label that starts with an underscore.
            [f" {label}" for label in labels],
            loc="upper left",
            bbox_to_anchor=(0.01, (below - AXIS_LABELS) / total),
            borderaxespad=0,
            columnspacing=1.2,
            handletextpad=0.5,
            ncols=columns,
        )
        self.axes = self._figure.add_axes(
            (left / WIDTH, below / total, 1 - (left + RIGHT) / WIDTH, height / total)
        )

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
