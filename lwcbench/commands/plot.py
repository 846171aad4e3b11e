"""The command that draws stored results."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lwcbench.commands import choosing, terminal
from lwcbench.commands.choosing import words
from lwcbench.commands.options import DEFAULT_OUT, number_between
from lwcbench.commands.stored import load_and_name_gaps
from lwcbench.errors import BenchError
from lwcbench.reports.choices import Scope, relabel
from lwcbench.reports.columns import LONG, Column
from lwcbench.reports.panels import PlotKind, can_show, panels
from lwcbench.selection import select_records
from lwcbench.support.files import write_atomically

FORMATS = ("svg", "pdf", "png")
CENTIMETRES_PER_INCH = 2.54


def plot(
    out: Annotated[Path, Option("--out", metavar="FILE", help="Ends in .svg, .pdf or .png.")],
    folders: choosing.Folders = None,
    kind: Annotated[
        PlotKind,
        Option(
            "--kind",
            metavar="|".join(PlotKind),
            help="Speed against code size or length, or ranked bars.",
        ),
    ] = PlotKind.SIZE,
    column: Annotated[
        str, Option("--column", metavar="NAME", help="The figure to draw; see report --columns.")
    ] = LONG.name,
    only: choosing.Only = None,
    platforms: choosing.Platforms = None,
    task: choosing.OneTask = None,
    best: choosing.Best = False,
    smallest: choosing.Smallest = False,
    portable: choosing.Portable = False,
    highlights: Annotated[
        list[str] | None, Option("--highlight", metavar="NAME,...", help="Draw these in black.")
    ] = None,
    labels: choosing.LabelFile = None,
    width: Annotated[
        float,
        Option(
            "--width",
            metavar="CM",
            parser=lambda text: number_between(text, 7, 50),
            help="From 7 to 50. The default fits one column.",
        ),
    ] = 8.4,
) -> None:
    """Draw the records of these output folders, as a figure for a paper."""
    if (form := out.suffix.lower().removeprefix(".")) not in FORMATS:
        raise BenchError(f"{out} must end in {' or '.join(f'.{each}' for each in FORMATS)}")
    figure = Column.named(column)
    if kind is PlotKind.LENGTH and figure != LONG:
        raise BenchError("--column is for --kind size or bars")
    stored = load_and_name_gaps(folders or [DEFAULT_OUT])
    scope = Scope(words(only), words(platforms), task, best, smallest=smallest, portable=portable)
    chosen = scope.choose(stored)
    drawn = [record for record in chosen if can_show(record, kind, figure)]
    if not drawn:
        raise BenchError("nothing that was chosen has the figures for this plot")
    if lacking := len(chosen) - len(drawn):
        terminal.say(f"{lacking} of {len(chosen)} lack the figures for this plot.", stderr=True)
    shown = relabel(drawn, choosing.labels_in(labels, stored), titles=True)
    renamed = dict(zip(drawn, shown, strict=True))
    marked = select_records(drawn, words(highlights)) if highlights else []
    parts = panels(shown, figure, {renamed[record] for record in marked})
    # Importing matplotlib takes longer than most commands do.
    from lwcbench.reports.drawing.figure import render

    write_atomically(out, render(parts, kind, form, width / CENTIMETRES_PER_INCH))
    terminal.say(f"Wrote {out}")
